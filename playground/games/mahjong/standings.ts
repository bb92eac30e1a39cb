/** How a match ended: played out, short of points, or left. */
import { html, nothing } from "lit";
import { ruleLink, signed } from "../../ui/verdict";

export interface Final {
  names: string[];
  start: number;
  balances: number[];
  /** Why it ended, and the rule that says so. */
  why: string;
  rule: string;
  /** Already taken from the leaver's balance. */
  penalty?: { seat: number; points: number };
}

export function standings({ names, start, balances, why, rule, penalty }: Final): unknown {
  const rows = balances
    .map((points, seat) => ({
      points,
      seat,
      place: balances.filter((other) => other > points).length + 1,
    }))
    .sort((a, b) => a.place - b.place);
  return html`<div class="kz-felt mj-standings">
    <h2 tabindex="-1">总成绩</h2>
    <p>${why} ${ruleLink("mahjong", rule)}</p>
    <ol>
      ${rows.map(
        ({ points, seat, place }) => html`<li data-place=${place}>
          <span class="mj-wind" role="img" aria-label="第 ${place} 名">${place}</span>
          <span class="mj-name">${names[seat]}</span><small>${points} 点</small>${signed(points - start)}
        </li>`,
      )}
    </ol>
    ${penalty?.points ? html`<p class="mj-penalty">其中${names[penalty.seat]}离局罚点 ${signed(-penalty.points)}，不归任何人。</p>` : nothing}
  </div>`;
}
