/** The deployment lab's chart and tables. */

import { html, nothing, svg } from "lit";
import { RANKS } from "../../ui/cards";
import type { Odds, Trial } from "./types";

const PLOT = { left: 36, top: 8, width: 276, height: 160 };
/** A part of a bar narrower than this has no room for its number. */
const LABELLED_FROM = 0.07;
/** From this many cards, a line lies too close to 分散's to be numbered. */
const CROWDED_LINES_FROM = 6;

/** Never rounds a chance to a certainty. */
function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 100 && chance < 1) return ">99%";
  return rounded === 0 && chance > 0 ? "<1%" : `${rounded}%`;
}

/** Deployments on as many cards share a line, and so a colour. */
function lineOf(all: Odds[], { piles }: Odds): number {
  const cards = [...new Set(all.map((each) => each.piles.length))];
  return piles.length === 1 ? 6 : cards.indexOf(piles.length);
}

function heading(all: Odds[], odds: Odds): unknown {
  return html`<th scope="row">
    <span class="kz-odds-name"><b data-line=${lineOf(all, odds)}>${odds.piles.length} 张</b>${odds.name.replaceAll("+", "+\u200b")}</span>
  </th>`;
}

export function survivalChart(all: Odds[], shots: number): unknown {
  const x = (fired: number): number => PLOT.left + (fired / RANKS.length) * PLOT.width;
  const y = (chance: number): number => PLOT.top + (1 - chance) * PLOT.height;
  const lines = all.filter((odds, at) => odds.piles.length !== all[at - 1]?.piles.length);
  const line = (odds: Odds): unknown => {
    const points = odds.survives.map((chance, fired) => `${x(fired)},${y(chance)}`).join(" ");
    return svg`<g data-line=${lineOf(all, odds)}>
      <polyline points=${points} /><circle r="3.5" cx=${x(shots)} cy=${y(odds.survives[shots] ?? 0)} />
    </g>`;
  };
  // Each line is numbered where it crosses the diagonal, since there they lie furthest apart.
  const label = (odds: Odds): unknown => {
    const at = odds.survives.findIndex((chance, fired) => chance < fired / RANKS.length);
    const [above = 0, below = 0] = odds.survives.slice(at - 1);
    const step = 1 / RANKS.length;
    if (odds === lines[1] && odds.piles.length >= CROWDED_LINES_FROM) return nothing;
    const fired = at - 1 + (above - (at - 1) * step) / (above - below + step);
    return svg`<text data-line=${lineOf(all, odds)} x=${x(fired)} y=${y(fired * step) + 4}>${odds.piles.length}</text>`;
  };
  return html`<svg class="kz-odds-chart" viewBox="0 0 320 202" role="img"
    aria-label="各种藏法挨 0 到 ${RANKS.length} 发后还有潜艇的机会。数字见下表。">
    ${[0, 0.25, 0.5, 0.75, 1].map(
      (chance) => svg`<path d="M${x(0)} ${y(chance)}H${x(RANKS.length)}" />
        <text data-axis="y" x=${x(0) - 4} y=${y(chance) + 4}>${percent(chance)}</text>`,
    )}
    ${all[0]?.survives.map((_, fired) => svg`<text x=${x(fired)} y=${y(0) + 15}>${fired}</text>`)}
    <text x=${x(RANKS.length / 2)} y=${y(0) + 31}>挨了几发（线上的数字是占几张牌）</text>
    <path data-now d="M${x(shots)} ${y(1)}V${y(0)}" />
    ${lines.map(line)}${lines.map(label)}
  </svg>`;
}

export function leftTable(all: Odds[], shots: number): unknown {
  const bar = (chances: number[]): unknown => {
    const parts = chances
      .map((chance, left) => ({ chance, left, words: `剩 ${left} 艘 ${percent(chance)}` }))
      .filter(({ chance }) => chance > 0)
      .reverse();
    return html`<div class="kz-odds-left" role="img" aria-label=${parts.map(({ words }) => words).join("，")}>
      ${parts.map(
        ({ chance, left, words }) => html`<span title=${words} ?data-none=${!left}
          style="width: ${chance * 100}%; --part: ${left / (chances.length - 1)}">${chance < LABELLED_FROM ? nothing : left}</span>`,
      )}
    </div>`;
  };
  return html`<table class="kz-odds-table">
    <thead><tr><th>藏法</th><th>还活着</th><th>剩几艘（越宽越可能）</th></tr></thead>
    <tbody>
      ${all.map(
        (odds) => html`<tr>${heading(all, odds)}
          <td><b>${percent(odds.survives[shots] ?? 0)}</b></td><td>${bar(odds.left[shots] ?? [])}</td>
        </tr>`,
      )}
    </tbody>
  </table>`;
}

export function trialTable(all: Odds[], trials: Trial[]): unknown {
  const scale = Math.max(0.4, ...trials.map(({ wins, wins_error }) => wins + wins_error));
  const across = (chance: number): string => `${(Math.max(0, chance) / scale) * 100}%`;
  const cells = (odds: Odds, { wins, wins_error, points, points_error }: Trial): unknown =>
    html`<td><b>${points.toFixed(2)}</b><small>±${points_error.toFixed(2)}</small></td>
      <td><div class="kz-odds-wins">
        <span><b>${(wins * 100).toFixed(1)}%</b><small>±${(wins_error * 100).toFixed(1)}</small></span>
        <span data-line=${lineOf(all, odds)}
          style="--wins: ${across(wins)}; --low: ${across(wins - wins_error)}; --high: ${across(wins + wins_error)}"></span>
      </div></td>`;
  return html`<table class="kz-odds-table">
    <thead><tr><th>藏法</th><th>每局得分</th><th>胜率</th></tr></thead>
    <tbody>
      ${all.map((odds, at) => {
        const trial = trials[at];
        return html`<tr>${heading(all, odds)}${trial ? cells(odds, trial) : html`<td colspan="2"><small>正在打……</small></td>`}</tr>`;
      })}
    </tbody>
  </table>`;
}
