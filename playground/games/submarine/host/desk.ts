/** The evening and every change to it: the engine agrees, the store takes it, then it is shown. */

import { newId } from "../../../book/model";
import { engine } from "../../../engine/engine";
import type { Outcome, Refusal } from "../../../engine/protocol";
import { type BannerAction, toast } from "../../../ui/banner";
import { readStored, readText, setAside, watchStored, writeStored } from "../../../ui/store";
import type { Evening as Outline } from "../types";
import {
  bookOf,
  type EveningTotals,
  eveningTotals,
  firstInBook,
  recordGame,
  renamePlayers,
  watchBooks,
} from "./book";
import { agreed, named, namer } from "./cast";
import {
  type Entry,
  type Evening,
  eveningRequest,
  eveningSchema,
  type Game,
  gameAt,
  newEvening,
  type Seating,
} from "./evening";
import type { Scene } from "./report";

const KEY = "host";

export async function saveBackup(evening: Evening): Promise<void> {
  const { saveFile } = await import("../../../ui/share");
  await saveFile("打潜艇主持台.json", JSON.stringify(evening), "application/json");
}

/** What an action was decided on. If another tab has changed it since, the action is stale. */
function basis({ id, games, at }: Evening): string {
  return JSON.stringify([id, at, games.map((game) => [game.id, game.entries, game.undone])]);
}

async function ask(evening: Evening, entry?: Entry, rewrite?: string[]): Promise<Outcome<Outline>> {
  const book = bookOf(evening.id);
  const rows = new Set(book?.rows.map(({ id }) => id));
  const booked = evening.games.map(({ id }) => id).filter((id) => rows.has(id));
  // A book that lacks the game before, as after a deletion there, cannot say who follows it.
  const before = evening.games.at(-2)?.id;
  const opening = !gameAt(evening)?.entries.some(({ type }) => type === "fire");
  const first = book && opening && before && rows.has(before) ? await firstInBook(book) : undefined;
  return engine.ask({ ...eveningRequest(evening, entry), booked, rewrite, first });
}

function judged(games: Game[], outline?: Outline): Game[] {
  return games.map((game, at) => ({ ...game, ...outline?.games[at] }));
}

function putRows(evening: Evening, { rows }: Outline): void {
  const name = namer(evening);
  for (const row of rows) {
    const teams = evening.games.find(({ id }) => id === row.id)?.teams ?? [];
    const players = teams.map((team) => team.map((id) => ({ id, name: name(id) })));
    recordGame(evening.id, row, players);
  }
}

async function totalsFor(evening: Evening, outline?: Outline): Promise<EveningTotals | undefined> {
  const game = gameAt(evening);
  const through = game === evening.games.at(-1) ? undefined : game?.id;
  return outline?.report?.stage === "over" ? eveningTotals(evening.id, through) : undefined;
}

/** With the book told of each retyped name. */
function namesFiled(evening: Evening): Evening {
  const retyped = evening.people.filter((person) => person.retyped);
  if (retyped.length) renamePlayers(evening.id, retyped);
  return { ...evening, people: evening.people.map(({ id, name }) => ({ id, name })) };
}

export class HostDesk {
  evening = newEvening();
  outline?: Outline;
  totals?: EveningTotals;
  refusal?: Refusal;
  unsaved = false;
  private readonly blank = this.evening;
  /** Stored text that the engine refused, which counts as no evening. */
  private rejected?: string | null;
  private jobs = 0;

  constructor(readonly redraw: () => void) {}

  get busy(): boolean {
    return this.jobs > 0;
  }

  get scene(): Scene | undefined {
    const [game, report] = [gameAt(this.evening), this.outline?.report];
    return game && report ? { game: named(this.evening, game), report } : undefined;
  }

  get finale(): Evening["finale"] {
    return this.evening.present.length ? undefined : this.evening.finale;
  }

  /** The games that stay when another starts. */
  get played(): Game[] {
    return this.evening.games.slice(0, this.outline?.played);
  }

  /** Takes up the stored evening and follows other tabs. Returns the way to stop. */
  open(): () => void {
    const evening = this.stored();
    this.evening = agreed(evening, bookOf(evening.id));
    const refresh = (): void => void this.refresh();
    refresh();
    const stops = [watchStored(KEY, refresh), watchBooks(refresh)];
    return () => {
      for (const stop of stops) stop();
    };
  }

  private stored(): Evening {
    return (readText(KEY) !== this.rejected && readStored(KEY, eveningSchema)) || this.blank;
  }

  private store(changed: Evening, booked = false): void {
    // While the list is on screen, a name may be only half typed.
    const filed = changed.at === "names" ? changed : namesFiled(changed);
    const evening = agreed(filed, bookOf(filed.id));
    // The warning comes once, and again after each game, rather than on every tap.
    const remind = !this.unsaved || booked;
    const rescue: BannerAction = ["导出", () => saveBackup(this.evening)];
    this.unsaved = !writeStored(KEY, evening, remind ? rescue : undefined);
    this.evening = evening;
    this.refusal = undefined;
  }

  work<T>(job: () => Promise<T>): Promise<T> {
    this.jobs++;
    this.redraw();
    return job().finally(() => {
      this.jobs--;
      this.redraw();
    });
  }

  refresh(): Promise<void> {
    return this.work(async () => {
      const evening = this.stored();
      const reply = evening.games.length ? await ask(evening) : undefined;
      const outline = reply?.ok ? reply : undefined;
      const totals = await totalsFor(evening, outline);
      if (basis(evening) !== basis(this.stored())) return this.refresh();
      const refused = reply?.ok === false ? reply.error : undefined;
      if (refused && !refused.stopped) {
        setAside(KEY, refused.message);
        this.rejected = readText(KEY);
      } else if (refused || this.refusal?.stopped) this.refusal = refused;
      const now = this.stored();
      this.evening = agreed({ ...now, games: judged(now.games, outline) }, bookOf(now.id));
      this.outline = outline;
      this.totals = totals;
    });
  }

  /** Whether another tab has moved on from `seen`. If so, this one catches up and says so. */
  overtaken(seen = this.evening): boolean {
    if (basis(this.stored()) === basis(seen)) return false;
    toast("另一个窗口刚记了一步。这里已同步，请核对后再点。");
    void this.refresh();
    return true;
  }

  /** For what no game depends on. */
  set(changes: Partial<Omit<Evening, "games" | "at">> & { at?: "names" | "teams" }): void {
    if (this.overtaken()) return;
    this.store({ ...this.stored(), games: this.evening.games, ...changes });
    this.redraw();
  }

  fileNames(): void {
    this.set({ people: namesFiled(this.stored()).people });
  }

  /** Shows the game at `at`, with `entry` added to it. */
  private async commit(games: Game[], at: number, entry?: Entry): Promise<void> {
    const old = games[at];
    if (this.busy || !old) return;
    const seen = this.evening;
    await this.work(async () => {
      const outline = await ask({ ...seen, games, at }, entry);
      if (this.overtaken(seen)) return;
      if (!outline.ok) {
        this.refusal = outline.error;
        return;
      }
      const game = entry ? { ...old, entries: [...old.entries, entry], undone: [] } : old;
      const changes = { games: judged(games.with(at, game), outline), at, aim: undefined };
      const evening = { ...this.stored(), ...changes };
      putRows(evening, outline);
      this.store(evening, outline.rows.length > 0);
      this.outline = outline;
      this.totals = await totalsFor(evening, outline);
    });
  }

  /** Writes these games' rows, whatever the book holds. */
  rebook(ids: string[]): Promise<void> {
    return this.work(async () => {
      const { evening } = this;
      const outline = await ask(evening, undefined, ids);
      if (!outline.ok) this.refusal = outline.error;
      if (!outline.ok || this.overtaken(evening)) return;
      putRows(evening, outline);
      this.store({ ...this.stored(), games: judged(evening.games, outline) }, true);
      await this.refresh();
    });
  }

  private async change(edit: (game: Game) => Partial<Game>, entry?: Entry): Promise<void> {
    const { games, at } = this.evening;
    const game = gameAt(this.evening);
    if (game) await this.commit(games.with(+at, { ...game, ...edit(game) }), +at, entry);
  }

  /** False if it was not taken. */
  readonly enter = async (entry: Entry): Promise<boolean> => {
    await this.change(() => ({}), entry);
    return gameAt(this.evening)?.entries.at(-1) === entry;
  };

  undo(): Promise<void> {
    return this.change(({ entries, undone }) => ({
      entries: entries.slice(0, -1),
      undone: [...undone, ...entries.slice(-1)],
    }));
  }

  redo(): Promise<void> {
    return this.change(({ entries, undone }) => ({
      entries: [...entries, ...undone.slice(-1)],
      undone: undone.slice(0, -1),
    }));
  }

  show(at: number): Promise<void> {
    return this.commit(this.evening.games, at);
  }

  start(seating: Seating): Promise<void> {
    const { played: games, evening } = this;
    const log = { first: [], entries: [], undone: [] };
    const game = { ...seating, id: newId(), sealed: evening.sealed, ...log };
    return this.commit([...games, game], games.length);
  }

  replace(evening: Evening): Promise<void> {
    this.store(evening);
    this.outline = undefined;
    return this.refresh();
  }
}
