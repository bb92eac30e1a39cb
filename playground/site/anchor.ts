/** Finding the section that an address names, or saying that there is none. */
import { hideBanner, showBanner } from "../ui/banner";
import { landOn } from "./place";

const MOST_QUOTED = 40;

/** `url` has been mended, so its escapes are sound. False if it names no section. */
export function scrollToAnchor(url: URL): boolean {
  hideBanner("anchor");
  const anchor = decodeURIComponent(url.hash.slice(1));
  if (!anchor) return false;
  // Chinese may run straight on from an anchor, as in #follow-pair看这条.
  const bare = anchor.replace(/[^\w-].*/, "").toLowerCase();
  const target = document.getElementById(anchor) ?? document.getElementById(bare);
  if (target) landOn(target);
  else {
    showBanner("anchor", `这一页没有“${anchor.slice(0, MOST_QUOTED)}”这一节，链接可能不完整。`, [
      ["知道了", () => hideBanner("anchor")],
    ]);
  }
  return Boolean(target);
}
