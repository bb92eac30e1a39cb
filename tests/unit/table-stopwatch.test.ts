// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Stopwatch } from "../../playground/table/stopwatch";

let stopwatch: Stopwatch;

function after(milliseconds: number): number {
  vi.advanceTimersByTime(milliseconds);
  return stopwatch.now;
}

beforeEach(() => {
  vi.useFakeTimers();
  stopwatch = new Stopwatch();
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test("it runs on from the table's own time", () => {
  vi.advanceTimersByTime(700);
  stopwatch.set(5000);
  expect([after(200), after(300)]).toEqual([5200, 5500]);
});

test("an hour asleep counts as a second", () => {
  expect(after(3_600_000)).toBe(1000);
});

test.each<[string, (on: boolean) => unknown]>([
  ["paused", (on) => Object.assign(stopwatch, { paused: on })],
  ["hidden", (on) => vi.spyOn(document, "hidden", "get").mockReturnValue(on)],
  ["under a sheet", (on) => Object.assign(document.body, { innerHTML: on ? "<dialog open>" : "" })],
])("it stands still while %s", (_, stop) => {
  stop(true);
  expect(after(400)).toBe(0);
  stop(false);
  expect(after(200)).toBe(200);
});
