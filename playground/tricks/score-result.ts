/** A hand's score, as the calculator and the table's settlement both show it. */

import { html, type TemplateResult } from "lit";
import type { Score } from "../engine/types/tricks";

/** The defenders' points as a bar, with a notch at the line. */
export function meter(points: number, line: number): TemplateResult {
  const full = Math.max(points, line * 1.25, 1);
  return html`<span class="sdy-meter" style="--taken:${points / full};--line:${line / full}"></span>`;
}

export function againstLine({ total, line }: Score): TemplateResult {
  return html`<div class="sdy-against">
    <span>闲家共 <b>${total}</b> 分</span><span>分数线 <b>${line}</b></span>${meter(total, line)}
  </div>`;
}
