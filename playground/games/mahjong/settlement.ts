/** How a hand ended, with each seat where it sits. */
import { html, nothing } from "lit";
import { ruleLink, signed } from "../../ui/verdict";
import { dealerMark, windMark } from "./seats";
import { tileGroups } from "./tiles";
import type { Result, View } from "./view";
import { handName, sideOf } from "./wording";

export interface SettlementOptions {
  view: View;
  names: readonly string[];
  /** The seat at the bottom when the view is an onlooker's. */
  bottom?: number;
  /** Drawn under it, or beside it on a wide table. */
  actions?: unknown;
}

function title({ outcome: { winner, discarder } }: Result, names: readonly string[]): string {
  if (winner === null) return "流局";
  return `${names[winner]}${discarder === null ? "自摸" : "胡牌"}`;
}

function patterns({ outcome: { score } }: Result): unknown {
  if (!score) return html`<p>牌摸完了，<br />没有人胡。</p>${ruleLink("mahjong", "exhausted")}`;
  const total = score.items.reduce((sum, { tai }) => sum + tai, 0);
  return html`<ul>
      ${score.items.map(({ label, tai, rule }) => html`<li>${ruleLink("mahjong", rule, label)}<span>${tai} 台</span></li>`)}
    </ul>
    <p class="mj-total">${total > score.tai ? "满台" : "共"} <b>${score.tai}</b> 台</p>`;
}

/** Lies over the board: put both in an element of class `mj-stage`. */
export function settlement({ view, names, bottom, actions }: SettlementOptions): unknown {
  const { result } = view;
  if (!result) return nothing;
  const { winner, discarder, score, tile } = result.outcome;
  const seats = result.payments.map((points, seat) => {
    const role =
      seat === winner ? (discarder === null ? "自摸" : "胡") : seat === discarder && "放枪";
    const counted = seat === view.match.dealer && points !== 0;
    const dealerTai = counted ? html`<span>+${view.standing.dealer_tai} 台</span>` : nothing;
    return html`<div class="mj-share" data-side=${sideOf(seat, view.seat ?? bottom ?? 0)} ?data-winner=${seat === winner}>
      <span class="mj-tags">${role ? html`<span>${role}</span>` : nothing}${dealerMark(view, seat)}${dealerTai}</span>
      <p>${windMark(view, seat)}<span class="mj-name">${names[seat]}</span></p>
      ${signed(points)}
      ${result.next.balances ? html`<small>剩 ${result.next.balances[seat]}</small>` : nothing}
    </div>`;
  });
  return html`<section class="kz-felt mj-overlay mj-settlement" aria-label="结算">
    <div class="kz-felt mj-reckoning">
      <h2 tabindex="-1">${title(result, names)}<small>${handName(view.standing)}</small></h2>
      <div class="mj-winning">${score ? tileGroups(score.groups, tile) : nothing}</div>
      <div class="mj-patterns">${patterns(result)}</div>
      ${seats}
    </div>
    <div class="mj-after">${actions}</div>
  </section>`;
}
