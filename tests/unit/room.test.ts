// @vitest-environment happy-dom
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { readCode } from "../../playground/room/code";
import { readPass } from "../../playground/room/passes";
import { Socket } from "../../playground/room/socket";

test.each([
  "123456",
  " 123 456\n",
  "１２３　４５６",
  "123-456",
  "1 2 3 4 5 6",
  "\u200b123\u200b456",
  "房号：123456。8 点开打",
  "来玩三打一，房号 123 456\nhttp://192.168.1.20:8000/join/?room=123456",
])("a code typed as %j", (typed) => {
  expect(readCode(typed)).toBe("123456");
});

test.each(["", "12345", "1234567", "123456 还是 654321"])("%j is no code", (typed) => {
  expect(readCode(typed)).toBeUndefined();
});

test("a stored token of format 1 still opens", () => {
  localStorage.setItem("kaizhuo:room:123456", readFileSync("tests/samples/pass-1.json", "utf8"));
  expect(readPass("123456")).toMatchObject({ game: "mahjong", token: "sample", named: true });
});

describe("a socket", () => {
  let made: FakeSocket[];
  let socket: Socket<{ type: string }>;

  class FakeSocket {
    static OPEN = 1;
    readyState = 1;
    sent: object[] = [];
    onmessage?: ((event: { data: string }) => void) | null;
    onclose?: (() => void) | null;

    constructor() {
      made.push(this);
    }

    send(text: string): void {
      this.sent.push(JSON.parse(text));
    }

    close(): void {
      this.readyState = 3;
    }
  }

  const say = (type: string): void => made.at(-1)?.onmessage?.({ data: JSON.stringify({ type }) });

  beforeEach(() => {
    vi.useFakeTimers();
    vi.stubGlobal("WebSocket", FakeSocket);
    made = [];
    socket = new Socket("ws://room", { opened() {}, heard() {}, lost() {} });
  });

  afterEach(() => {
    socket.close();
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  test("that never connects is given up for another", () => {
    vi.advanceTimersByTime(9000);
    expect(made.map((each) => each.readyState)).toEqual([3, 1]);
  });

  test("that stays open but falls silent is replaced", () => {
    say("welcome");
    vi.advanceTimersByTime(14_000);
    expect(made.map((each) => each.readyState)).toEqual([3, 1]);
  });

  test("on a slow line is kept, and reports how slow", () => {
    say("welcome");
    vi.advanceTimersByTime(11_000);
    say("frame");
    vi.advanceTimersByTime(6000);
    say("pong");
    vi.advanceTimersByTime(5000);
    expect(made).toHaveLength(1);
    expect(made[0]?.sent).toEqual([{ type: "ping" }, { type: "ping", ms: 12_000 }]);
  });

  test("is fresh whenever the page is shown again, until it is closed", () => {
    say("welcome");
    document.dispatchEvent(new Event("visibilitychange"));
    expect(made.map((each) => each.readyState)).toEqual([3, 1]);
    socket.close();
    document.dispatchEvent(new Event("visibilitychange"));
    vi.advanceTimersByTime(60_000);
    expect(made.map((each) => each.readyState)).toEqual([3, 3]);
  });
});
