/** Choosing a trump suit, and the order that it puts the trumps in. */
import { html } from "lit";
import * as v from "valibot";
import { card, SUITS } from "../ui/cards";
import { choice } from "../ui/controls";
import { suitLabel } from "./faces";

export const TRUMPS = [...SUITS, "NT"] as const;
export const trumpSchema = v.picklist(TRUMPS);
export type Trump = v.InferOutput<typeof trumpSchema>;

export function trumpChoice(
  trumps: readonly Trump[],
  trump: Trump,
  change: (trump: Trump) => void,
): unknown {
  const options = trumps.map((value) => ({ value, label: suitLabel(value) }));
  return html`<div class="sdy-trumps">${choice("主", options, trump, change)}</div>`;
}

/** From the top. Cards on one step are equal. */
export function ladder(steps: readonly string[][]): unknown {
  return html`<ol class="sdy-ladder" aria-label="主牌，从大到小">
    ${steps.map((step) => html`<li>${step.map((code) => card(code))}</li>`)}
  </ol>`;
}
