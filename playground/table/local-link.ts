/** A table on this device: the worker runs it, the store holds it, and this keeps its time. */
import { engine } from "../engine/engine";
import type { Ask, GameName, Outcome, Refusal, Reply, Request } from "../engine/protocol";
import type { Options } from "../engine/types/table";
import { randomSeed } from "../ui/chance";
import { LANG } from "../ui/links";
import { setAside, watchStored } from "../ui/store";
import type { Command, Frame, Link } from "./link";
import type { Shelf } from "./shelf";
import { Stopwatch } from "./stopwatch";

type Turn<G extends GameName> = Reply<"table.run", G>;
type Fresh<G extends GameName> =
  | Omit<Request<"table.open", G>, "game" | "seed">
  | Omit<Request<"table.branch", G>, "game" | "seed">;

const POLL_MS = 200;

export class LocalLink<G extends GameName> implements Link<G> {
  busy = false;
  refusal?: Refusal;
  private turn?: Turn<G>;
  /** The stored text that `turn` stands for. */
  private text: string | null = null;
  private readonly ask: Ask<G> = engine.ask;
  private readonly stopwatch = new Stopwatch();
  private queue: Promise<unknown> = Promise.resolve();
  /** The turn for which a bot is thinking or a tick was sent. Each is tried once. */
  private served: { bot?: string; tick?: Turn<G> } = {};
  private timer?: ReturnType<typeof setTimeout>;
  private unwatch?: () => void;

  /** `changed` is given each new frame, or nothing when only `busy` or `refusal` has changed. */
  constructor(
    private readonly game: G,
    private readonly shelf: Shelf,
    private readonly changed: (frame?: Frame<G>) => void,
  ) {}

  get frame(): Frame<G> | undefined {
    return this.turn?.frame;
  }

  get elapsed(): number {
    return Math.max(0, this.stopwatch.now - (this.turn?.now ?? 0)) / 1000;
  }

  get paused(): boolean {
    return this.stopwatch.paused;
  }

  set paused(paused: boolean) {
    this.stopwatch.paused = paused;
  }

  /** Take up the stored table. One that the engine refuses is set aside. */
  resume(options: Options): Promise<void> {
    return this.attend(async () => {
      await this.load({ type: "adjust", options });
      if (this.refusal && this.refusal.code !== "limit")
        setAside(this.shelf.key, this.refusal.message);
    });
  }

  /** `mayReplace` is asked once the engine has answered, which on a first visit may be much later. */
  open(fresh: Fresh<G>, mayReplace: () => Promise<boolean>): Promise<void> {
    return this.attend(async () => {
      const common = { game: this.game, seed: randomSeed() };
      const deal = (): Promise<Outcome<Turn<G>>> =>
        fresh.op === "table.open"
          ? this.ask({ ...fresh, ...common, career: this.shelf.read()?.career })
          : this.ask({ ...fresh, ...common });
      for (;;) {
        const over = this.shelf.text;
        const turn = await deal();
        if (!turn.ok) this.refusal = turn.error;
        if (!turn.ok || !(await mayReplace())) return;
        if (over !== this.shelf.text) continue;
        this.shelf.dropHands();
        this.accept(turn, true);
        return;
      }
    });
  }

  /** Stop following the table. It stays in the store. */
  close(): void {
    clearTimeout(this.timer);
    this.unwatch?.();
    removeEventListener("pageshow", this.follow);
    this.turn = this.unwatch = this.refusal = undefined;
  }

  async send(command: Command<G>): Promise<void> {
    // A setting is no second tap, and its form already shows it as chosen.
    if (this.busy && command.type === "adjust") await this.inTurn(() => this.unasked(command));
    else
      await this.attend(async () => {
        this.served = {};
        this.refusal = await this.run(command);
      });
  }

  hint(person: number): Promise<Outcome<Reply<"table.hint", G>>> {
    return this.ask({ op: "table.hint", ...this.stored(), person });
  }

  lines(): Promise<Outcome<Reply<"table.lines", G>>> {
    return this.ask({ op: "table.lines", ...this.stored() });
  }

  book(title: string, date: string): Promise<Outcome<Reply<"table.book", G>>> {
    return this.ask({ op: "table.book", ...this.stored(), title, date, script: LANG });
  }

  private stored(): Pick<Request<"table.run", G>, "game" | "table"> {
    return { game: this.game, table: JSON.parse(this.text ?? "{}") };
  }

  private inTurn(work: () => Promise<unknown>): Promise<unknown> {
    this.queue = this.queue.then(work);
    return this.queue;
  }

  private async attend(work: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.refusal = undefined;
    this.changed();
    await this.inTurn(work);
    this.busy = false;
    this.changed();
  }

  /** Time stands still for this, so a tab that only follows never writes. */
  private async load(command: Command<G> = { type: "tick" }): Promise<void> {
    do {
      this.text = this.shelf.text;
      if (!this.shelf.read()) {
        this.close();
        return this.changed();
      }
      const turn = await this.ask({
        op: "table.run",
        ...this.stored(),
        command,
        now: 0,
        seed: randomSeed(),
      });
      if (this.text !== this.shelf.text) continue;
      if (turn.ok) return this.accept(turn, true);
      this.close();
      this.refusal = turn.error;
      return this.changed();
    } while (this.text !== this.shelf.text);
  }

  private readonly follow = (): void => {
    void this.inTurn(async () => {
      if (this.turn && this.text !== this.shelf.text) await this.load();
    });
  };

  /** A command meant for a table that another tab has moved on is dropped. */
  private async run(command: Command<G>): Promise<Refusal | undefined> {
    if (!this.turn) return undefined;
    const { now } = this.stopwatch;
    const turn = await this.ask({
      op: "table.run",
      ...this.stored(),
      command,
      now,
      seed: randomSeed(),
    });
    if (!this.turn) return undefined;
    if (this.text !== this.shelf.text) await this.load();
    else if (turn.ok) this.accept(turn, false);
    else return turn.error;
    return undefined;
  }

  private accept(turn: Turn<G>, setTime: boolean): void {
    this.shelf.write(turn.table, turn.kept);
    this.text = this.shelf.text;
    if (setTime) {
      this.stopwatch.set(turn.now);
      this.served = {};
    }
    // A board keeps what the player has picked for as long as it is given the same view.
    const before = this.frame?.view ?? null;
    if (JSON.stringify(before) === JSON.stringify(turn.frame.view)) turn.frame.view = before;
    this.turn = turn;
    this.unwatch ??= watchStored(this.shelf.key, this.follow);
    addEventListener("pageshow", this.follow);
    this.changed(turn.frame);
    this.poll();
  }

  /** A tab in the background only follows, so that two tabs do not both play the bots. */
  private poll(): void {
    const { turn, served } = this;
    clearTimeout(this.timer);
    if (!turn) return;
    const { bot, wake } = turn;
    const left = (wake ?? Number.POSITIVE_INFINITY) - this.stopwatch.now;
    this.timer = setTimeout(() => this.poll(), left > 0 ? Math.min(left, POLL_MS) : POLL_MS);
    if (document.hidden) return;
    if (bot && served.bot !== `${bot.person} ${bot.ask}`) {
      served.bot = `${bot.person} ${bot.ask}`;
      void this.playBot(bot);
    }
    if (left <= 0 && served.tick !== turn) {
      served.tick = turn;
      void this.inTurn(() => this.unasked({ type: "tick" }));
    }
  }

  private async playBot(due: NonNullable<Turn<G>["bot"]>): Promise<void> {
    const { person, ask, view, level, seconds } = due;
    const reply = await this.ask({ op: "game.bot", view, level, seconds, seed: randomSeed() });
    await this.inTurn(async () => {
      const now = this.turn?.bot;
      if (
        now?.person !== person ||
        now.ask !== ask ||
        JSON.stringify(now.view) !== JSON.stringify(view)
      )
        return;
      if (reply.ok) await this.unasked({ type: "act", person, ask, action: reply.action });
      else this.stall(reply.error);
    });
  }

  private async unasked(command: Command<G>): Promise<void> {
    const refusal = await this.run(command);
    if (refusal) this.stall(refusal);
  }

  /** The table waits, and tries again after the next thing that a person does. */
  private stall(refusal: Refusal): void {
    this.refusal = refusal;
    this.changed();
  }
}
