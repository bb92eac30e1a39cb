/** 算一手 | 记分簿. The calculator is whatever follows on the page; the book is fetched when wanted. */
import { html, isServer, nothing } from "lit";
import * as v from "valibot";
import type { GameName } from "../engine/protocol";
import { button } from "../ui/controls";
import { reloadPage } from "../ui/leave";
import { watchStored } from "../ui/store";
import { readFromUrl, writeToUrl } from "../ui/url-state";
import { problem } from "../ui/verdict";
import { Widget } from "../ui/widget";
import { BackStep } from "./back-step";
import type { BookScreens } from "./desk";
import { Journal } from "./journal";
import type { BookKitModule } from "./kit";
import type { Fields } from "./model";

/** Each game's `book.element.ts` extends it. */
export abstract class BookTabs extends Widget<{ setup?: Fields }> {
  protected abstract readonly game: GameName;
  protected abstract readonly fetchKit: () => Promise<BookKitModule>;

  private onBook = false;
  /** The id of the book that is open or about to be; empty for none. */
  private book = "";
  private desk?: BookScreens;
  private loading?: Promise<void>;
  private trouble?: unknown;
  /** The calculator's part of the address, put by while the book is shown. */
  private query = "";
  private unwatch: (() => void)[] = [];
  private readonly backStep = new BackStep((byUser) => {
    if (byUser) this.desk?.show();
    else this.writeAddress();
    // The browser is about to put back the scroll position that the step was left at.
    if (this.onBook)
      requestAnimationFrame(() => this.bringIntoSight(this.querySelector(".kz-book")));
  });

  protected override wake(): void {
    const linked = readFromUrl("book", v.string());
    if (!linked) return;
    this.trouble = linked.problem;
    this.showBook(linked.value ?? "");
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { game } = this;
    this.unwatch = [
      Journal.watch(game, this.refresh),
      watchStored(`book-draft:${game}:`, () => this.desk?.followDraft()),
    ];
    addEventListener("pageshow", this.refresh);
    addEventListener("popstate", this.backStep.listener);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const stop of this.unwatch) stop();
    removeEventListener("pageshow", this.refresh);
    removeEventListener("popstate", this.backStep.listener);
  }

  private readonly refresh = (): void => {
    this.desk?.refresh();
    this.requestUpdate();
  };

  /** The evening last written in, unless it has been closed. */
  private inProgress(): string | undefined {
    if (isServer) return undefined;
    const [latest] = Journal.latestFirst(this.game);
    return latest?.kept && !latest.kept.book.closed ? latest.journal.id : undefined;
  }

  private writeAddress(): void {
    writeToUrl("book", this.onBook ? this.book : undefined, this.onBook ? "" : this.query);
  }

  private settle(): void {
    this.writeAddress();
    if (this.desk) this.backStep.want(this.onBook && this.desk.awayFromBook);
    this.requestUpdate();
  }

  private showBook(id: string): void {
    if (this.onBook) return;
    this.onBook = true;
    this.query = location.search;
    if (!this.loading) this.book = id;
    this.loading ??= this.load();
    this.settle();
  }

  private showCalculator(): void {
    if (!this.onBook) return;
    this.onBook = false;
    this.settle();
  }

  private async load(): Promise<void> {
    const { setup = {} } = this.props;
    const frame = { redraw: () => this.requestUpdate(), moved: this.moved.bind(this) };
    try {
      const [{ BookScreens }, kit] = await Promise.all([import("./desk"), this.fetchKit()]);
      this.desk = await BookScreens.load(kit, setup, frame);
    } catch {
      // A browser remembers a failed import until the page is loaded again.
      this.trouble = html`<span>记分簿没加载完：网络不通，或者网站刚更新过。</span>${button("刷新", reloadPage)}`;
    }
    this.desk?.open(this.book);
    this.requestUpdate();
  }

  private async moved(book = ""): Promise<void> {
    this.book = book;
    if (!this.onBook || !this.isConnected) return;
    // None on arrival, when the page should stay where it is.
    const screen = this.querySelector<HTMLElement>(".kz-book");
    if (screen) this.trouble = undefined;
    this.settle();
    await this.updateComplete;
    this.bringIntoSight(screen);
  }

  private bringIntoSight(screen: HTMLElement | null): void {
    screen?.focus({ preventScroll: true });
    screen?.scrollIntoView();
  }

  protected override updated(): void {
    this.parentElement?.toggleAttribute("data-on-book", this.onBook);
  }

  override render(): unknown {
    const resumed = this.onBook ? undefined : this.inProgress();
    const body = (): unknown =>
      html`${this.trouble ? problem(this.trouble) : nothing}
      ${this.desk?.render() ?? (this.trouble ? nothing : html`<p class="kz-note" role="status">正在打开…</p>`)}`;
    return html`<div class="kz-book-tabs" role="group" aria-label="怎么计分">
        <button type="button" aria-pressed=${!this.onBook} @click=${() => this.showCalculator()}>算一手</button>
        <button type="button" aria-pressed=${this.onBook} @click=${() => this.showBook(resumed ?? "")}>
          记分簿${resumed ? html`<small>进行中</small>` : nothing}
        </button>
      </div>
      ${this.onBook ? body() : nothing}`;
  }
}
