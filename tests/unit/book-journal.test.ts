// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { Journal } from "../../playground/book/journal";
import { newBook, type Row } from "../../playground/book/model";

const disk: Record<string, string> = Object.create({
  getItem: (key: string) => disk[key] ?? null,
  setItem: (key: string, text: string) => Object.assign(disk, { [key]: text }),
  removeItem: (key: string) => delete disk[key],
});
vi.stubGlobal("localStorage", disk);

test("a long journal is folded without changing the book, and can still be undone", () => {
  const journal = new Journal("sandayi", "evening");
  journal.begin(newBook("sandayi", { seats: 4, teams: false }, journal.id));
  const undo = (): void => journal.cancel(journal.read()?.undo ?? expect.unreachable());
  const rows = Array.from({ length: 100 }, (_, at): Row => {
    return { id: `r${at}`, type: "hand", lineup: [[0], [1], [2], [3]], hand: { bid: at } };
  });
  for (const row of rows) {
    journal.record("记下", [{ type: "put", row }]);
    if (row === rows[0]) undo();
  }
  expect(Object.keys(disk).length).toBeLessThan(80);
  expect(journal.read()?.book.rows).toEqual(rows.slice(1));
  undo();
  expect(journal.read()?.book.rows).toEqual(rows.slice(1, -1));
});
