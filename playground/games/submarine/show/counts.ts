/** The head count after a round, a game's result, and the evening's podium. */
import { html, nothing } from "lit";
import { figure } from "../../../book/ledger";
import type { Briefing, Score, View } from "../types";
import { banner, columns, fitted, roll, scene } from "./parts";
import { captainOf, type Finale, type Programme } from "./programme";

const CONFETTI = Array.from({ length: 28 }, (_, at) => at);

export function countScene(programme: Programme, view: View, briefing: Briefing): unknown {
  const [shooter] = view.queue;
  const teams = columns(programme.teams, (team) => {
    const heads = briefing.teams.find((each) => each.team === team.suit);
    const sea = view.seas.find((each) => each.team === team.suit);
    if (!heads?.afloat || !sea) return html`<p class="kz-show-figure" data-out><b>出局</b></p>`;
    return html`<p class="kz-show-figure"><b>${heads.afloat}</b>艘${heads.lost ? html`<em>−${heads.lost}</em>` : nothing}</p>
      ${roll(team, (number) => (sea.afloat.includes(number) ? "afloat" : undefined))}
      <p class="kz-show-ranks" aria-label="还没打过的牌">${sea.open.map((rank) => html`<b>${rank}</b>`)}</p>`;
  });
  return scene(
    "count",
    html`<h2>第 ${briefing.round} 轮打完，还在的举手！</h2>
      ${teams}
      <p class="kz-show-news">${briefing.news.map((line) => html`<span>${line}</span>`)}</p>
      ${shooter ? html`<p class="kz-show-small">商量一下打哪组。下一轮${view.order?.text}，<bdi>${captainOf(programme, shooter)}</bdi>先打。</p>` : nothing}`,
  );
}

export function resultScene(programme: Programme, view: View, { places, points }: Score): unknown {
  const { teams, notes = [], line, clock, door } = programme;
  const winners = teams.filter(({ suit }) => places[suit] === 1);
  const byPlace = teams.toSorted((a, b) => (places[a.suit] ?? 0) - (places[b.suit] ?? 0));
  const cards = columns(byPlace, ({ suit, total }) => {
    const out = view.seas.find(({ team }) => team === suit)?.out;
    const won = points[suit] ?? 0;
    return html`<p>第 ${places[suit]} 名</p>
      <p class="kz-show-figure" data-points=${won}><b>${won > 0 ? "+" : ""}${figure(won)}</b>分</p>
      <p class="kz-show-small">${out ? `第 ${out} 轮出局` : "幸存"}</p>
      ${total === undefined ? nothing : html`<p>累计 ${figure(total)}</p>`}`;
  });
  const heading =
    winners.length === teams.length
      ? "同归于尽，打平！"
      : html`${winners.map(banner)}${winners.length > 1 ? "并列第一" : "赢了！"}`;
  return scene(
    "result",
    html`${door}<h2>${heading}</h2>${cards}
      ${notes.map((note) => html`<p class="kz-show-small">${note}</p>`)}
      ${line ? html`<p class="kz-show-line">${line}${clock}</p>` : nothing}`,
  );
}

export function podiumScene({ games, teams, awards }: Finale): unknown {
  const [first, second, ...rest] = teams.toSorted((a, b) => a.place - b.place);
  const best = teams.every(({ place }) => place === 1) ? "打平" : "冠军";
  const steps = [second, first, ...rest].map(
    (team) =>
      team &&
      html`<li data-team=${team.suit} data-place=${team.place} style="--place: ${team.place}">
        ${banner(team)}
        <p class="kz-show-members">${[...new Set(team.crew)].filter(Boolean).map((name) => html`<bdi>${name}</bdi>`)}</p>
        <div><b>${team.place === 1 ? best : `第 ${team.place} 名`}</b><span>${figure(team.total)} 分</span></div>
      </li>`,
  );
  const honours = awards.map(
    ({ title, names, reason }, at) => html`<li style="--at: ${at}">
      <b>${title}</b>${fitted(names.join("、"))}<small>${reason}</small>
    </li>`,
  );
  return scene(
    "podium",
    html`<div class="kz-show-confetti kz-no-picture" aria-hidden="true">${CONFETTI.map(
      (at) => html`<i style="--at: ${at / CONFETTI.length}; --lag: ${((at * 11) % 13) / 13}"></i>`,
    )}</div>
      <h2>打潜艇 · ${games} 局总成绩</h2>
      <ol class="kz-show-podium" style="--teams: ${teams.length}">${steps}</ol>
      <ul class="kz-show-awards">${honours}</ul>`,
  );
}
