/** The scorebook as the 打潜艇 host's console uses it. An evening's id is its book's id. */

import * as v from "valibot";
import { Journal } from "../../../book/journal";
import { byPlace, workOut } from "../../../book/ledger";
import { type Book, type Change, MAX_WORDS, newBook, type Row } from "../../../book/model";
import { personKnownAs } from "../../../book/people";
import type { Standing } from "../../../engine/types/match";
import { SUITS, type Suit } from "../../../ui/cards";
import { linkTo } from "../../../ui/url-state";
import type { Row as GameRow } from "../types";

/** A person's `id` is their `known_as` in the book. */
interface Player {
  id: string;
  name: string;
}

export interface EveningTotals {
  games: number;
  /** Best first, as are `people`. */
  teams: (Standing & { team: Suit })[];
  people: Standing[];
}

const carrySchema = v.object({ first: v.array(v.string()) });

function journalOf(evening: string): Journal {
  return new Journal("submarine", evening);
}

export function bookOf(evening: string): Book | undefined {
  return journalOf(evening).read()?.book;
}

/** Whether some of the book is only in this page's memory. */
export function isUnsaved(evening: string): boolean {
  return journalOf(evening).unsaved;
}

function printable(name: string): string {
  const plain = name.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, " ");
  return [...(plain.trim() || "?")].slice(0, MAX_WORDS).join("");
}

/** Stores a game at once, opening the evening's book if need be. The same id replaces its row. */
export function recordGame(evening: string, game: GameRow, teams: Player[][]): void {
  const { id, hand, ahead_of } = game;
  const journal = journalOf(evening);
  const kept = journal.read();
  const book = kept?.book ?? newBook("submarine", { seats: SUITS.length, teams: true }, evening);
  if (!kept) journal.begin(book);

  const old = book.rows.find((each) => each.id === id);
  // A correction is to the result: the row keeps its people as the book now has them.
  if (old && SUITS.every((_, seat) => !old.lineup[seat]?.length === !teams[seat])) {
    if (JSON.stringify(old.hand) === JSON.stringify(hand)) return;
    journal.record("主持台改了一局", [{ type: "put", row: { ...old, hand } }]);
    return;
  }
  const known = book.people.map((person) => person.known_as ?? person.name);
  const newcomers = teams.flat().filter((player) => !known.includes(player.id));
  known.push(...newcomers.map((player) => player.id));
  const lineup = SUITS.map((_, seat) => (teams[seat] ?? []).map((each) => known.indexOf(each.id)));
  const people = newcomers.map((each) => ({ name: printable(each.name), known_as: each.id }));
  const row: Row = { id, type: "hand", lineup, hand };
  const changes: Change[] = [
    { type: "join", people },
    { type: "put", row, ahead_of: ahead_of ?? undefined },
  ];
  if (!old && !ahead_of) changes.push({ type: "set", fields: { lineup, closed: false } });
  journal.record("主持台记了一局", changes);
}

/** Gives those of `players` who are in the book their new names. */
export function renamePlayers(evening: string, players: readonly Player[]): void {
  const book = bookOf(evening);
  const changes = players.flatMap((player): Change[] => {
    const [person, name] = [book && personKnownAs(book, player.id), printable(player.name)];
    if (person === undefined || book?.people[person]?.name === name) return [];
    return [{ type: "rename", person, name }];
  });
  if (changes.length) journalOf(evening).record("主持台改了名字", changes);
}

/** Calls back when another tab changes a 打潜艇 book. Returns the way to stop. */
export function watchBooks(changed: () => void): () => void {
  return Journal.watch("submarine", changed);
}

export function bookUrl(evening: string): string {
  return linkTo("submarine/score/", evening, "book");
}

/** The teams to fire first after the book's last row, which may be a 改先手. */
export async function firstInBook(book: Book): Promise<string[] | undefined> {
  const ledger = await workOut(book);
  return ledger.ok ? v.parse(carrySchema, ledger.next.carry).first : undefined;
}

/**
 * With any edits made in the book, and with `through` only as far as that game's row. Undefined if
 * the evening has no book that can be read, or no such row.
 */
export async function eveningTotals(
  evening: string,
  through?: string,
): Promise<EveningTotals | undefined> {
  const book = bookOf(evening);
  const end = through ? book?.rows.findIndex(({ id }) => id === through) : book?.rows.length;
  if (!book || end === undefined || end < 0) return undefined;
  const ledger = await workOut({ ...book, rows: book.rows.slice(0, end + 1) });
  if (!ledger.ok) return undefined;
  return {
    games: ledger.hands,
    teams: byPlace(ledger.columns).map((each) => ({ ...each, team: SUITS[each.key] as Suit })),
    people: byPlace(ledger.people),
  };
}
