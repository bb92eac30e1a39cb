/** Which browser this is, for the faults that no feature test can find (docs/dev/browsers.md). */
import { html, nothing } from "lit";

/** Node draws the first pictures, and has none. */
const agent = (): string => globalThis.navigator?.userAgent ?? "";

/** The chat app whose own browser shows this page. It has its own storage, and blocks downloads. */
export function chatApp(): string | undefined {
  if (/MicroMessenger/.test(agent())) return "微信";
  if (/\bLine\//.test(agent())) return "LINE";
  return /\bQQ\//.test(agent()) ? "QQ" : undefined;
}

/** Safari, and every other browser on iOS. */
export function isWebKit(): boolean {
  return /AppleWebKit/.test(agent()) && !/Chrome\//.test(agent());
}

/** Only iOS has the property. Its home screen apps share no storage with the browser. */
export function iosWindow(): "app" | "browser" | undefined {
  if (!("standalone" in navigator)) return undefined;
  return navigator.standalone ? "app" : "browser";
}

/** Before iOS 18.4 a home screen app is granted a wake lock that does nothing. */
export function wakeLockIsIdle(): boolean {
  const [, major = 0, minor = 0] = /(?:Version\/|OS )(\d+)[._](\d+)/.exec(agent()) ?? [];
  return iosWindow() === "app" && Number(major) * 100 + Number(minor) < 1804;
}

/** For a form that begins something worth keeping. */
export function chatAppNote(): unknown {
  const app = chatApp();
  if (!app) return nothing;
  return html`<p class="kz-note">现在是在${app}里打开的，记下的东西换了浏览器就看不到。要长期用，先在右边的菜单里选“用浏览器打开”。</p>`;
}
