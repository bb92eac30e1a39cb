/** One table's game: its record, its bots, who holds the phone, and resuming after a reload. */
import type { ReactiveController, ReactiveControllerHost } from "lit";
import * as v from "valibot";
import { engine } from "../engine/engine";
import type { GameName, LooseRequest, Refusal } from "../engine/protocol";
import { randomSeed } from "./chance";
import type { RulesChoice } from "./house-rules";
import { readStored, removeStored, setAside, watchStored, writeStored } from "./store";

/** A seat is a person's, or a bot's of level 1 to 3. */
export const PERSON = 0;
export const playerSchema = v.picklist([PERSON, 1, 2, 3]);
export type Player = v.InferOutput<typeof playerSchema>;

export const recordSchema = v.looseObject({
  rules: v.record(v.string(), v.unknown()),
  actions: v.array(v.looseObject({ seat: v.number() })),
});
export type GameRecord = v.InferOutput<typeof recordSchema>;

export interface Saved<Extra> {
  format: 1;
  record: GameRecord;
  players: Player[];
  /** What outlasts one game, such as running totals. */
  extra: Extra;
}

/** The reply of `game.view`. */
export interface Sight<View> {
  view: View;
  turn: number[];
  over: boolean;
  scores?: number[];
}

export interface SessionOptions<View, Extra> {
  game: GameName;
  extraSchema: v.GenericSchema<unknown, Extra>;
  /** Where it is stored; by default the game's one table. */
  key?: string;
  /** Milliseconds before a bot acts, given the view on screen. */
  botDelay(view: View): number;
  /** Whether, with the phone shared, acting now needs the cover screen. By default it does. */
  isSecret?(view: View): boolean;
  /** Called with each new view, for sounds and timers. */
  onSight?(view: View): void;
}

/** A searching bot stops after this, which leaves time to answer within a second. */
export const BOT_SECONDS = 0.75;

/** Thrown to drop a run that a newer one has overtaken, or that the engine refused. */
class Stopped extends Error {}

export class Session<View, Action, Extra> implements ReactiveController {
  saved?: Saved<Extra>;
  sight?: Sight<View>;
  /** Whose view is on screen; null is an onlooker's. */
  seat: number | null = null;
  /** The person's seat that may act now. */
  actor?: number;
  /** The seat to which the phone must be passed. Draw only the cover screen while it is set. */
  covered?: number;
  refusal?: Refusal;
  /** A person's request is with the engine. */
  busy = false;

  private holder?: number;
  private run = 0;
  private unwatch?: () => void;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly options: SessionOptions<View, Extra>,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.unwatch = watchStored(this.key, () => {
      if (this.saved) void this.resume();
    });
  }

  hostDisconnected(): void {
    this.run++;
    this.unwatch?.();
  }

  private get key(): string {
    return this.options.key ?? `table:${this.options.game}`;
  }

  get people(): number[] {
    return (this.saved?.players ?? []).flatMap((player, seat) => (player === PERSON ? [seat] : []));
  }

  /** The stored game, read without starting Python. */
  stored(): Saved<Extra> | undefined {
    const schema = v.object({
      format: v.literal(1),
      record: recordSchema,
      players: v.array(playerSchema),
      extra: this.options.extraSchema,
    });
    return readStored(this.key, schema as v.GenericSchema<unknown, Saved<Extra>>);
  }

  async resume(): Promise<void> {
    this.clear(this.stored());
    if (!this.saved) return;
    await this.attempt(() => {});
    if (this.refusal && !this.sight) {
      setAside(this.key, this.refusal.message);
      this.clear(undefined);
    }
  }

  /** Deal a new game. `extra` is stored with it in one write. */
  start(players: Player[], extra: Extra, rules: RulesChoice, setup?: object): Promise<void> {
    return this.attempt(async (run) => {
      const request = { op: "game.new", game: this.options.game, seed: randomSeed(), rules, setup };
      const { record } = await this.ask<{ record: GameRecord }>(run, request);
      this.holder = undefined;
      this.save({ format: 1, record, players, extra });
    });
  }

  /** Act for the person whose turn it is. A refusal lands in `refusal` and changes nothing. */
  async act(action: Action): Promise<void> {
    const seat = this.actor;
    if (seat !== undefined) await this.attempt((run) => this.play(run, seat, action));
  }

  /** What a bot would do in the person's place. */
  async hint(level: Exclude<Player, 0> = 1): Promise<Action | undefined> {
    const { run, sight } = this;
    if (this.actor === undefined) return undefined;
    const reply = await engine.looseAsk<{ action: Action }>({
      op: "game.bot",
      view: sight?.view,
      level,
      seed: 0,
    });
    return reply.ok && run === this.run ? reply.action : undefined;
  }

  /** Only a lone person may take a move back. */
  get canUndo(): boolean {
    return this.people.length === 1 && this.lastOwnAction() >= 0;
  }

  async undo(): Promise<void> {
    const { saved } = this;
    if (!saved || !this.canUndo) return;
    const actions = saved.record.actions.slice(0, this.lastOwnAction());
    await this.attempt(() => this.save({ ...saved, record: { ...saved.record, actions } }));
  }

  uncover(): Promise<void> {
    return this.attempt(() => {
      this.holder = this.covered;
    });
  }

  setExtra(extra: Extra): void {
    if (this.saved) this.save({ ...this.saved, extra });
    this.host.requestUpdate();
  }

  /** Leave the table and forget its game. */
  quit(): void {
    removeStored(this.key);
    this.clear(undefined);
  }

  private clear(saved: Saved<Extra> | undefined): void {
    this.run++;
    this.saved = saved;
    this.sight = this.actor = this.covered = this.holder = this.refusal = undefined;
    this.busy = false;
    this.host.requestUpdate();
  }

  private lastOwnAction(): number {
    const actions = this.saved?.record.actions ?? [];
    return actions.findLastIndex(({ seat }) => seat === this.people[0]);
  }

  private save(saved: Saved<Extra>): void {
    this.saved = saved;
    writeStored(this.key, saved);
  }

  private async ask<Reply>(run: number, request: LooseRequest): Promise<Reply> {
    const outcome = await engine.looseAsk<Reply>(request);
    if (run !== this.run) throw new Stopped();
    if (outcome.ok) return outcome;
    this.refusal = outcome.error;
    throw new Stopped();
  }

  /** Make a change and show it. It resolves then; the bots go on by themselves. */
  private async attempt(change: (run: number) => unknown): Promise<void> {
    if (this.busy) return;
    const run = ++this.run;
    this.busy = true;
    this.refusal = undefined;
    this.host.requestUpdate();
    const shown = await this.guard(async () => {
      await change(run);
      await this.look(run);
    });
    if (run !== this.run) return;
    this.busy = false;
    this.host.requestUpdate();
    if (shown) void this.guard(() => this.runBots(run));
  }

  private async guard(work: () => Promise<void>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      this.host.requestUpdate();
      return false;
    }
  }

  private async play(run: number, seat: number, action: Action): Promise<void> {
    const request = { op: "game.act", record: this.saved?.record, seat, action };
    const { record } = await this.ask<{ record: GameRecord }>(run, request);
    if (this.saved) this.save({ ...this.saved, record });
  }

  private sightOf(run: number, seat: number | null): Promise<Sight<View>> {
    return this.ask(run, { op: "game.view", record: this.saved?.record, seat });
  }

  private botToAct(sight: Sight<View> | undefined): number | undefined {
    return sight?.turn.find((seat) => this.saved?.players[seat] !== PERSON);
  }

  private async look(run: number): Promise<void> {
    const { people } = this;
    let seat = people.length === 1 ? (people[0] ?? null) : null;
    let sight = await this.sightOf(run, seat);
    const next = this.botToAct(sight) === undefined ? sight.turn[0] : undefined;
    const secret = people.length > 1 && (this.options.isSecret?.(sight.view) ?? true);
    if (next !== this.holder) this.holder = undefined;
    if (secret && this.holder !== undefined) {
      seat = this.holder;
      sight = await this.sightOf(run, seat);
    }
    this.covered = secret && this.holder === undefined ? next : undefined;
    this.actor = this.covered === undefined ? next : undefined;
    this.seat = seat;
    this.sight = sight;
    this.options.onSight?.(sight.view);
    this.host.requestUpdate();
  }

  private async runBots(run: number): Promise<void> {
    for (;;) {
      const seat = this.botToAct(this.sight);
      if (seat === undefined || !this.sight) return;
      const pause = sleep(this.options.botDelay(this.sight.view));
      const { view } = await this.sightOf(run, seat);
      const level = this.saved?.players[seat];
      const request = { op: "game.bot", view, level, seed: randomSeed(), seconds: BOT_SECONDS };
      const { action } = await this.ask<{ action: Action }>(run, request);
      await pause;
      // A tab in the background only follows, so that two tabs do not both play the bots.
      while (document.hidden && run === this.run) await sleep(500);
      await this.play(run, seat, action);
      await this.look(run);
    }
  }
}

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
