/** The hands of 猜拳, drawn because not every device has a font with their emoji. */
import { html, svg, type TemplateResult } from "lit";
import type { Throw } from "./types";

export type Hand = Throw["hand"];

export const HAND_NAMES: Record<Hand, string> = { rock: "石头", scissors: "剪刀", paper: "布" };

type Finger = [tip: number, lean: number];
const FOLDED: Finger = [18, 0];
// biome-ignore format: one hand a line, from the forefinger on
const FINGERS: Record<Hand, Finger[]> = {
  rock: [FOLDED, FOLDED, FOLDED, FOLDED],
  scissors: [[4, -14], [3, 10], FOLDED, FOLDED],
  paper: [[5, -6], [2, -1], [4, 4], [10, 10]],
};

function finger([tip, lean]: Finger, at: number): TemplateResult {
  const x = 12 + 7 * at;
  return svg`<rect x=${x} y=${tip} width="7" height=${31 - tip} rx="3.5" transform="rotate(${lean} ${x + 3.5} 28)"/>`;
}

export function handSign(hand: Hand): TemplateResult {
  // An open palm covers the roots of its fingers; a closed one lies behind them.
  const open = svg`${FINGERS[hand].map(finger)}
    <path d="M12 25v7l-4-6a3.5 3.5 0 0 0-6 4l9 12q3 4 9 4h9q11 0 11-12v-9"/>`;
  const closed = svg`<path d="M12 25v9q0 12 11 12h6q11 0 11-12v-9z"/>${FINGERS[hand].map(finger)}
    <path d="M14 42q-6-5-5-11 0-3 4-3h11a3.5 3.5 0 0 1 0 7h-6"/>`;
  return html`<svg class="kz-hand-sign" viewBox="0 0 48 48" aria-hidden="true">${hand === "paper" ? open : closed}</svg>`;
}
