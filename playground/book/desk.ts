/** The scorebook's tab: which book is open, and which screen is shown. */
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { engine } from "../engine/engine";
import type { GameName } from "../engine/protocol";
import { button } from "../shared/controls";
import { describeRules, type RulesDescription } from "../shared/rules-form";
import { problem, refusal } from "../shared/verdict";
import { type Draft, readDraft, writeDraft } from "./drafts";
import { saveBackup } from "./files";
import { Journal } from "./journal";
import { type Kit, loadKit } from "./kit";
import type { Fields } from "./model";
import { OpenBook } from "./open-book";
import { overview } from "./overview";
import { RowForm } from "./row-form";
import { type Desk, heading, type Screen, type Shown } from "./screen";
import { newBookDraft, SettingsForm } from "./settings-form";
import { shelf } from "./shelf";

export interface Frame {
  redraw(): void;
  /** Another screen has come up, of this book or of none. */
  moved(book: string | undefined): void;
}

export class BookDesk implements Desk {
  private book?: OpenBook;
  private screen?: Screen;
  private notice?: string;

  private constructor(
    readonly kit: Kit,
    readonly description: RulesDescription,
    readonly setup: Fields,
    private readonly frame: Frame,
  ) {}

  static async load(game: GameName, setup: Fields, frame: Frame): Promise<BookDesk> {
    const kit = await loadKit(game, engine.ask);
    return new BookDesk(kit, await describeRules(engine.ask, game), setup, frame);
  }

  /** Whether a form or another screen lies over an open book. */
  get awayFromBook(): boolean {
    return Boolean(this.book && this.screen);
  }

  private get bookId(): string | undefined {
    return this.book?.journal.id;
  }

  redraw(): void {
    this.frame.redraw();
  }

  /** Another tab has written. */
  refresh(): void {
    void this.book?.refresh();
  }

  open(id?: string): void {
    const journal = id ? new Journal(this.kit.game, id) : undefined;
    journal?.flush();
    const book = journal && new OpenBook(journal, () => this.settle(book));
    this.book = book;
    this.notice = undefined;
    const first = !id && !Journal.all(this.kit.game).length;
    const draft = readDraft(this.kit, id) ?? (first ? newBookDraft(this) : undefined);
    this.enter(draft && this.formFor(draft));
    this.refresh();
  }

  show(screen?: Screen): void {
    writeDraft(this.kit, this.bookId, undefined);
    this.notice = undefined;
    this.enter(screen);
  }

  fillIn(draft: Draft): void {
    this.keep(draft);
    this.enter(this.formFor(draft));
  }

  keep(draft: Draft): void {
    writeDraft(this.kit, this.bookId, draft);
  }

  private formFor(draft: Draft): Screen {
    return draft.form === "row" ? new RowForm(this, draft) : new SettingsForm(this, draft);
  }

  private enter(screen: Screen | undefined): void {
    this.screen = screen;
    this.frame.moved(this.bookId);
  }

  private settle(book: OpenBook | undefined): void {
    if (book === this.book && !book?.busy && !book?.kept) {
      this.open();
      this.notice =
        "这个浏览器里没有这本记分簿。它可能删掉了，或是记在别的手机上，可以用备份恢复。";
    }
    this.redraw();
  }

  private content(): unknown {
    const open = this.book;
    if (!open) return this.screen?.render(undefined) ?? shelf(this);
    const { kept, outcome } = open;
    if (!kept || !outcome) return html`<p class="kz-note" role="status">正在打开…</p>`;
    if (outcome.ok) {
      const shown: Shown = { open, book: kept.book, ledger: outcome };
      return this.screen?.render(shown) ?? overview(this, shown);
    }
    const { undo } = kept;
    return html`${heading("这本记分簿打不开", kept.book.title)}
      ${refusal(this.kit.game, outcome.error)}
      <div class="kz-actions">
        ${button("全部记分簿", () => this.open())} ${button("备份", () => saveBackup(kept.book))}
        ${undo ? button(`撤销“${undo.what}”`, () => open.cancel(undo)) : nothing}
      </div>`;
  }

  render(): unknown {
    const content = this.content();
    const unsaved = html`<span>浏览器的存储满了或被禁用，关掉这一页前请先备份。</span>
      ${button("备份", () => saveBackup(this.book?.kept?.book))}`;
    return html`<div class="kz-book" tabindex="-1" data-game=${this.kit.game} aria-busy=${Boolean(this.book?.busy)}>
      ${this.notice ? problem(this.notice) : nothing}
      ${this.book?.journal.unsaved ? problem(unsaved) : nothing}
      ${keyed(this.screen, content)}
    </div>`;
  }
}
