/** A book as it is stored, and the changes that can be made to it (docs/dev/scorebooks.md). */
import * as v from "valibot";
import type { GameName } from "../engine/protocol";
import {
  dismissed,
  merged,
  mergedLineup,
  mergedRow,
  peopleIn,
  recalled,
  withPeople,
} from "./people";

/** The longest title, name or note that the engine takes. */
export const MAX_WORDS = 40;

export const fieldsSchema = v.record(v.string(), v.unknown());
export type Fields = v.InferOutput<typeof fieldsSchema>;

/** Who is in each seat or team, as indexes into the book's people. */
export const lineupSchema = v.array(v.array(v.number()));
export type Lineup = v.InferOutput<typeof lineupSchema>;

/** Only what the page relies on. The rest of a row is the engine's to check. */
const rowSchema = v.looseObject({
  id: v.string(),
  type: v.picklist(["hand", "forfeit", "adjust", "reset"]),
  lineup: lineupSchema,
});
export type Row = v.InferOutput<typeof rowSchema>;

const personSchema = v.object({
  name: v.string(),
  known_as: v.nullish(v.string()),
  // A book that the engine made has null here.
  merged_into: v.pipe(
    v.nullish(v.number()),
    v.transform((into) => into ?? undefined),
  ),
  removed: v.optional(v.boolean()),
});
export type Person = v.InferOutput<typeof personSchema>;

const settingsSchema = v.object({
  title: v.string(),
  date: v.string(),
  rules: fieldsSchema,
  setup: v.nullish(fieldsSchema),
  lineup: lineupSchema,
  closed: v.optional(v.boolean()),
});

export const formatSchema = v.picklist([1, 2]);

export const bookSchema = v.object({
  format: formatSchema,
  game: v.custom<GameName>((game) => typeof game === "string"),
  id: v.string(),
  ...settingsSchema.entries,
  people: v.array(personSchema),
  rows: v.array(rowSchema),
});
export type Book = v.InferOutput<typeof bookSchema>;

export const changeSchema = v.variant("type", [
  /** Replaces the row with its id. A new one goes ahead of the row named, or else last. */
  v.object({ type: v.literal("put"), row: rowSchema, ahead_of: v.optional(v.string()) }),
  v.object({ type: v.literal("remove"), id: v.string() }),
  v.object({ type: v.literal("join"), people: v.array(personSchema) }),
  v.object({ type: v.literal("rename"), person: v.number(), name: v.string() }),
  /** Ask `mergeProblem` or `dismissalProblem` first. */
  v.object({ type: v.literal("merge"), person: v.number(), into: v.number() }),
  v.object({ type: v.literal("dismiss"), person: v.number() }),
  v.object({ type: v.literal("set"), fields: v.partial(settingsSchema) }),
]);
export type Change = v.InferOutput<typeof changeSchema>;

export function changed(book: Book, change: Change): Book {
  const { rows, people } = book;
  switch (change.type) {
    case "put": {
      const row = mergedRow(book, change.row);
      const whole = recalled(book, peopleIn(row));
      const old = rows.findIndex(({ id }) => id === row.id);
      if (old >= 0) return { ...whole, rows: rows.with(old, row) };
      const next = rows.findIndex(({ id }) => id === change.ahead_of);
      return { ...whole, rows: rows.toSpliced(next < 0 ? rows.length : next, 0, row) };
    }
    case "remove":
      return { ...book, rows: rows.filter(({ id }) => id !== change.id) };
    case "join":
      return withPeople(book, [...people, ...change.people]);
    case "rename": {
      const renamed = (person: Person, index: number): Person =>
        index === change.person
          ? { ...person, name: change.name, known_as: person.known_as ?? person.name }
          : person;
      return { ...book, people: people.map(renamed) };
    }
    case "merge":
      return merged(book, change.person, change.into);
    case "dismiss":
      return dismissed(book, change.person);
    case "set": {
      const lineup = mergedLineup(book, change.fields.lineup ?? book.lineup);
      return { ...recalled(book, lineup.flat()), ...change.fields, lineup };
    }
  }
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** What a game's keeper says of its seats. In a game of teams, `seats` is the most there may be. */
export interface Seats {
  seats: number;
  teams: boolean;
}

/** In the device's own time. */
export function isoDate(day: Date): string {
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export function namedForToday(teams: boolean): Pick<Book, "title" | "date"> {
  const now = new Date();
  return {
    title: `周${"日一二三四五六"[now.getDay()]}${teams ? "聚会" : "牌局"}`,
    date: isoDate(now),
  };
}

export function newBook(game: GameName, { seats, teams }: Seats, id = newId()): Book {
  return {
    format: 1,
    game,
    id,
    ...namedForToday(teams),
    rules: {},
    people: [],
    lineup: Array.from({ length: seats }, () => []),
    rows: [],
  };
}

export function handCount(book: Book): number {
  return book.rows.filter(({ type }) => type === "hand").length;
}
