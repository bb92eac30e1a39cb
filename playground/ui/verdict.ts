/** The engine's verdicts, each with a link to its rule. */
import { html, nothing, type TemplateResult } from "lit";
import type { GameName, Refusal, Step } from "../engine/protocol";
import { ruleUrl } from "./links";

export function ruleLink(game: GameName, rule: string, label = "规则"): TemplateResult {
  return html`<a class="kz-rule" href=${ruleUrl(game, rule)}>${label}</a>`;
}

export function steps(game: GameName, lines: readonly Step[]): TemplateResult {
  return html`<ol class="kz-steps">
    ${lines.map((step) => html`<li><span>${step.text}</span>${ruleLink(game, step.rule)}</li>`)}
  </ol>`;
}

export function problem(words: unknown): TemplateResult {
  return html`<p class="kz-problem" role="alert">${words}</p>`;
}

export function refusal(game: GameName, error: Pick<Refusal, "message" | "rule">): TemplateResult {
  return problem(
    html`<span>${error.message}</span>${error.rule ? ruleLink(game, error.rule) : nothing}`,
  );
}

/** A gain or a loss, with its sign. */
export function signed(points: number): TemplateResult {
  const text = points > 0 ? `+${points}` : points < 0 ? `−${-points}` : "0";
  return html`<b class="kz-signed" data-sign=${Math.sign(points)}>${text}</b>`;
}
