// @vitest-environment happy-dom
import { readdirSync, readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";

let store: typeof import("../../playground/ui/store");
let leave: typeof import("../../playground/ui/leave");
let disk: Map<string, string>;
let full: boolean;
const reload = vi.fn();

function tap(label: string): void {
  const buttons = [...document.querySelectorAll<HTMLElement>("dialog button")];
  const found = buttons.find((each) => each.textContent?.trim() === label);
  expect(found, label).toBeDefined();
  found?.click();
}

beforeEach(async () => {
  vi.resetModules();
  reload.mockClear();
  document.body.replaceChildren();
  [disk, full] = [new Map(), true];
  vi.stubGlobal("location", { reload });
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => disk.get(key) ?? null,
    removeItem: (key: string) => disk.delete(key),
    setItem(key: string, text: string): void {
      if (full) throw new Error("full");
      disk.set(key, text);
    },
  });
  store = await import("../../playground/ui/store");
  leave = await import("../../playground/ui/leave");
});

test.each([
  ["先留下", 0, 0],
  ["导出主持台", 0, 1],
  ["仍然继续", 1, 0],
])("over unsaved data it asks, and heeds %s", async (answer, reloads, rescues) => {
  const [rescue, first] = [vi.fn(), vi.fn()];
  store.writeStored("host", 1, ["导出", rescue]);
  store.writeStored("host", 2);
  const left = leave.leavePage(undefined, first);
  tap(answer);
  if (rescues) tap("关闭");
  expect(await left).toBe(reloads === 1);
  expect([reload, first, rescue].map((each) => each.mock.calls.length)).toEqual([
    reloads,
    reloads,
    rescues,
  ]);
});

test("once there is room it stores everything and goes without asking", async () => {
  store.writeStored("host", 1);
  store.writeStored("book:a", 1, undefined, () => {
    for (const key of ["book:a", "book:b"]) store.writeStored(key, 2);
  });
  full = false;
  expect(await leave.reloadPage()).toBe(true);
  expect([...disk.values()]).toEqual(["1", "2", "2"]);
});

test("storing again does not overwrite what another tab has stored since", () => {
  store.writeStored("host", 1);
  full = false;
  disk.set("kaizhuo:host", "9");
  expect(store.storeAgain()).toHaveLength(1);
  expect(disk.get("kaizhuo:host")).toBe("9");
});

test("a preference, or something since removed, is not worth asking about", () => {
  store.writePreference("speed", 1);
  store.writeStored("table:mahjong", 1);
  store.removeStored("table:mahjong");
  expect(store.storeAgain()).toEqual([]);
});

test("the warning stays until the last thing is stored", () => {
  store.writeStored("host", 1);
  store.writeStored("table:mahjong", 1);
  full = false;
  store.writeStored("host", 1);
  expect(document.body.textContent).toContain("存储满了");
  store.writeStored("table:mahjong", 1);
  expect(document.body.textContent).not.toContain("存储满了");
});

test("a copy that could not be kept is not said to be", () => {
  disk.set("kaizhuo:host", "{");
  store.setAside("host", "内容损坏");
  expect(document.body.textContent).toContain("留不下副本");
  expect(store.storeAgain()).toHaveLength(1);
});

test("nothing else loads a page", () => {
  const loading = /location\.(reload|assign|replace)\(|location(\.href|\.search)? = /;
  const files = readdirSync("playground", { recursive: true, encoding: "utf8" }).filter(
    (name) => name.endsWith(".ts") && loading.test(readFileSync(`playground/${name}`, "utf8")),
  );
  expect(files.map((name) => name.split(/[\\/]/).at(-1)).sort()).toEqual([
    "leave.ts",
    "not-found.ts",
  ]);
});
