/** 散场, and the truth about what the scorebook will keep. */
import { html, nothing } from "lit";
import { hideBanner, showBanner } from "../../../ui/banner";
import { button } from "../../../ui/controls";
import { openPage } from "../../../ui/page";
import { closeSheet, confirmSheet } from "../../../ui/sheet";
import { bookUrl, isUnsaved } from "./book";
import { type HostDesk, saveBackup } from "./desk";
import { newEvening } from "./evening";
import { finaleOf } from "./finale";

/** What is left once the evening leaves the console. */
export function whatRemains({ evening, outline }: HostDesk): string {
  const unsaved = isUnsaved(evening.id)
    ? "记分簿没存进浏览器，关掉这一页就没了，请先导出备份。"
    : "";
  return [...(outline?.closing ?? []), unsaved].join("");
}

/** For games whose rows were deleted or undone in the book. */
export function rebookButton(desk: HostDesk, then?: () => unknown): unknown {
  const missing = desk.outline?.missing ?? [];
  const numbers = desk.evening.games.flatMap(({ id }, at) => (missing.includes(id) ? at + 1 : []));
  const rebook = (): unknown => desk.rebook(missing).then(then);
  return numbers.length ? button(`把第 ${numbers.join("、")} 局补记进记分簿`, rebook) : nothing;
}

export async function closeEvening(desk: HostDesk): Promise<void> {
  await desk.refresh();
  const { evening, outline } = desk;
  const again = (): unknown => {
    closeSheet();
    return closeEvening(desk);
  };
  const words = html`${whatRemains(desk)}主持台会清空，战报不再保留。
    <span class="kz-host-rescue">
      ${rebookButton(desk, again)}
      ${isUnsaved(evening.id) ? button("导出备份", () => saveBackup(evening)) : nothing}
    </span>`;
  if (!(await confirmSheet("散场", words, "散场"))) return;
  const counted = evening.games.filter(
    ({ id, result }) => result && !outline?.missing.includes(id),
  );
  const finale = await desk.work(() => finaleOf(evening, counted));
  if (desk.overtaken(evening)) return;
  await desk.replace({ ...newEvening(), finale, mirror: Boolean(finale) && evening.mirror });
  if (!counted.length) return;
  showBanner("closed", "散场了。今晚的总分在记分簿里。", [
    ["去看", () => openPage(bookUrl(evening.id))],
    ["知道了", () => hideBanner("closed")],
  ]);
}
