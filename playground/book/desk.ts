/** The scorebook's tab: which book is open, and which screen is shown. */
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { engine } from "../engine/engine";
import { granted } from "../engine/protocol";
import { button } from "../ui/controls";
import { describeRules, type RulesDescription } from "../ui/rules-form";
import { problem, refusal } from "../ui/verdict";
import { alike, type Draft, readDraft, writeDraft } from "./drafts";
import { saveBackup } from "./files";
import { holdsDraft, Journal } from "./journal";
import type { BookKit, BookKitModule } from "./kit";
import type { Fields, Seats } from "./model";
import { OpenBook, SAVED_ELSEWHERE } from "./open-book";
import { overview } from "./overview";
import { RowForm } from "./row-form";
import { type BookDesk, heading, type Screen, type Shown } from "./screen";
import { newBookDraft, SettingsForm } from "./settings-form";
import { shelf } from "./shelf";

export interface Frame {
  redraw(): void;
  /** Another screen has come up, of this book or of none. */
  moved(book: string | undefined): void;
}

export class BookScreens implements BookDesk {
  private book?: OpenBook;
  private screen?: Screen;
  private notice?: string;

  private constructor(
    readonly kit: BookKit,
    readonly keeper: Seats,
    readonly description: RulesDescription,
    readonly setup: Fields,
    private readonly frame: Frame,
  ) {}

  static async load(module: BookKitModule, setup: Fields, frame: Frame): Promise<BookScreens> {
    const kit = await module.makeKit(engine.ask);
    const keeper = granted(await engine.ask({ op: "book.describe", game: kit.game }));
    return new BookScreens(kit, keeper, await describeRules(engine.ask, kit.game), setup, frame);
  }

  /** Whether a form or another screen lies over an open book. */
  get awayFromBook(): boolean {
    return Boolean(this.book && this.screen);
  }

  private get bookId(): string | undefined {
    return this.book?.journal.id;
  }

  private isSaved({ token }: Draft): boolean {
    if (!this.book) return new Journal(this.kit.game, token).exists;
    return Boolean(this.book.kept && holdsDraft(this.book.kept, token));
  }

  /** A form that another tab has saved closes here too. */
  redraw(): void {
    const { draft, saving } = this.screen ?? {};
    if (draft && !saving && this.isSaved(draft)) {
      this.show();
      this.notice = SAVED_ELSEWHERE;
    }
    this.frame.redraw();
  }

  /** Tabs that show one draft show it alike, so that whichever saves it saves all of it. */
  followDraft(): void {
    const { draft, saving } = this.screen ?? {};
    const stored = readDraft(this.kit, this.bookId);
    if (!stored || saving || stored.token !== draft?.token || alike(stored, draft)) return;
    this.screen = this.formFor(stored);
    this.redraw();
  }

  /** Another tab has written. */
  refresh(): void {
    if (this.book) void this.book.refresh();
    else this.redraw();
  }

  open(id?: string): void {
    const journal = id ? new Journal(this.kit.game, id) : undefined;
    journal?.flush();
    const book = journal && new OpenBook(journal, () => this.settle(book));
    this.book = book;
    this.notice = undefined;
    const first = !id && !Journal.all(this.kit.game).length;
    const stored = readDraft(this.kit, id);
    const draft = stored ?? (first ? newBookDraft(this) : undefined);
    // One stored by an earlier release has only now been given its token.
    if (draft && draft === stored) this.keep(draft);
    this.enter(draft && this.formFor(draft));
    this.refresh();
  }

  show(screen?: Screen): void {
    // What is stored may be another tab's form.
    const own = readDraft(this.kit, this.bookId)?.token === this.screen?.draft?.token;
    if (own) writeDraft(this.kit, this.bookId, undefined);
    this.notice = undefined;
    this.enter(screen);
  }

  isShowing(screen: Screen | undefined): boolean {
    return this.screen === screen;
  }

  fillIn(draft: Draft): void {
    this.notice = undefined;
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
        ${outcome.error.stopped ? button("重试", () => open.refresh(), { primary: true }) : nothing}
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
