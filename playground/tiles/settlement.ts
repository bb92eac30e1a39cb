/** How a hand ended, with each seat where it sits. */

import { html, nothing } from "lit";
import type { Result } from "../engine/types/tiles";
import type { Settled } from "../table/kit";
import { button } from "../ui/controls";
import { openSheet } from "../ui/sheet";
import { ruleLink, signed, steps } from "../ui/verdict";
import { dealerMark, windMark } from "./seats";
import { tileGroups } from "./tiles";
import type { TileGame } from "./variant";
import { handName, sideOf } from "./wording";

function title({ outcome: { winner, discarder } }: Result, names: readonly string[]): string {
  if (winner === null) return "流局";
  return `${names[winner]}${discarder === null ? "自摸" : "胡牌"}`;
}

function patterns(game: TileGame, { outcome: { score } }: Result): unknown {
  if (!score) return html`<p>牌摸完了，<br />没有人胡。</p>${ruleLink(game, "exhausted")}`;
  const total = score.items.reduce((sum, { tai }) => sum + tai, 0);
  return html`<ul>
      ${score.items.map(({ label, tai, rule }) => html`<li>${ruleLink(game, rule, label)}<span>${tai} 台</span></li>`)}
    </ul>
    <p class="mj-total">${total > score.tai ? "满台" : "共"} <b>${score.tai}</b> 台</p>`;
}

export function settlement({ view, places, facing }: Settled<TileGame>): unknown {
  const names = places.map(({ name }) => name);
  const { result } = view;
  if (!result) return nothing;
  const { winner, discarder, score, tile } = result.outcome;
  const seats = result.payments.map((points, seat) => {
    const role =
      seat === winner ? (discarder === null ? "自摸" : "胡") : seat === discarder && "放枪";
    const left = view.seats[seat]?.points ?? null;
    const counted = seat === view.match.dealer && points !== 0 && view.standing.dealer_tai > 0;
    const dealerTai = counted ? html`<span>+${view.standing.dealer_tai} 台</span>` : nothing;
    return html`<div class="mj-share" data-side=${sideOf(seat, view.seat ?? facing, view.seats)} ?data-winner=${seat === winner}>
      <span class="mj-tags">${role ? html`<span>${role}</span>` : nothing}${dealerMark(view, seat)}${dealerTai}</span>
      <p>${windMark(view, seat)}<span class="mj-name">${names[seat]}</span></p>
      ${signed(points)}
      ${left === null ? nothing : html`<small>剩 ${left}</small>`}
    </div>`;
  });
  const sums = (): unknown => score && openSheet("怎么算的", steps(view.game, score.steps));
  return html`<div class="mj-reckoning">
    <h2>${title(result, names)}<small>${handName(view.standing)}</small></h2>
    <div class="mj-winning">${score ? tileGroups(score.groups, tile) : nothing}</div>
    <div class="mj-patterns">
      ${patterns(view.game, result)}
      ${score ? html`<span class="kz-no-picture">${button("怎么算", sums, { quiet: true })}</span>` : nothing}
    </div>
    ${seats}
  </div>`;
}
