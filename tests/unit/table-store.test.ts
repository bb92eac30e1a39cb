// @vitest-environment happy-dom
import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { readReplay } from "../../playground/learn/replay-link";
import { optionsOf, readSettings, writeSettings } from "../../playground/table/settings";
import { Shelf } from "../../playground/table/shelf";

const MAHJONG = { game: "mahjong", seconds: 20 } as const;
const shelf = new Shelf("mahjong");

function sample(name: string) {
  return JSON.parse(readFileSync(`tests/samples/${name}.json`, "utf8"));
}

function store(key: string, value: unknown): void {
  localStorage.setItem(`kaizhuo:${key}`, JSON.stringify(value));
}

function stored(key: string): unknown {
  return JSON.parse(localStorage.getItem(`kaizhuo:${key}`) ?? "null");
}

beforeEach(() => localStorage.clear());

test("a finished hand is kept as its sample is, and a review finds it by its number", async () => {
  const table = sample("table-mahjong-2");
  const { format, ...hand } = sample("hand-mahjong-1");
  const later = { ...hand, names: [..."一二三四"] };
  shelf.write(table, hand);
  shelf.write({ ...table, finished: 2 }, later);
  expect(stored(`hand:table:mahjong:${table.id}:1`)).toEqual({ format, ...hand });
  expect((await readReplay("mahjong", "table-1")).value).toEqual(hand);
  expect((await readReplay("mahjong", "table")).value).toEqual(later);
  expect((await readReplay("mahjong", "table-3")).problem).toContain("没有打完的一局");
});

test("a table of format 1 is its own hand, and has no record against bots", () => {
  store("table:mahjong", sample("table-mahjong-1"));
  expect(shelf.read()).toMatchObject({ format: 1, finished: 0, career: [] });
  expect(shelf.handKey()).toBe("table:mahjong");
});

test("clearing one shelf leaves the others' tables and hands", () => {
  const others = [new Shelf("mahjong", "branch"), new Shelf("sandayi")];
  for (const each of [shelf, ...others])
    each.write(sample("table-mahjong-2"), sample("hand-mahjong-1"));
  shelf.clear();
  const left = others.flatMap((each) => [each.key, each.handKey()]).map((key) => `kaizhuo:${key}`);
  expect(Object.keys(localStorage).sort()).toEqual(left.sort());
});

test("a table of a later format is set aside", () => {
  store("table:mahjong", { format: 3 });
  expect(shelf.read()).toBeUndefined();
  expect(stored("unreadable:table:mahjong")).toEqual({ format: 3 });
});

test("with no settings a game has its own clock, and the pace that was once stored alone", () => {
  store("speed:sandayi", "fast");
  expect(optionsOf(readSettings(MAHJONG))).toEqual({ seconds: 20, pace: "normal" });
  expect(optionsOf(readSettings({ game: "sandayi" }))).toEqual({ seconds: 0, pace: "fast" });
});

test.each([
  [false, "normal"],
  [true, "fast"],
])("settings of format 1 open whole, with brisk %s as the pace %s", (brisk, pace) => {
  const { brisk: _, ...rest } = sample("settings-mahjong-1");
  store("settings:mahjong", { ...rest, brisk });
  expect(readSettings(MAHJONG)).toEqual({ ...rest, format: 2, pace });
});

test("settings of format 2 are read and written as their sample is, and outrank the old pace", () => {
  const settings = sample("settings-mahjong-2");
  store("speed:mahjong", "instant");
  writeSettings(MAHJONG, settings);
  expect([stored("settings:mahjong"), readSettings(MAHJONG)]).toEqual([settings, settings]);
});

test("damaged settings are set aside for the usual ones", () => {
  const damaged = { ...sample("settings-mahjong-2"), music: 99 };
  store("settings:mahjong", damaged);
  expect(readSettings(MAHJONG)).toMatchObject({ music: 0, seconds: 20 });
  expect(stored("unreadable:settings:mahjong")).toEqual(damaged);
});
