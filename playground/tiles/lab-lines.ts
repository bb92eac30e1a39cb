/** The analyser's verdict: one entry for each discard. */

import { html, nothing } from "lit";
import type { Analysis, Chances, Line, Useful, Worth } from "../engine/types/tiles";
import { tile, tileGroups, tileRow } from "./tiles";

export interface LineOptions {
  chances?: Chances;
  /** Goes on to the hand after this discard and this draw. */
  follow(discard: string | null, draw: string): void;
}

export function distanceInWords(distance: number | null): string {
  if (distance === null) return "胡不成了";
  return ["已经胡了", "听牌"][distance] ?? `差 ${distance} 张胡牌`;
}

function percent(chance: number, exact: boolean): string {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  return exact ? `${(chance * 100).toFixed(1)}%` : `约 ${Math.round(chance * 100)}%`;
}

export function worth({ groups, patterns, tai, self_draw_tai }: Worth): unknown {
  return html`<div class="mj-worth">
    ${tileGroups(groups)}
    <p>${patterns.join("、") || "没有牌型"}：胡别人 <b>${tai}</b> 台，自摸 <b>${self_draw_tai}</b> 台</p>
  </div>`;
}

function usefulTile({ tile: face, left, least_tai, best }: Useful, follow: () => void): unknown {
  const tai = least_tai === best.tai ? `${best.tai} 台` : `${least_tai}～${best.tai} 台`;
  return html`<button type="button" class="mj-press mj-useful" @click=${follow}>
    <span class="kz-unseen">摸</span>${tile(face)}<b>剩 ${left}</b><small>${tai}</small>
  </button>`;
}

function entry(line: Line, { chances, follow }: LineOptions): unknown {
  const { discard, distance, useful, left } = line;
  const chance = chances?.lines.find((each) => each.discard === discard)?.chance;
  const top = discard && chance && chance === chances?.lines[0]?.chance;
  const dead = line.waits.filter((wait) => !useful.some((each) => each.tile === wait));
  const richest = useful.map(({ best }) => best).sort((a, b) => b.tai - a.tai)[0];
  return html`<li class="mj-line" data-discard=${discard ?? nothing}>
    <div class="mj-line-head">
      ${discard ? html`<span>打 ${tile(discard)}</span>` : nothing}
      <p><b>${distanceInWords(distance)}</b><small>${distance === 1 ? "可胡" : "进张"} ${useful.length} 种 ${left} 张</small></p>
      ${
        chances && chance !== undefined
          ? html`<p class="mj-chance" ?data-top=${Boolean(top)}><b>${percent(chance, chances.exact)}</b><small>自摸${top ? "，最高" : ""}</small></p>`
          : nothing
      }
    </div>
    <div class="mj-usefuls">${useful.map((each) => usefulTile(each, () => follow(discard, each.tile)))}</div>
    ${dead.length ? html`<p class="kz-note">听的 ${tileRow(dead.join(""))} 已经一张不剩。</p>` : nothing}
    ${richest ? html`<details class="kz-folded"><summary><span>最大能做成</span><small>${richest.patterns.join("、")}</small></summary>${worth(richest)}</details>` : nothing}
  </li>`;
}

/** Discards that set the hand back are folded away. */
export function lines(analysis: Analysis, options: LineOptions): unknown {
  const nearest = analysis.lines[0]?.distance;
  const best = options.chances?.lines[0];
  const forward = ({ distance, discard }: Line): boolean =>
    !analysis.win && (distance === nearest || (discard === best?.discard && best.chance > 0));
  const rest = analysis.lines.filter((line) => !forward(line));
  const list = (some: Line[]): unknown =>
    html`<ol class="mj-lines">${some.map((line) => entry(line, options))}</ol>`;
  return html`${analysis.win ? nothing : list(analysis.lines.filter(forward))}
    ${
      rest.length
        ? html`<details class="kz-folded">
            <summary><span>${analysis.win ? "不胡的话" : "别的打法"}</span><small>${rest.length} 种</small></summary>${list(rest)}
          </details>`
        : nothing
    }`;
}
