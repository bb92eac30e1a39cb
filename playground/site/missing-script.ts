/** A script that would not load: the network is down, or a newer build has taken its place. */
import { hideBanner, showBanner } from "../ui/banner";
import { reloadPage } from "../ui/leave";

/** Chrome and Firefox, then Safari. */
const FAILED_IMPORT = /dynamically imported module|Importing a module script failed/;

/** A browser remembers a failed import until the page is loaded again. */
export function offerReload(): void {
  showBanner("page", "这一页没加载完：网络不通，或者网站刚更新过。", [
    ["刷新", reloadPage],
    ["知道了", () => hideBanner("page")],
  ]);
}

export function watchImports(): void {
  addEventListener("unhandledrejection", (event) => {
    if (!FAILED_IMPORT.test(String(event.reason))) return;
    event.preventDefault();
    offerReload();
  });
}
