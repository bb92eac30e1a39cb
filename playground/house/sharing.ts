/** House rules as a link and a QR code. */
import { html, nothing } from "lit";
import { button } from "../ui/controls";
import type { HouseRules } from "../ui/house-rules";
import { toShare } from "../ui/links";
import { qrPicture } from "../ui/qr-code";
import { copyText } from "../ui/share";
import { openSheet } from "../ui/sheet";
import { linkTo } from "../ui/url-state";
import { problem } from "../ui/verdict";
import { differences, type HouseProps } from "./changes";

export const LINK_NAME = "house";

export function qrCode(link: string, name: string): unknown {
  try {
    return html`<img class="kz-qr" alt=${name} src=${qrPicture(link)} />`;
  } catch {
    return html`<p class="kz-note">内容太多，二维码装不下，请发链接。</p>`;
  }
}

export function houseLink({ game, description }: HouseProps, house: HouseRules): string {
  const shared = { name: house.name, rules: differences(description, house.rules) };
  return linkTo(`${game}/house/`, shared, LINK_NAME);
}

export function shareHouseRules(props: HouseProps, house: HouseRules): unknown {
  const link = toShare(houseLink(props, house));
  const onlyHere = ["localhost", "127.0.0.1"].includes(location.hostname);
  return openSheet(
    `分享“${house.name}”`,
    html`<p>让同桌扫一扫，或者把链接发到群里。</p>
      ${onlyHere ? problem("这个网址只有这台电脑能打开。请用同桌连得上的网址打开本站，再分享。") : nothing}
      ${qrCode(link, "家规的二维码")}
      <input class="kz-input" readonly aria-label="链接" .value=${link} />
      <div class="kz-actions">${button("复制链接", () => copyText(link), { primary: true })}</div>`,
  );
}
