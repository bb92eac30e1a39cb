// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LocalLink } from "../../playground/table/local-link";
import { Shelf } from "../../playground/table/shelf";

const engine = vi.hoisted(() => ({ ask: vi.fn() }));
vi.mock("../../playground/engine/engine", () => ({ engine }));

interface Table {
  format: number;
  id: string;
  /** The commands that it has obeyed. */
  done: string[];
  career?: unknown;
  botDue?: boolean;
  wake?: number;
}
interface Asked {
  op: string;
  table: Table;
  command: { type: string };
  now: number;
  career?: unknown;
}

const KEY = "kaizhuo:table:mahjong";
const REPLY_MS = 10;
const THINKING_MS = 100;
const OPTIONS = { seconds: 0, pace: "normal" } as const;
const FRESH = { op: "table.open" as const, people: [], rules: {}, setup: {}, options: OPTIONS };
const CAREER = [{ level: 1, hands: 3, wins: 1 }];

let link: LocalLink<"mahjong">;
/** What was stored as each frame was handed over. */
let drawn: string[][];
/** By op. */
let refusals: Record<string, string>;

function turnOf(table: Table): object {
  const bot = table.botDue ? { person: 1, ask: table.done.length, view: {} } : null;
  const frame = { view: { moves: table.done.filter((type) => type === "act") } };
  return { ok: true, table, kept: null, frame, now: 0, bot, wake: table.wake ?? null };
}

/** A table that notes each command, and each tick that was due. */
function replyTo({ op, table, command, now, career }: Asked): object {
  const code = refusals[op];
  if (code) return { ok: false, error: { code, message: "不行" } };
  if (op === "game.bot") return { ok: true, action: {} };
  if (op === "table.open") return turnOf({ format: 2, id: "new", done: [], career });
  const { type } = command;
  if (now === 0 || (type === "tick" && now < (table.wake ?? Number.POSITIVE_INFINITY)))
    return turnOf(table);
  const over = { act: { botDue: false }, tick: { wake: undefined } }[type];
  return turnOf({ ...table, ...over, done: [...table.done, type] });
}

function stored(): Table {
  return JSON.parse(localStorage.getItem(KEY) ?? "null");
}

function store(more: Partial<Table> = {}): void {
  localStorage.setItem(KEY, JSON.stringify({ format: 2, id: "old", done: [], ...more }));
}

function asked(op: string): number {
  return engine.ask.mock.calls.filter(([request]) => request.op === op).length;
}

const pass = (milliseconds = 1000) => vi.advanceTimersByTimeAsync(milliseconds);

async function resume(more: Partial<Table> = {}): Promise<void> {
  store(more);
  void link.resume(OPTIONS);
  await pass(REPLY_MS + 1);
}

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
  [drawn, refusals] = [[], {}];
  engine.ask.mockReset().mockImplementation(async (request: Asked) => {
    const wait = request.op === "game.bot" ? THINKING_MS : REPLY_MS;
    await new Promise((resolve) => setTimeout(resolve, wait));
    return replyTo(request);
  });
  link = new LocalLink("mahjong", new Shelf("mahjong"), (frame) => {
    if (frame) drawn.push(stored().done);
  });
});
afterEach(() => {
  link.close();
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test("a command is stored before it is drawn, and a second tap meanwhile is dropped", async () => {
  await resume();
  void link.send({ type: "go_on" });
  void link.send({ type: "go_on" });
  expect(link.busy).toBe(true);
  await pass();
  expect(drawn).toEqual([[], ["go_on"]]);
  expect(link.busy).toBe(false);
});

test("a setting that is changed while a command is on its way still reaches the table", async () => {
  await resume();
  void link.send({ type: "go_on" });
  void link.send({ type: "adjust", options: OPTIONS });
  await pass();
  expect(stored().done).toEqual(["go_on", "adjust"]);
});

test("a refusal changes nothing, and lasts until the next command", async () => {
  await resume();
  refusals["table.run"] = "illegal";
  void link.send({ type: "go_on" });
  await pass();
  expect([link.refusal?.code, stored().done]).toEqual(["illegal", []]);
  refusals = {};
  void link.send({ type: "go_on" });
  await pass();
  expect([link.refusal, stored().done]).toEqual([undefined, ["go_on"]]);
});

test("an unchanged view stays the same object, so a board keeps what is picked", async () => {
  await resume();
  const view = link.frame?.view;
  void link.send({ type: "go_on" });
  await pass();
  expect(link.frame?.view).toBe(view);
});

test("a command for a table that another tab has moved on is dropped", async () => {
  await resume();
  void link.send({ type: "go_on" });
  store({ done: ["act"] });
  await pass();
  expect(drawn).toEqual([[], ["act"]]);
  expect(stored().done).toEqual(["act"]);
});

test.each([new StorageEvent("storage", { key: KEY }), new Event("pageshow")])(
  "it follows another tab on $type, and closes when the table is gone",
  async (event) => {
    await resume();
    store({ done: ["act"] });
    dispatchEvent(event);
    await pass();
    expect(link.frame?.view).toEqual({ moves: ["act"] });
    localStorage.clear();
    dispatchEvent(event);
    await pass();
    expect([link.frame, stored()]).toEqual([undefined, null]);
  },
);

test("a bot that is due is asked once, and its answer is played", async () => {
  await resume({ botDue: true });
  await pass(5000);
  expect([asked("game.bot"), stored().done]).toEqual([1, ["act"]]);
});

test("a bot's answer to an ask that has gone is dropped", async () => {
  await resume({ botDue: true });
  store({ done: ["undo"] });
  dispatchEvent(new StorageEvent("storage", { key: KEY }));
  await pass();
  expect(stored().done).toEqual(["undo"]);
});

test("a bot that fails is tried again only after a person does something", async () => {
  refusals["game.bot"] = "limit";
  await resume({ botDue: true });
  await pass(5000);
  expect([asked("game.bot"), link.refusal?.code]).toEqual([1, "limit"]);
  refusals = {};
  void link.send({ type: "go_on" });
  await pass();
  expect(stored().done).toEqual(["go_on", "act"]);
});

test("the table is woken when its time is up, not counting a pause", async () => {
  await resume({ wake: 3000 });
  await pass(2000);
  link.paused = true;
  await pass(60_000);
  link.paused = false;
  await pass(800);
  expect(stored().done).toEqual([]);
  await pass(400);
  expect(stored().done).toEqual(["tick"]);
});

test("a hidden tab plays no bot and lets no time run out", async () => {
  const hidden = vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  await resume({ botDue: true, wake: 3000 });
  await pass(60_000);
  expect(stored().done).toEqual([]);
  hidden.mockReturnValue(false);
  await pass(4000);
  expect(stored().done).toEqual(["act", "tick"]);
});

test("a closed link leaves its table alone", async () => {
  await resume({ botDue: true, wake: 500 });
  link.close();
  await pass(5000);
  expect([link.frame, stored().done]).toEqual([undefined, []]);
});

test.each([
  ["bad_request", true],
  ["limit", false],
])("a stored table refused as %s stays, and is set aside: %s", async (code, aside) => {
  refusals["table.run"] = code;
  await resume();
  expect([link.frame, stored().id]).toEqual([undefined, "old"]);
  expect(localStorage.getItem("kaizhuo:unreadable:table:mahjong") !== null).toBe(aside);
});

test.each([
  [false, { id: "old" }, "{}"],
  [true, { id: "new", career: CAREER }, null],
])("a table begun elsewhere while Python loads is replaced only if agreed: %s", async (...row) => {
  const [agreed, table, hand] = row;
  const handKey = "kaizhuo:hand:table:mahjong:old:1";
  void link.open(FRESH, async () => agreed);
  await pass(1);
  store({ career: CAREER });
  localStorage.setItem(handKey, "{}");
  await pass();
  expect(stored()).toMatchObject(table);
  expect(localStorage.getItem(handKey)).toBe(hand);
});
