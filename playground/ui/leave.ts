/** The one way to reload this page or load another in its place. It asks over unsaved data. */
import { html } from "lit";
import { button } from "./controls";
import { closeSheet, openSheet } from "./sheet";
import { storeAgain, type Unsaved } from "./store";

/** By the start of a stored key. */
const NAMES: Record<string, string> = {
  book: "记分簿",
  "book-draft": "正在填的一笔",
  host: "主持台",
  table: "牌局",
  hand: "牌局",
  branch: "牌局",
  "branch-origin": "牌局",
  rosters: "名单",
  "house-rules": "家规",
  room: "房间的座位",
  voice: "语音包",
  learn: "学习进度",
};

/** The user has just agreed, so the browser need not ask again. */
let agreed = false;

/** What users call the thing that a key holds. */
export function kindOf(key: string): string | undefined {
  const kind = key.split(":")[0] ?? "";
  return Object.hasOwn(NAMES, kind) ? NAMES[kind] : undefined;
}

function nameOf({ key }: Unsaved): string {
  return kindOf(key) ?? "一份内容";
}

async function confirmLoss(unsaved: Unsaved[]): Promise<boolean> {
  let sure = false;
  const drop = (): void => {
    sure = true;
    closeSheet();
  };
  const rescues = unsaved.flatMap((each) =>
    each.rescue ? button(each.rescue[0] + nameOf(each), each.rescue[1], { primary: true }) : [],
  );
  await openSheet(
    "有内容还没存上",
    html`<p>浏览器的存储满了或被禁用，没存上的有：${[...new Set(unsaved.map(nameOf))].join("、")}。继续的话，页面会重新加载，这些就丢了。</p>
      <div class="kz-actions">${rescues}</div>
      <div class="kz-actions">${button("先留下", closeSheet)}${button("仍然继续", drop)}</div>`,
  );
  return sure;
}

/** With no `url` it reloads. `first` runs once it is settled. False if the user stays. */
export async function leavePage(url?: string | URL, first?: () => unknown): Promise<boolean> {
  const unsaved = storeAgain();
  if (unsaved.length && !(await confirmLoss(unsaved))) return false;
  await first?.();
  agreed = unsaved.length > 0;
  if (url) location.assign(url);
  else location.reload();
  return true;
}

export function reloadPage(): Promise<boolean> {
  return leavePage();
}

/** The browser's own reload and close. iOS never asks, so there storing again is all we can do. */
export function watchLeaving(): void {
  addEventListener("beforeunload", (event) => {
    if (!agreed && storeAgain().length) {
      event.preventDefault();
      // Chrome before 119 heeds only this.
      event.returnValue = true;
    }
    agreed = false;
  });
  document.addEventListener("visibilitychange", storeAgain);
}
