/** The 简/繁 switch. It loads a whole page, since each script has its own bundle and search. */
import { html } from "lit";
import * as v from "valibot";
import { hideBanner, showBanner } from "../ui/banner";
import { leavePage } from "../ui/leave";
import { LANG } from "../ui/links";
import { readStored, writePreference } from "../ui/store";

const CHOSEN = "script";
const HEADER_HEIGHT = 120;

/** The other script's twin of this page, with the same hand, at the section being read. */
function twinUrl(): string {
  const url = new URL(document.querySelector<HTMLAnchorElement>(".kz-script")?.href ?? "");
  const passed = [...document.querySelectorAll("#kz-page :is(h2, h3)[id]")].filter(
    (heading) => heading.getBoundingClientRect().top < HEADER_HEIGHT,
  );
  const anchored = document.getElementById(location.hash.slice(1))?.getBoundingClientRect();
  const anchorInSight = anchored && anchored.top >= 0 && anchored.top < innerHeight;
  url.search = location.search;
  url.hash = anchorInSight ? location.hash : (passed.at(-1)?.id ?? "");
  return url.href;
}

function switchScript(): void {
  const other = LANG === "zh-Hans" ? "zh-Hant" : "zh-Hans";
  void leavePage(twinUrl(), () => writePreference(CHOSEN, other));
}

export function watchScriptSwitch(): void {
  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element && event.target.closest(".kz-script"))) return;
    event.preventDefault();
    switchScript();
  });
}

export function offerTraditional(): void {
  const chinese = navigator.languages.find((tag) => /^(zh|yue)\b/i.test(tag)) ?? "";
  const traditional = /hant|tw|hk|mo|yue/i.test(chinese) && !/hans/i.test(chinese);
  const wanted = readStored(CHOSEN, v.string()) ?? (traditional ? "zh-Hant" : LANG);
  if (LANG === "zh-Hant" || wanted !== "zh-Hant") return;
  const decline = (): void => {
    writePreference(CHOSEN, LANG);
    hideBanner("script");
  };
  showBanner("script", html`<span lang="zh-Hant">本站有繁體版。</span>`, [
    ["不用了", decline],
    ["看繁體", switchScript],
  ]);
}
