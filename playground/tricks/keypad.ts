/** Entering cards by tapping: a suit, then its ranks. */
import { html } from "lit";
import { card, cardName, RANKS, SUIT_NAMES, SUITS, type Suit, suitSign } from "../ui/cards";
import { chip } from "../ui/controls";

export interface Keys {
  suit: Suit;
  /** Ranks that the game never deals. */
  absent?: readonly string[];
  setSuit(suit: Suit): void;
  add(code: string): void;
  removeLast(): void;
}

const JOKERS = ["LJ", "BJ"];
/** As a hand is read, with A and 2 at the top. */
const RISING_RANKS = [...RANKS.slice(2), ...RANKS.slice(0, 2)];

export function keypad({ suit, absent = [], setSuit, add, removeLast }: Keys): unknown {
  const key = (code: string, label: unknown): unknown =>
    html`<button type="button" class="sdy-key" data-card=${code} aria-label="加一张${cardName(code)}" @click=${() => add(code)}>${label}</button>`;
  return html`<div class="sdy-keypad" data-repeat role="group" aria-label="点牌">
    <div>
      ${SUITS.map((each) => chip(suitSign(each), each === suit, () => setSuit(each), SUIT_NAMES[each]))}
      ${JOKERS.map((code) => key(code, cardName(code)))}
    </div>
    <div>
      ${RISING_RANKS.filter((rank) => !absent.includes(rank)).map((rank) => key(suit + rank, card(suit + rank)))}
      <button type="button" class="kz-button" aria-label="删掉最后一张" @click=${removeLast}>删</button>
    </div>
  </div>`;
}
