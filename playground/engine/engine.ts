/** The page's side of the worker. A request waits out loading, failure and restart for its reply. */
import { appUrl, LANG, sharedUrl } from "../ui/links";
import type {
  Failure,
  FromWorker,
  GameName,
  Op,
  Outcome,
  Reply,
  Request,
  ToWorker,
} from "./protocol";

export type EngineState =
  | { name: "idle" | "ready" }
  | { name: "loading"; fraction: number }
  | { name: "failed"; cause: Failure; detail: string };

/** A worker that dies says nothing, so silence is the only sign. */
const SILENCE_MS = { loading: 45_000, calling: 15_000 };
const TICK_MS = 1000;
/** How long a call that nobody waits for may hold up the next page. A restart takes as long. */
const ABANDONED_MS = 2000;
/** The system may kill a worker through no fault of the request, so each gets a second try. */
const MAX_TRIES = 2;

interface Call {
  request: string;
  tries: number;
  /** None once its page is left. */
  resolve?: (reply: string) => void;
  /** It loads a game's code, which outlasts the page. */
  lasting: boolean;
}

function refusal(cause: Failure): string {
  const message =
    cause === "stalled"
      ? "这一步算得太久，已经停下。别的功能照常能用。"
      : "规则引擎算这一步时出了错，已经停下。别的功能照常能用。";
  const error = { code: "limit", message, stopped: true } as const;
  return JSON.stringify({ ok: false, error } satisfies Outcome<never>);
}

class Engine extends EventTarget {
  state: EngineState = { name: "idle" };
  private worker?: Worker;
  /** Python runs, and waits for no download. */
  private started = false;
  private game?: GameName;
  private warmed = new Set<GameName>();
  /** The worker gets one call at a time, so that a stall or a crash has a known culprit. */
  private running?: Call;
  private queue: Call[] = [];
  private watchdog?: ReturnType<typeof setInterval>;

  /** Ask the engine, starting it if need be. Never rejects: a refusal is `ok: false`. */
  readonly ask = async <O extends Op, G extends GameName = GameName>(
    request: Request<O, G>,
  ): Promise<Outcome<Reply<O, G>>> => JSON.parse(await this.send(request));

  /** Name the game of the page now shown, which `ready` then speaks of. */
  show(game: GameName | undefined): void {
    this.game = game;
    if (this.worker) this.start();
  }

  /** The page is being left. Its requests get no reply, so nothing that awaits them goes on. */
  abandon(): void {
    this.queue = this.queue.filter(({ lasting }) => lasting);
    if (!this.running?.resolve || this.running.lasting) return;
    this.running.resolve = undefined;
    this.watch();
  }

  start(): void {
    if (this.state.name === "failed") return;
    if (!this.worker) this.spawn("default");
    const { game } = this;
    if (!game || this.warmed.has(game)) return;
    if (this.started) this.enter({ name: "loading", fraction: 1 });
    this.warmed.add(game);
    void this.send({ op: "engine.load", game }, true);
  }

  retry(): void {
    if (this.state.name !== "failed") return;
    // A damaged file may have been cached.
    this.spawn(this.state.cause === "network" ? "default" : "reload");
    this.start();
  }

  private send(request: object, lasting = false): Promise<string> {
    if (this.state.name === "idle") this.start();
    return new Promise((resolve) => {
      const text = JSON.stringify({ lang: LANG, ...request });
      this.queue.push({ request: text, tries: 0, resolve, lasting });
      if (this.started && !this.running) this.runNext();
    });
  }

  private runNext(): void {
    this.running = this.queue.shift();
    if (this.running) {
      this.running.tries++;
      this.post({ type: "call", request: this.running.request });
    }
    this.watch();
  }

  private spawn(cache: RequestCache): void {
    this.enter({ name: "loading", fraction: 0 });
    // Of all that we use and do not supply, `findLast` came last.
    if (!globalThis.WebAssembly || !globalThis.Worker || !Array.prototype.findLast) {
      this.fail("unsupported", "");
      return;
    }
    this.worker = new Worker(appUrl("worker.js"));
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fail(this.started ? "crashed" : "network", event.message ?? "worker.js");
    };
    const touchPoints = navigator.maxTouchPoints;
    this.post({
      type: "start",
      runtime: sharedUrl("runtime/"),
      cache,
      game: this.game,
      touchPoints,
    });
    this.watch();
  }

  private post(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private receive(message: FromWorker): void {
    switch (message.type) {
      case "progress":
        this.started = false;
        this.enter({ name: "loading", fraction: message.fraction });
        this.watch();
        break;
      case "started":
        this.started = true;
        if (this.running) this.watch();
        else this.runNext();
        if (!this.running) this.enter({ name: "ready" });
        break;
      case "reply":
        this.running?.resolve?.(message.reply);
        this.runNext();
        if (this.state.name === "loading" && !this.loadsGame()) this.enter({ name: "ready" });
        break;
      case "failed":
        this.fail(message.cause, message.detail);
    }
  }

  private loadsGame(): boolean {
    return [this.running, ...this.queue].some((call) => call?.lasting);
  }

  /** Counts ticks rather than time, so that a phone asleep in a pocket is not taken for dead. */
  private watch(): void {
    clearInterval(this.watchdog);
    if (this.started && !this.running) return;
    let left = SILENCE_MS[this.started ? "calling" : "loading"];
    if (this.started && !this.running?.resolve) left = ABANDONED_MS;
    this.watchdog = setInterval(() => {
      if (!document.hidden) left -= TICK_MS;
      if (left <= 0) this.fail("stalled", "");
    }, TICK_MS);
  }

  private fail(cause: Failure, detail: string): void {
    const { running: call, started } = this;
    clearInterval(this.watchdog);
    // A reply already on its way must not be taken for the next worker's.
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = this.running = undefined;
    this.started = false;
    if (!call || !started) {
      // A call is not to blame for its download. A retry loads the game then on screen, no other.
      if (call?.resolve) this.queue.unshift({ ...call, tries: 0 });
      this.queue = this.queue.filter(({ lasting }) => !lasting);
      this.warmed.clear();
      this.enter({ name: "failed", cause, detail });
      return;
    }
    // The engine keeps nothing between calls, so a new worker can take over the waiting ones.
    if (call.resolve && call.tries < MAX_TRIES) this.queue.unshift(call);
    else call.resolve?.(refusal(cause));
    this.spawn("default");
  }

  private enter(state: EngineState): void {
    this.state = state;
    document.documentElement.dataset.engine = state.name;
    this.dispatchEvent(new Event("change"));
  }
}

export const engine = new Engine();
