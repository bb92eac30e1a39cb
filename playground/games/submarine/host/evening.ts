/** An evening as it is stored and backed up (docs/dev/host.md). The engine judges its entries. */

import * as v from "valibot";
import { newId } from "../../../book/model";
import type { Request } from "../../../engine/protocol";
import { SUITS, type Suit } from "../../../ui/cards";
import { unpack } from "../../../ui/url-state";
import type { Boat } from "../teams";
import type { GameGiven } from "../types";

export const FORMAT = 2;

const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const words = v.array(v.string());
const entry = v.looseObject({ type: v.string() });
const seatingSchema = v.object({
  teams: v.pipe(
    v.array(words),
    v.minLength(1),
    v.maxLength(SUITS.length),
    v.check((teams) => teams.every((team) => team.length === teams[0]?.length)),
    v.check((teams) => new Set(teams.flat()).size === teams.flat().length),
  ),
  waiting: words,
});

const gameSchema = v.object({
  ...seatingSchema.entries,
  id,
  sealed: v.boolean(),
  /** The teams that the game before gave the first shot to. */
  first: words,
  entries: v.array(entry),
  /** What undo took back, the latest last. */
  undone: v.array(entry),
  /** The last one announced. The engine works it out for a game of format 1. */
  result: v.nullish(
    v.object({ out: v.record(v.string(), v.nullable(v.number())), cheated: words }),
  ),
  reopened: v.optional(v.boolean()),
});

const personSchema = v.object({
  id: v.string(),
  name: v.string(),
  /** Until the book has been told the name. */
  retyped: v.optional(v.boolean()),
});

const finaleSchema = v.object({
  games: v.number(),
  teams: v.array(
    v.object({
      suit: v.string(),
      name: v.string(),
      crew: words,
      place: v.number(),
      total: v.number(),
    }),
  ),
  awards: v.array(v.object({ title: v.string(), names: words, reason: v.string() })),
});

/** Format 1 knew people by their names, which become their ids. */
function upgraded(stored: Record<string, unknown>): Record<string, unknown> {
  return stored.format === 1 ? { ...stored, format: 2, people: [], present: stored.names } : stored;
}

export const eveningSchema = v.pipe(
  v.looseObject({}),
  v.transform(upgraded),
  v.object({
    format: v.literal(FORMAT),
    id,
    people: v.array(personSchema),
    /** Ids, as in `host` and every seating. One with no entry in `people` is its own name. */
    present: words,
    /** Null for a host who is not on the list. */
    host: v.nullable(v.string()),
    /** Whether the host takes turns like anyone else. Unless set, a listed host does when sealed. */
    host_joins: v.optional(v.boolean()),
    /** The podium of the evening before, until this one has people. */
    finale: v.optional(finaleSchema),
    /** The next game's, as is `sealed`. */
    seating: v.optional(seatingSchema),
    sealed: v.boolean(),
    games: v.array(gameSchema),
    /** What is on screen: a step of the set-up, or a game by its index. */
    at: v.union([v.picklist(["names", "teams"]), v.pipe(v.number(), v.integer(), v.minValue(0))]),
    /** A card that has been called and not yet answered. */
    aim: v.optional(v.object({ team: v.picklist(SUITS), rank: v.string() })),
    voice: v.boolean(),
    mirror: v.boolean(),
  }),
  v.check(({ at, games }) => typeof at === "string" || at < games.length),
);

export type Evening = v.InferOutput<typeof eveningSchema>;
export type Game = v.InferOutput<typeof gameSchema>;
export type Person = v.InferOutput<typeof personSchema>;
export type Seating = v.InferOutput<typeof seatingSchema>;
export type Entry = v.InferOutput<typeof entry>;

export function newEvening(): Evening {
  const settings = { sealed: false, voice: false, mirror: false };
  return {
    format: FORMAT,
    id: newId(),
    people: [],
    present: [],
    host: null,
    games: [],
    at: "names",
    ...settings,
  };
}

export function gameAt({ games, at }: Evening): Game | undefined {
  return typeof at === "number" ? games[at] : undefined;
}

export function seated({ teams, waiting }: Seating): string[] {
  return [...teams.flat(), ...waiting];
}

export function shapeOf({ teams }: Seating): { teams: number; size: number } {
  return { teams: teams.length, size: teams[0]?.length ?? 0 };
}

export function nameOf({ teams }: Seating, { team, number }: Boat): string {
  return teams[SUITS.indexOf(team as Suit)]?.[number - 1] ?? "";
}

type EntryGiven = NonNullable<Request<"host.game">["entry"]>;

/** Sealed ranks are stored packed, so that nobody reads them at a glance in a backup. */
function unsealed(entry: Entry): EntryGiven {
  const { ranks } = entry;
  const open = typeof ranks === "string" ? { ...entry, ranks: unpack(ranks, words).value } : entry;
  // A backup may hold anything, for the engine to refuse.
  return open as EntryGiven;
}

export function gameRequest(game: Game): Request<"host.game"> {
  const { sealed, first, entries } = game;
  return { op: "host.game", rules: shapeOf(game), sealed, first, entries: entries.map(unsealed) };
}

export function gameGiven(game: Game): GameGiven {
  const { id, sealed, first, result, reopened } = game;
  const entries = game.entries.map(unsealed);
  return { id, rules: shapeOf(game), sealed, first, entries, result, reopened };
}

export function eveningRequest({ games, at }: Evening, added?: Entry): Request<"host.evening"> {
  const brief = (game: Game, index: number): GameGiven =>
    gameGiven(index === at || !game.result ? game : { ...game, entries: [] });
  const shown = typeof at === "number" ? at : null;
  return {
    op: "host.evening",
    games: games.map(brief),
    at: shown,
    entry: added && unsealed(added),
  };
}
