/** The player's own cards, picked by tap, by a sweep of the finger or by keyboard. */
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { face, markedName } from "./faces";
import { rowLengths } from "./rows";
import type { View } from "./view";

/** Cards to a row, and rows to spread over. All are written out, and hand.css chooses. */
const LAYOUTS = {
  narrow: { capacity: 14, room: 0 },
  tall: { capacity: 14, room: 3 },
  medium: { capacity: 25, room: 0 },
  wide: { capacity: 33, room: 0 },
};
const SWEEP_PIXELS = 8;

interface Held {
  /** Tells a card from its twin. */
  key: string;
  code: string;
  suit: string;
}

interface Sweep {
  x: number;
  from: number;
  /** Set once the finger has moved. */
  to?: number;
}

function keysOf(codes: readonly string[]): string[] {
  return codes.map((code, index) => `${code}.${index - codes.indexOf(code)}`);
}

function layout(view: View): { hand: string; cards: string[] } {
  const cards: string[] = [];
  let hand = "";
  for (const [name, { capacity, room }] of Object.entries(LAYOUTS)) {
    const lengths = rowLengths(view.hand, capacity, room);
    hand += `--${name}-rows:${lengths.length};--${name}-gaps:${Math.max(2, ...lengths) - 1};`;
    let index = 0;
    lengths.forEach((length, row) => {
      for (let column = 0; column < length; column++, index++) {
        const place = `--${name}-x:${column - (length - 1) / 2};--${name}-y:${lengths.length - 1 - row};`;
        cards[index] = (cards[index] ?? `--index:${index};`) + place;
      }
    });
  }
  return { hand, cards };
}

export class Hand {
  private held: Held[] = [];
  private picked = new Set<string>();
  private focused = 0;
  private sweep?: Sweep;
  private swept = false;

  constructor(private readonly changed: () => void) {}

  get cards(): string[] {
    return this.held.filter(({ key }) => this.picked.has(key)).map(({ code }) => code);
  }

  /** What is picked outlasts the others' turns, but not a change of the cards held. */
  hold(view: View): void {
    const held = view.hand.flatMap(({ suit, cards }) =>
      keysOf(cards).map((key, index) => ({ key, code: cards[index] ?? "", suit })),
    );
    if (JSON.stringify(held) !== JSON.stringify(this.held)) this.picked.clear();
    this.held = held;
    this.focused = Math.max(0, Math.min(this.focused, held.length - 1));
  }

  pick(codes: readonly string[]): void {
    this.picked = new Set(keysOf(codes.toSorted()));
  }

  private tap(index: number, view: View): void {
    const { key, code } = this.held[index] as Held;
    const [other, ...more] = this.cards;
    // Where one card is due, a tap changes the choice, unless it may be the start of a bomb.
    const follows = view.task?.count === 1 && !more.length && other?.slice(1) !== code.slice(1);
    const single = view.singles_only ? !this.picked.has(key) : follows;
    if (single && view.phase === "play") this.picked.clear();
    if (!this.picked.delete(key)) this.picked.add(key);
    this.focused = index;
    this.changed();
  }

  private inSweep(index: number): boolean {
    const { from = 0, to } = this.sweep ?? {};
    return to !== undefined && Math.min(from, to) <= index && index <= Math.max(from, to);
  }

  /** A sweep keeps to the row in which it began, however the finger wanders. */
  private move(event: PointerEvent): void {
    const { sweep } = this;
    if (!sweep || !event.buttons) return;
    if (sweep.to === undefined && Math.abs(event.clientX - sweep.x) < SWEEP_PIXELS) return;
    const hand = event.currentTarget as HTMLElement;
    const boxes = [...hand.children].map((each) => each.getBoundingClientRect());
    const top = boxes[sweep.from]?.top ?? 0;
    const inRow = (box: DOMRect): boolean => Math.abs(box.top - top) < box.height / 3;
    const under = boxes.findLastIndex((box) => inRow(box) && box.left <= event.clientX);
    const to = under < 0 ? boxes.findIndex(inRow) : under;
    if (to === (sweep.to ?? sweep.from)) return;
    sweep.to = to;
    hand.setPointerCapture(event.pointerId);
    this.changed();
  }

  private release(keep: boolean): void {
    const keys = this.held.filter((_, index) => keep && this.inSweep(index)).map(({ key }) => key);
    const lower = keys.every((key) => this.picked.has(key));
    for (const key of keys) this.picked[lower ? "delete" : "add"](key);
    this.swept = this.sweep?.to !== undefined;
    this.sweep = undefined;
    if (this.swept) this.changed();
  }

  private key(event: KeyboardEvent, index: number, confirm?: () => void): void {
    const { key, suit } = this.held[index] as Held;
    const startOf = (wanted?: string): number =>
      this.held.findIndex((each) => each.suit === wanted);
    const target = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      ArrowUp: startOf(this.held[index - 1]?.suit),
      ArrowDown: this.held.findLastIndex((each) => each.suit === suit) + 1,
      Home: 0,
      End: this.held.length - 1,
    }[event.key];
    if (target !== undefined) {
      const next = (event.currentTarget as Element).parentElement?.children[target];
      if (next instanceof HTMLElement) {
        this.focused = target;
        next.focus();
      }
    } else if (event.key === "Escape") this.picked.clear();
    else if (event.key === "Enter" && confirm && this.picked.has(key)) confirm();
    else return;
    event.preventDefault();
    this.changed();
  }

  /** `confirm` gives the picked cards, when that is what the player has to do. */
  render(view: View, confirm?: () => void): unknown {
    const places = layout(view);
    const fresh = keysOf(view.picked_up);
    const drawn = ({ key, code }: Held, index: number): unknown => {
      const idle = Boolean(confirm) && !view.task?.usable.includes(code);
      return html`<button
        type="button"
        class="sdy-held"
        style=${places.cards[index]}
        tabindex=${index === this.focused ? 0 : -1}
        aria-label=${markedName(code, view) + (fresh.includes(key) ? "，来自底牌" : "")}
        aria-pressed=${this.picked.has(key)}
        ?data-idle=${idle}
        ?data-swept=${this.inSweep(index)}
        @pointerdown=${(event: PointerEvent) => {
          if (!view.singles_only || view.phase === "bury")
            this.sweep = { x: event.clientX, from: index };
          this.swept = false;
        }}
        @click=${(event: MouseEvent) => (this.swept && event.detail) || this.tap(index, view)}
        @keydown=${(event: KeyboardEvent) => this.key(event, index, confirm)}
      >${face(code, view)}${fresh.includes(key) ? html`<i class="sdy-fresh"></i>` : nothing}</button>`;
    };
    return html`<div
      class="sdy-hand"
      data-repeat
      role="toolbar"
      aria-label="你的手牌，${this.held.length} 张。方向键移动，空格选牌，回车确定"
      style=${places.hand}
      ?data-dealing=${view.phase === "bid"}
      @pointermove=${(event: PointerEvent) => this.move(event)}
      @pointerup=${() => this.release(true)}
      @pointercancel=${() => this.release(false)}
    >${repeat(this.held, ({ key }) => key, drawn)}</div>`;
  }
}
