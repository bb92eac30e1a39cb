/** Addresses within the site, wherever it is hosted. */
import { isServer } from "lit";
import type { GameName } from "../engine/protocol";

export const LANG =
  !isServer && document.documentElement.lang === "zh-Hant" ? "zh-Hant" : "zh-Hans";

/** This script's root. At build time it is a mark, which becomes a relative path. */
const ROOT = isServer ? "kz-root:/" : new URL("../../", import.meta.url).href;

export function pageUrl(path: string): string {
  return ROOT + path;
}

export function ruleUrl(game: GameName, rule: string): string {
  return pageUrl(`${game}/#${rule}`);
}

/** For a link that goes into a chat or a QR code. LINE then opens it in the phone's own browser. */
export function toShare(link: string): string {
  const url = new URL(link);
  url.search += `${url.search ? "&" : ""}openExternalBrowser=1`;
  return url.href;
}

/** A file that both scripts share. */
export function sharedUrl(path: string): string {
  return new URL(LANG === "zh-Hant" ? `../${path}` : path, ROOT).href;
}

/** A file of this bundle. */
export function appUrl(name: string): string {
  return new URL(name, import.meta.url).href;
}

/** Whether a URL is a page of this site in this script. */
export function isOwnPage(url: URL): boolean {
  const inside = url.href.startsWith(ROOT) && !url.href.startsWith(`${ROOT}zh-hant/`);
  return inside && url.pathname.endsWith("/");
}
