/** A table's match as a scorebook of the same id. */
import * as v from "valibot";
import type { GameName, Outcome, Reply } from "../engine/protocol";
import { openPage } from "../ui/page";
import { linkTo } from "../ui/url-state";
import { Journal } from "./journal";
import { bookSchema, type Change, namedForToday } from "./model";

/** A book opened earlier gains the hands played since, and keeps its edits. Returns any trouble. */
export async function openMatch(
  game: GameName,
  teams: boolean,
  fetchBook: (title: string, date: string) => Promise<Outcome<Reply<"table.book">>>,
): Promise<string | undefined> {
  const { title, date } = namedForToday(teams);
  const reply = await fetchBook(title, date);
  if (!reply.ok) return reply.error.message;
  const book = v.parse(bookSchema, reply.book);
  const journal = new Journal(game, book.id);
  const kept = journal.read()?.book;
  const ids = kept?.rows.map(({ id }) => id) ?? [];
  const since = book.rows.slice(book.rows.findLastIndex(({ id }) => ids.includes(id)) + 1);
  if (!kept) journal.begin(book);
  else if (since.length)
    journal.record(
      "补上牌桌的新局",
      since.map((row): Change => ({ type: "put", row })),
    );
  openPage(linkTo(`${game}/score/`, book.id, "book"));
  return undefined;
}
