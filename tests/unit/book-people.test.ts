// @vitest-environment happy-dom
import { beforeEach, expect, test } from "vitest";
import { Journal } from "../../playground/book/journal";
import { type Book, type Lineup, newBook, type Row } from "../../playground/book/model";
import {
  dismissalProblem,
  isPresent,
  mergeProblem,
  personCalled,
  personKnownAs,
} from "../../playground/book/people";

const journal = new Journal("submarine", "evening");
const names = ["阿明", "小红", "老王", "王阿明", "Amy"];
const hand = (id: string, lineup: Lineup): Row => ({ id, type: "hand", lineup });
const first: Book = {
  ...newBook("submarine", { seats: 4, teams: true }, "evening"),
  people: names.map((name, at) => ({ name, known_as: `id${at}` })),
  lineup: [[3, 4], [1], [], []],
  rows: [
    hand("a", [[0, 4], [1], [], []]),
    { id: "b", type: "adjust", lineup: [[], [], [], []], people: [[0, 2]] },
    hand("c", [[3], [1, 2], [], []]),
  ],
};
const book = (): Book => journal.read()?.book as Book;
const undo = (): void => journal.cancel(journal.read()?.undo ?? expect.unreachable());

beforeEach(() => {
  journal.discard();
  journal.begin(first);
});

test("a merged person's rows pass on, and they answer to every id, until it is undone", () => {
  journal.record("合并", [{ type: "merge", person: 0, into: 3 }]);
  journal.record("记下", [{ type: "put", row: hand("d", [[0], [1], [], []]) }]);
  expect(book().rows.map(({ lineup }) => lineup[0])).toEqual([[3, 4], [], [3], [3]]);
  expect(book().rows[1]?.people).toEqual([[3, 2]]);
  expect(book().format).toBe(2);

  journal.record("合并", [{ type: "merge", person: 3, into: 4 }]);
  expect(["id0", "id3", "id4"].map((id) => personKnownAs(book(), id))).toEqual([4, 4, 4]);
  expect(book().lineup[0]).toEqual([4]);
  for (const _ of "123") undo();
  expect(book()).toEqual(first);
});

test("only an entry that needs format 2 is written in it", () => {
  journal.record("加人", [{ type: "join", people: [{ name: "志强" }] }]);
  journal.record("删除", [{ type: "dismiss", person: 5 }]);
  const entries = journal.raw().split("\n");
  expect(entries.map((entry) => JSON.parse(entry).format)).toEqual([1, 1, 2]);
});

test("someone removed leaves their teams, and returns when a row names them", () => {
  journal.record("删除", [{ type: "dismiss", person: 2 }]);
  expect(book().rows[2]?.lineup[1]).toEqual([1]);
  expect(book().people.filter(isPresent)).toHaveLength(4);
  journal.record("记下", [{ type: "put", row: hand("d", [[2], [1], [], []]) }]);
  expect(book().people.filter(isPresent)).toHaveLength(5);
});

test("undoing 加人 takes them off the list and shifts nobody's index", () => {
  journal.record("加人", [{ type: "join", people: [{ name: "志强" }] }]);
  undo();
  expect(book().people.map(isPresent)).toEqual([...names.map(() => true), false]);
  expect(personCalled(book(), names, "志强")).toBeUndefined();
});

test("what would change another's score is refused by its row", () => {
  expect(mergeProblem(first, 0, 3, true)).toBeUndefined();
  expect(mergeProblem(first, 2, 3, true)).toContain("第 2 局");
  expect(dismissalProblem(first, 4, true)).toBeUndefined();
  expect(dismissalProblem(first, 1, true)).toContain("第 1 局");
  expect(dismissalProblem(first, 0, true)).toContain("调整");
});

test("a name finds its person however it is spaced, and after a renaming or a merge", () => {
  journal.record("加人", [{ type: "join", people: [{ name: "志强" }] }]);
  journal.record("改名字", [{ type: "rename", person: 5, name: "强哥" }]);
  journal.record("合并", [{ type: "merge", person: 0, into: 3 }]);
  const asked = ["小 红", "ＡＭＹ", "志强", "阿明", "美玲"];
  expect(asked.map((name) => personCalled(book(), [], name))).toEqual([1, 4, 5, 3, undefined]);
});
