/** A game's places and points, with running totals where there are any. */
import { html, nothing } from "lit";
import { signed } from "../../ui/verdict";
import { teamTag } from "./teams";
import type { Score } from "./types";

export function standings({ points, places }: Score, totals?: Record<string, number>): unknown {
  const teams = Object.keys(points).sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0));
  return html`<ol class="kz-places">
    ${teams.map(
      (team) => html`<li data-team=${team} data-place=${places[team] ?? 0}>
        <small>第 ${places[team]} 名</small>${teamTag(team)}${signed(points[team] ?? 0)}
        ${totals ? html`<small>累计 ${totals[team]}</small>` : nothing}
      </li>`,
    )}
  </ol>`;
}
