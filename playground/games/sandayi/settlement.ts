/** The end of a hand: who won, the kitty, the sum step by step, and everyone's score. */
import { html, nothing } from "lit";
import { button } from "../../ui/controls";
import { linkTo } from "../../ui/url-state";
import { signed, steps } from "../../ui/verdict";
import { fan } from "./faces";
import { showTricks } from "./history";
import { againstLine } from "./score-result";
import { SEATS, type View } from "./view";

export interface Ending {
  view: View;
  names: readonly string[];
  /** By seat: this hand's scores, and the running totals with them. */
  scores: readonly number[];
  totals?: readonly number[];
  /** Buttons at the foot. */
  actions?: unknown;
}

export interface LedgerRow {
  title: string;
  scores: readonly number[];
}

export function ledger(
  names: readonly string[],
  rows: readonly LedgerRow[],
  declarer?: number | null,
): unknown {
  const heads = SEATS.map(
    (seat) =>
      html`<th scope="col">${names[seat]}${seat === declarer ? html`<b class="sdy-tag" data-best>庄</b>` : nothing}</th>`,
  );
  const lines = rows.map(
    ({ title, scores }) =>
      html`<tr><th scope="row">${title}</th>${scores.map((score) => html`<td>${signed(score)}</td>`)}</tr>`,
  );
  return html`<table class="sdy-ledger"><thead><tr><td></td>${heads}</tr></thead><tbody>${lines}</tbody></table>`;
}

function scoreTable({ view, names, scores, totals }: Ending): unknown {
  const rows = [{ title: "本局", scores }, ...(totals ? [{ title: "累计", scores: totals }] : [])];
  return html`${ledger(names, rows, view.declarer)}
    ${totals && view.practice ? html`<p class="kz-note">练习局不计入累计。</p>` : nothing}`;
}

export function settlement(ending: Ending): unknown {
  const { view, names, scores, actions } = ending;
  const { score, outcome } = view;
  const foot = actions ? html`<div class="kz-actions">${actions}</div>` : nothing;
  if (!score || !outcome) {
    return html`<div class="sdy-settlement" data-passed>
      <h2>四家都不叫</h2><p class="kz-note">这一局不计分。</p>${foot}
    </div>`;
  }
  const own = view.seat === null ? undefined : scores[view.seat];
  const title = own === undefined ? score.verdict : own > 0 ? "你赢了" : "你输了";
  return html`<div class="sdy-settlement" ?data-lost=${own !== undefined && own < 0}>
    <h2>${title}${own === undefined ? nothing : html`<small>${score.verdict}</small>`}</h2>
    <div class="sdy-sums" tabindex="0" role="group" aria-label="算分">
      <div>
        ${scoreTable(ending)} ${againstLine(score)}
        <div class="sdy-buried">
          <span>底牌<small>${outcome.kitty} 分${outcome.last === "declarer" ? "" : "，被抠"}</small></span>
          ${fan(view.kitty, view)}
        </div>
      </div>
      <div>
        ${steps("sandayi", score.steps)}
        <div class="sdy-more">
          ${button("看出过的牌", () => showTricks(view, names), { quiet: true })}
          <a class="kz-button kz-quiet" href=${linkTo("sandayi/score/", { ...outcome, rules: view.rules })}>在计分器里打开</a>
        </div>
      </div>
    </div>
    ${foot}
  </div>`;
}
