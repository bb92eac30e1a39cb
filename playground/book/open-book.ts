/** One book in use: what is stored, what the engine makes of it, and the way to change it. */
import type { Outcome } from "../engine/protocol";
import { type Action, holdsDraft, type Journal, type Kept } from "./journal";
import { type Ledger, workOut } from "./ledger";
import { type Book, type Change, changed } from "./model";
import type { Problem } from "./screen";

export const SAVED_ELSEWHERE = "刚才填的已经在另一个页面存好了，这里没有再存一遍。";

export class OpenBook {
  /** Both undefined until first read, and once the book is gone. They always match. */
  kept?: Kept;
  outcome?: Outcome<Ledger>;
  private page = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private jobs = 0;

  constructor(
    readonly journal: Journal,
    private readonly changed: () => void,
  ) {}

  get busy(): boolean {
    return this.jobs > 0;
  }

  /** Take up whatever is stored now. */
  refresh(): Promise<void> {
    return this.inTurn(() => this.load());
  }

  turnTo(page: number): Promise<void> {
    return this.inTurn(() => {
      this.page = page;
      return this.load();
    });
  }

  /**
   * Stores the changes if the engine accepts the book that they make, and only then shows them.
   * Those of a form come with its draft's token, and are stored once however many tabs send them.
   */
  commit(
    what: string,
    changesTo: (book: Book) => Change[],
    draft?: string,
  ): Promise<Problem | undefined> {
    return this.inTurn(async () => {
      for (;;) {
        const kept = this.journal.read();
        if (!kept) return void (await this.load());
        if (draft && holdsDraft(kept, draft)) {
          await this.load();
          return { message: SAVED_ELSEWHERE };
        }
        const changes = changesTo(kept.book);
        if (!changes.length) return void (await this.load());
        const outcome = await workOut(changes.reduce(changed, kept.book), this.page);
        // Another tab wrote while the engine was thinking.
        if (this.journal.read()?.version !== kept.version) continue;
        if (!outcome.ok) return outcome.error;
        this.journal.record(what, changes, draft);
        this.kept = this.journal.read();
        this.outcome = outcome;
        return undefined;
      }
    });
  }

  /** Undo or redo. */
  cancel(action: Action): Promise<void> {
    return this.inTurn(() => {
      const { undo, redo } = this.journal.read() ?? {};
      if ([undo?.stamp, redo?.stamp].includes(action.stamp)) this.journal.cancel(action);
      return this.load();
    });
  }

  private async load(): Promise<void> {
    const kept = this.journal.read();
    this.outcome = kept && (await workOut(kept.book, this.page));
    this.kept = kept;
  }

  private inTurn<T>(job: () => Promise<T>): Promise<T> {
    this.jobs++;
    const done = this.queue.then(job).finally(() => {
      this.jobs--;
      this.changed();
    });
    this.queue = done.catch(() => {});
    this.changed();
    return done;
  }
}
