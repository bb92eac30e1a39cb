/** The evenings kept in this browser. */
import { html, nothing } from "lit";
import { button } from "../ui/controls";
import { confirmSheet } from "../ui/sheet";
import { writeDraft } from "./drafts";
import { Journal, type Kept } from "./journal";
import { handCount } from "./model";
import { isPresent } from "./people";
import { RestoreForm } from "./restore";
import { type BookDesk, heading, thumbBar } from "./screen";
import { SeasonScreen } from "./season";
import { newBookDraft } from "./settings-form";

async function discard(desk: BookDesk, journal: Journal, kept: Kept | undefined): Promise<void> {
  const words = kept
    ? `“${kept.book.title}”的 ${handCount(kept.book)} 局都会删掉，不能撤销。想留底，先打开它备份。`
    : "这本读不出来的记分簿会删掉，不能撤销。";
  if (!(await confirmSheet("删除记分簿", words, "删除"))) return;
  journal.discard();
  writeDraft(desk.kit, journal.id, undefined);
  for (const other of Journal.all(journal.game)) other.flush();
  desk.redraw();
}

function spine(desk: BookDesk, journal: Journal, kept: Kept | undefined): unknown {
  const title = kept?.book.title ?? "读不出来的记分簿";
  const remove = button("删除", () => discard(desk, journal, kept), {
    quiet: true,
    name: `删除${title}`,
  });
  if (!kept) {
    const save = async (): Promise<void> =>
      (await import("../ui/share")).saveFile("记分簿.json", journal.raw(), "application/json");
    return html`<li>
      <button type="button" @click=${save}><b>${title}</b><span>内容损坏，或出自更新的版本。点一下原样导出。</span></button>
      ${remove}
    </li>`;
  }
  const { book } = kept;
  return html`<li>
    <button type="button" @click=${() => desk.open(book.id)}>
      <b><bdi>${title}</bdi>${book.closed ? nothing : html`<small>进行中</small>`}</b>
      <span>${book.date} · 共 ${handCount(book)} 局</span>
      <span>${book.people
        .filter(isPresent)
        .map(({ name }) => name)
        .join("、")}</span>
    </button>
    ${remove}
  </li>`;
}

export function shelf(desk: BookDesk): unknown {
  const books = Journal.latestFirst(desk.kit.game);
  return html`<div class="kz-book-page">
    ${heading("全部记分簿", books.length ? "只存在这个浏览器里。要换手机，先备份。" : "还没有记分簿。")}
    ${
      books.length
        ? html`<div class="kz-actions">
            ${button("总账", () => desk.show(new SeasonScreen(desk)))}
            ${button("全部备份", async () => (await import("../backup/dialog")).openBackup())}
          </div>`
        : nothing
    }
    <ul class="kz-book-shelf">${books.map(({ journal, kept }) => spine(desk, journal, kept))}</ul>
    ${thumbBar(nothing, [
      button("从备份恢复", () => desk.show(new RestoreForm(desk))),
      button("新开一本", () => desk.fillIn(newBookDraft(desk)), { primary: true }),
    ])}
  </div>`;
}
