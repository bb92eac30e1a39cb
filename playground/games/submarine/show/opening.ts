/** Before the first shot: the teams, 猜拳, the joker and hiding. */
import { html, nothing } from "lit";
import { cardBack } from "../../../ui/cards";
import { HAND_NAMES, type Hand, handSign } from "../hand-signs";
import { jokerCard } from "../opening";
import type { Bout, View } from "../types";
import { banner, columns, hull, roll, scene } from "./parts";
import { type Programme, teamOf } from "./programme";

function contenders(programme: Programme, view: View): unknown {
  return view.contenders.map((suit) => banner(teamOf(programme, suit)));
}

function crews({ teams, awaited }: Programme): unknown {
  if (!teams.length) return html`<div class="kz-show-picture kz-show-cruising">${hull()}</div>`;
  return columns(teams, (team) =>
    roll(team, (number) =>
      !awaited ? "afloat" : awaited({ team: team.suit, number }) ? "awaited" : "hidden",
    ),
  );
}

export function gatheringScene(programme: Programme): unknown {
  const { line, door, notes = [] } = programme;
  const inside = html`<h2>${line}</h2>${crews(programme)}${notes.map((note) => html`<p class="kz-show-small">${note}</p>`)}`;
  return scene("gathering", door ? html`${door}<div>${inside}</div>` : inside);
}

export function openingScene(programme: Programme, view: View): unknown {
  const { line, clock } = programme;
  if (view.phase === "throw") {
    const hands = (Object.keys(HAND_NAMES) as Hand[]).map(handSign);
    return scene(
      "throw",
      html`<h2>猜拳定先手${clock}</h2>
        <div class="kz-show-picture">${hands}</div>
        <p class="kz-show-line">${contenders(programme, view)}</p><p>${line}</p>`,
    );
  }
  if (view.phase === "draw") {
    return scene(
      "draw",
      html`<h2>${contenders(programme, view)}先开火${clock}</h2>
        <div class="kz-show-picture">${cardBack()}${cardBack()}</div>
        <p>${line}</p><p class="kz-show-small">大鬼顺时针，小鬼逆时针。</p>`,
    );
  }
  return scene("deploy", html`<h2>${line}${clock}</h2>${crews(programme)}`);
}

export function boutScene(programme: Programme, { throws }: Bout, view: View): unknown {
  const thrown = programme.teams.filter(({ suit }) => suit in throws);
  const left = view.contenders.length;
  const outcome =
    left === thrown.length
      ? "不分胜负，再猜"
      : html`${contenders(programme, view)}${left > 1 ? "接着猜" : "赢了"}`;
  return scene(
    "bout",
    html`${columns(thrown, ({ suit }) => {
      const hand = throws[suit];
      return hand ? html`${handSign(hand)}<p>${HAND_NAMES[hand]}</p>` : nothing;
    })}<h2>${outcome}</h2>`,
  );
}

export function jokerScene(programme: Programme, view: View): unknown {
  return scene(
    "joker",
    html`<div class="kz-show-picture">${jokerCard(view.joker ?? "")}</div>
      <h2>${view.direction?.text}</h2>
      <p class="kz-show-line">${contenders(programme, view)}先开火</p>`,
  );
}
