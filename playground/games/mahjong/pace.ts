/** The pauses that let an eye follow the table. The engine itself never waits. */
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { without } from "./tiles";
import type { View } from "./view";

export type Pause = "deal" | "discard" | "ending";

const PAUSE_MS = { deal: 2200, discard: 850, ending: 1500 };
const THINKING_MS = 550;
const BRISK = 0.45;

/**
 * The table as it stood when the last discard had just been made.
 * Every discard is shown so, or the wait for an answer would tell that someone could claim it.
 */
function atDiscard(view: View, before: View | undefined): View {
  const discard = view.discards.at(-1);
  const last = view.history.at(-1);
  const drawer = last?.type === "draw" ? last.seat : undefined;
  const seats = view.seats.map((seat, at) =>
    at === drawer
      ? {
          ...seat,
          count: seat.count - 1,
          tiles: seat.tiles && without(seat.tiles, view.own?.drawn ?? ""),
        }
      : seat,
  );
  const waits = drawer === view.seat ? before?.own?.waits : view.own?.waits;
  return {
    ...view,
    seats,
    wall: before?.wall ?? view.wall,
    left: before?.left ?? view.left,
    history: drawer === undefined ? view.history : view.history.slice(0, -1),
    active: discard?.seat ?? null,
    offered: discard?.tile ?? null,
    own: view.own && { ...view.own, drawn: null, waits: waits ?? [] },
    result: null,
  };
}

function discardCount(view: View): number {
  return view.history.filter(({ type }) => type === "discard").length;
}

export class Pace implements ReactiveController {
  pause?: Pause;
  brisk = false;
  private view?: View;
  private before?: View;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.reset();
  }

  /** What to draw now. */
  get shown(): View | undefined {
    return this.view && this.pause === "discard" ? atDiscard(this.view, this.before) : this.view;
  }

  /** A claim is answered within its discard's pause. */
  botDelay(view: View): number {
    return this.scaled((this.pause ? PAUSE_MS[this.pause] : 0) + (view.offered ? 0 : THINKING_MS));
  }

  reset(): void {
    clearTimeout(this.timer);
    this.view = this.before = this.pause = undefined;
  }

  follow(view: View): void {
    const previous = this.view;
    this.view = view;
    if (!previous || (previous.result && !view.result)) {
      if (view.history.length === 1) this.hold("deal");
    } else if (discardCount(view) > discardCount(previous)) {
      this.before = previous;
      this.hold("discard");
    } else if (view.result && !previous.result) this.hold("ending");
  }

  private scaled(milliseconds: number): number {
    return milliseconds * (this.brisk ? BRISK : 1);
  }

  private hold(pause: Pause): void {
    clearTimeout(this.timer);
    this.pause = pause;
    this.timer = setTimeout(() => this.end(), this.scaled(PAUSE_MS[pause]));
  }

  private end(): void {
    this.pause = undefined;
    this.host.requestUpdate();
  }
}
