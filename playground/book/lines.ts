/** The book's rows, the newest first, a page at a time. */

import { html, nothing } from "lit";
import type { Line } from "../engine/types/book";
import { button } from "../ui/controls";
import { signed } from "../ui/verdict";
import { columnTag } from "./kit";
import { figure, type Ledger } from "./ledger";
import { pastRowDraft } from "./row-form";
import type { BookDesk, Shown } from "./screen";

/** With more people than this, a row names its own players instead of keeping to columns. */
const MOST_COLUMNS = 5;

function cells({ columns }: Ledger, line: Line): unknown {
  const found = line.cells.map(({ key, points, total }) => {
    const at = columns.findIndex((column) => column.key === key);
    const aligned = columns.length <= MOST_COLUMNS;
    return html`<span style=${aligned ? `grid-column:${at + 1}` : nothing}>
      <bdi class=${aligned ? "kz-unseen" : nothing}>${columns[at]?.name}</bdi>
      ${signed(points)}
      <small><span class="kz-unseen">累计</span>${figure(total)}</small>
    </span>`;
  });
  return found.length ? html`<span class="kz-book-cells">${found}</span>` : nothing;
}

function pager({ open, ledger: { page, pages } }: Shown): unknown {
  if (pages.length < 2) return nothing;
  const turn = ({ target }: Event): unknown =>
    open.turnTo((target as HTMLSelectElement).selectedIndex);
  return html`<div class="kz-row">
    ${button("较新", () => open.turnTo(page - 1), { disabled: page === 0 })}
    <select class="kz-input" aria-label="看哪几局" @change=${turn}>
      ${pages.map((label, at) => html`<option .selected=${at === page}>${label}</option>`)}
    </select>
    ${button("较早", () => open.turnTo(page + 1), { disabled: page === pages.length - 1 })}
  </div>`;
}

export function lines(desk: BookDesk, shown: Shown): unknown {
  const { ledger } = shown;
  const { columns } = ledger;
  if (!ledger.lines.length) {
    return html`<p class="kz-book-empty">还没有记。打完一局，点“记${ledger.next.label}”。</p>`;
  }
  const aligned = columns.length <= MOST_COLUMNS;
  const row = (line: Line): unknown =>
    html`<li ?data-flagged=${line.problem}>
      <button type="button" data-row=${line.id} @click=${() => desk.fillIn(pastRowDraft(desk.kit, shown, line))}>
        <span class="kz-book-summary">
          <b>${line.label}</b>${line.stage ? html`<small>${line.stage}</small>` : nothing}
          <span>${line.summary}</span>
        </span>
        ${line.problem ? html`<span class="kz-book-flag">要核对：${line.problem.text}</span>` : nothing}
        ${cells(ledger, line)}
      </button>
    </li>`;
  return html`<section class="kz-book-lines" style="--columns:${aligned ? columns.length : 4}">
    <div class="kz-book-subhead"><h3>每一局</h3><small>小字是累计，点一行可以改</small></div>
    ${pager(shown)}
    <div>
      ${aligned ? html`<div class="kz-book-cells" aria-hidden="true">${columns.map((column) => html`<span>${columnTag(desk.kit, column)}</span>`)}</div>` : nothing}
      <ol>${ledger.lines.map(row)}</ol>
    </div>
  </section>`;
}
