/** What the scorebook's screens are given, and the frame that they share. */
import { html, nothing } from "lit";
import type { Refusal } from "../engine/protocol";
import { button } from "../ui/controls";
import type { RulesDescription } from "../ui/rules-form";
import type { Draft } from "./drafts";
import type { BookKit } from "./kit";
import type { Ledger } from "./ledger";
import type { Book, Fields, Seats } from "./model";
import type { OpenBook } from "./open-book";

export type Problem = Pick<Refusal, "message" | "rule">;

export interface BookDesk {
  kit: BookKit;
  keeper: Seats;
  description: RulesDescription;
  /** The `setup` that a new book starts from. */
  setup: Fields;
  redraw(): void;
  /** Open a book, or with none the list of them. */
  open(id?: string): void;
  /** Undefined returns to the open book, or to the list. */
  show(screen?: Screen): void;
  /** An answer may come after the user has left the screen that asked. */
  isShowing(screen: Screen | undefined): boolean;
  /** Show the form for a draft. */
  fillIn(draft: Draft): void;
  keep(draft: Draft): void;
}

/** The open book, once the engine has accepted it. */
export interface Shown {
  open: OpenBook;
  book: Book;
  ledger: Ledger;
}

export interface Screen {
  /** Of a form. */
  readonly draft?: Draft;
  readonly saving?: boolean;
  render(shown: Shown | undefined): unknown;
}

export function heading(title: unknown, detail: unknown, aside: unknown = nothing): unknown {
  return html`<header class="kz-book-head">
    <div>
      <h2>${title}</h2>
      ${detail ? html`<p class="kz-note">${detail}</p>` : nothing}
    </div>
    ${aside}
  </header>`;
}

/** The buttons that stay under the thumb, with a line of news above them. */
export function thumbBar(news: unknown, buttons: unknown): unknown {
  return html`<div class="kz-book-bar">${news}<div class="kz-actions">${buttons}</div></div>`;
}

export function lastAction({ open }: Shown): unknown {
  const { undo, redo } = open.kept ?? {};
  if (!undo && !redo) return nothing;
  return html`<div class="kz-book-undo">
    <p role="status">${redo ? `已撤销：${redo.what}` : `刚才：${undo?.what}`}</p>
    ${redo ? button("重做", () => open.cancel(redo), { quiet: true }) : nothing}
    ${button("撤销", () => undo && open.cancel(undo), { quiet: true, disabled: !undo })}
  </div>`;
}

/** Nothing can be changed between the tap that saves a form and the answer. */
export function formFields(saving: boolean, fields: unknown): unknown {
  return html`<div class="kz-book-fields" ?inert=${saving}>${fields}</div>`;
}

export function backButton(desk: BookDesk): unknown {
  return button("取消", () => desk.show());
}
