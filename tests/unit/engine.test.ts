// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { FromWorker, ToWorker } from "../../playground/engine/protocol";

let engine: typeof import("../../playground/engine/engine").engine;
/** The ops that each worker was given. */
let workers: string[][];
let online: boolean;

/** It hangs on `hang`, crashes on `crash`, and takes a second over `slow`. For `fetch` it downloads, slowly. */
class FakeWorker {
  onmessage?: (event: { data: FromWorker }) => void;
  private readonly ops: string[] = [];

  constructor() {
    workers.push(this.ops);
  }

  postMessage(message: ToWorker): void {
    const say = (data: FromWorker, wait = 10) => setTimeout(() => this.onmessage?.({ data }), wait);
    if (message.type === "start") return void say({ type: "started" });
    const { op } = JSON.parse(message.request);
    this.ops.push(op);
    const reply = JSON.stringify({ ok: true, op });
    if (op === "fetch") {
      for (let step = 0; step < 20; step++)
        say({ type: "progress", fraction: step / 20 }, step * 40_000);
      if (online) say({ type: "started" }, 800_000);
      say(
        online ? { type: "reply", reply } : { type: "failed", cause: "network", detail: "" },
        800_000,
      );
    } else if (op === "crash") say({ type: "failed", cause: "crashed", detail: "" });
    else if (op !== "hang") say({ type: "reply", reply }, op === "slow" ? 1000 : 10);
  }

  terminate(): void {}
}

function ask(op: string) {
  const answered = vi.fn();
  void engine.ask({ op } as never).then(answered);
  return answered;
}

beforeEach(async () => {
  workers = [];
  online = true;
  vi.resetModules();
  vi.stubGlobal("Worker", FakeWorker);
  ({ engine } = await import("../../playground/engine/engine"));
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

test.each([
  ["hang", "算得太久"],
  ["crash", "出了错"],
])("a request that makes the worker %s is refused, and the rest go on", async (op, cause) => {
  const [before, culprit, after] = [ask("before"), ask(op), ask("after")];
  await vi.advanceTimersByTimeAsync(600_000);
  const error = { code: "limit", message: expect.stringContaining(cause), stopped: true };
  expect(culprit).toHaveBeenCalledWith({ ok: false, error });
  expect(before).toHaveBeenCalledWith({ ok: true, op: "before" });
  expect(after).toHaveBeenCalledWith({ ok: true, op: "after" });
  expect(workers).toEqual([["before", op], [op], ["after"]]);
  expect(engine.state.name).toBe("ready");
});

test.each([
  ["hang", [["hang"], ["next"]]],
  ["slow", [["slow", "next"]]],
])("a page left during %s does not hold up the next", async (op, given) => {
  const left = [ask(op), ask("queued")];
  await vi.advanceTimersByTimeAsync(100);
  engine.abandon();
  const next = ask("next");
  await vi.advanceTimersByTimeAsync(2100);
  expect(next).toHaveBeenCalledWith({ ok: true, op: "next" });
  for (const answered of left) expect(answered).not.toHaveBeenCalled();
  expect(workers).toEqual(given);
});

test("a game's code still loads when the page that asked for it is left", async () => {
  engine.show("mahjong");
  engine.start();
  engine.abandon();
  await vi.advanceTimersByTimeAsync(100);
  expect(workers).toEqual([["engine.load"]]);
  expect(engine.state.name).toBe("ready");
});

test("a download that is slow but moving is never given up", async () => {
  const answered = ask("fetch");
  await vi.advanceTimersByTimeAsync(790_000);
  expect(engine.state.name).toBe("loading");
  await vi.advanceTimersByTimeAsync(20_000);
  expect(answered).toHaveBeenCalledWith({ ok: true, op: "fetch" });
  expect(workers).toEqual([["fetch"]]);
  expect(engine.state.name).toBe("ready");
});

test("a call whose download breaks waits for a retry, however often", async () => {
  online = false;
  const answered = ask("fetch");
  for (let tries = 1; tries <= 3; tries++) {
    await vi.advanceTimersByTimeAsync(810_000);
    expect(engine.state).toMatchObject({ name: "failed", cause: "network" });
    online = tries === 3;
    engine.retry();
  }
  expect(answered).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(810_000);
  expect(answered).toHaveBeenCalledWith({ ok: true, op: "fetch" });
});
