// @vitest-environment happy-dom
import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import {
  type Backup,
  gather,
  parseBackup,
  plan,
  restore,
} from "../../playground/backup/everything";
import { Journal } from "../../playground/book/journal";
import { readShelf } from "../../playground/ui/house-rules";

vi.mock("lit", async (actual) => ({ ...(await actual<object>()), isServer: false }));

const SAMPLE = readFileSync("tests/samples/everything-1.json", "utf8");
const sample = (): Backup => parseBackup(SAMPLE) as Backup;
const store = (key: string, value: unknown): void =>
  localStorage.setItem(`kaizhuo:${key}`, JSON.stringify(value));
const stored = (key: string): unknown => JSON.parse(localStorage.getItem(`kaizhuo:${key}`) ?? "0");
const rowCounts = (): number[] =>
  Journal.latestFirst("sandayi")
    .map(({ kept }) => kept?.book.rows.length ?? 0)
    .sort();

function addRow(id: string): void {
  const [{ book }] = sample().books as [Backup["books"][number]];
  const row = { ...(book.rows[0] as (typeof book.rows)[number]), id };
  new Journal(book.game, book.id).record("记一局", [{ type: "put", row }]);
}

beforeEach(() => localStorage.clear());

test("an empty browser gets everything, and a second restoring adds nothing", () => {
  restore(sample(), false);
  const { books, stored } = gather();
  expect(books.map(({ book }) => book)).toEqual(sample().books.map(({ book }) => book));
  expect(stored).toEqual(sample().stored);
  expect(new Set(plan(sample()).map(({ fate }) => fate))).toEqual(new Set(["have"]));
});

test("an older copy of a book changes nothing, and a later one takes its place", () => {
  restore(sample(), false);
  addRow("later");
  restore(sample(), false);
  expect(rowCounts()).toEqual([3]);
  const later = gather();
  for (const each of later.books) each.time += 60_000;
  localStorage.clear();
  restore(sample(), false);
  restore(later, false);
  expect(rowCounts()).toEqual([3]);
});

test("a book changed on both phones is kept twice, however often it is restored", () => {
  restore(sample(), false);
  addRow("there");
  const there = gather();
  localStorage.clear();
  restore(sample(), false);
  addRow("here");
  addRow("here-too");
  restore(there, false);
  restore(there, false);
  expect(rowCounts()).toEqual([3, 4]);
});

test("lists are joined, and the rules in use here stay in use", () => {
  store("house-rules:sandayi", { format: 1, saved: [{ name: "老张家", rules: {} }], active: null });
  store("rosters", { format: 1, rosters: [["甲", "乙"]] });
  store("same-people", { format: 1, same: [["阿明", "陈明"]] });
  restore(sample(), false);
  expect(readShelf("sandayi").saved.map(({ name }) => name)).toEqual(["老张家 (2)", "老张家"]);
  expect(readShelf("sandayi").active).toBe(null);
  expect(stored("rosters")).toMatchObject({ rosters: { length: 2 } });
  expect(Object.fromEntries((stored("same-people") as { same: string[][] }).same)).toEqual({
    阿明: "陈明",
    明仔: "陈明",
  });
});

test("a table that is here is replaced only when asked, and then with its hands", () => {
  const backup = { ...sample(), stored: { "table:mahjong": 1, "hand:table:mahjong:b:1": 1 } };
  store("table:mahjong", 2);
  store("hand:table:mahjong:a:1", 2);
  restore(backup, false);
  expect(gather().stored).toEqual({ "table:mahjong": 2, "hand:table:mahjong:a:1": 2 });
  restore(backup, true);
  expect(gather().stored).toEqual(backup.stored);
});

test("what cannot be read is still in the file", () => {
  localStorage.setItem("kaizhuo:host", "{oops");
  expect(gather().damaged).toEqual({ host: "{oops" });
});

test.each([
  [`\ufeff\r\n${SAMPLE.replaceAll("\n", "\r\n")}\u200b\u3000`, undefined],
  ["", "空的"],
  [SAMPLE.slice(0, 200), "不完整"],
  ["名字,总分", "不是"],
  ["null", "不是"],
  [JSON.stringify(sample().books[0]?.book), "一本记分簿"],
  [JSON.stringify({ ...sample(), format: 2 }), "来自新版"],
  [SAMPLE.replace('"evening"', '"a:b"'), "books.0.book"],
])("text %# is read, or its fault named", (text, fault) => {
  const read = parseBackup(text);
  if (fault) expect(read).toContain(fault);
  else expect(read).toEqual(sample());
});
