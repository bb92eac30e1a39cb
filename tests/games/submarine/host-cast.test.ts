// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { Journal } from "../../../playground/book/journal";
import type { Change } from "../../../playground/book/model";
import { bookOf, recordGame, renamePlayers } from "../../../playground/games/submarine/host/book";
import { agreed, namer, relisted } from "../../../playground/games/submarine/host/cast";
import { type Evening, newEvening } from "../../../playground/games/submarine/host/evening";

const hand = { out: { S: null, H: 1 }, cheated: [] };

function record(evening: Evening, id: string, teams: string[][], result = hand): Evening {
  const players = teams.map((team) => team.map((id) => ({ id, name: namer(evening)(id) })));
  recordGame(evening.id, { id, hand: result, ahead_of: null }, players);
  const game = { id, teams, waiting: [], sealed: false, first: [], entries: [], undone: [] };
  return { ...evening, games: [...evening.games, game] };
}

function afterOneGame(): Evening {
  const evening = { ...newEvening(), present: ["阿明", "小红", "老王", "美玲"] };
  return record(evening, "g1", [evening.present.slice(0, 2), evening.present.slice(2)]);
}

function list(evening: Evening, names: string[], ids: (string | undefined)[]): Evening {
  const book = bookOf(evening.id);
  return agreed({ ...evening, ...relisted(evening, book, names, ids) }, book);
}

function inBook(evening: Evening, change: Change): Evening {
  new Journal("submarine", evening.id).record("改", [change]);
  return agreed(evening, bookOf(evening.id));
}

const shown = (evening: Evening): string[] => evening.present.map(namer(evening));

test("a retyped name is the same person, and a newcomer under the old name is not", () => {
  let evening = list(afterOneGame(), ["王阿明", "阿明"], ["阿明", undefined]);
  renamePlayers(evening.id, evening.people);
  evening = record(evening, "g2", [evening.present.slice(0, 1), evening.present.slice(1)]);
  const book = bookOf(evening.id);
  expect(book?.people.map(({ name }) => name)).toEqual(["王阿明", "小红", "老王", "美玲", "阿明"]);
  expect(book?.rows[1]?.lineup).toEqual([[0], [4], [], []]);
});

test("someone who left comes back as themselves, under either name", () => {
  const renamed = inBook(afterOneGame(), { type: "rename", person: 0, name: "王阿明" });
  expect(shown(renamed)[0]).toBe("王阿明");
  for (const name of ["阿明", "王阿明"]) {
    const back = list(list(renamed, [], []), [name], [undefined]);
    expect([back.present, shown(back)]).toEqual([["阿明"], ["王阿明"]]);
  }
});

test("people merged in the book have one place on the list and one in later rows", () => {
  let evening = record(afterOneGame(), "g2", [["明哥"], ["老王"]]);
  evening = { ...evening, present: ["明哥", "阿明", "老王"], host: "阿明" };
  evening = inBook(evening, { type: "merge", person: 4, into: 0 });
  expect([shown(evening), evening.host]).toEqual([["阿明", "老王"], "明哥"]);
  record(evening, "g3", [["明哥"], ["老王"]]);
  expect(bookOf(evening.id)?.rows[2]?.lineup).toEqual([[0], [2], [], []]);
});

test("a corrected result does not bring back someone removed in the book", () => {
  const evening = inBook(afterOneGame(), { type: "dismiss", person: 1 });
  const corrected = { ...hand, out: { S: null, H: 2 } };
  record(evening, "g1", evening.games[0]?.teams ?? [], corrected);
  expect(bookOf(evening.id)?.rows).toEqual([
    { id: "g1", type: "hand", lineup: [[0], [2, 3], [], []], hand: corrected },
  ]);
});
