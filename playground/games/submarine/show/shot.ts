/** One shot: the torpedo runs, and ends in a splash or an explosion. */
import { html } from "lit";
import { card } from "../../../ui/cards";
import type { Shot } from "../types";
import { banner, hull, scene, widthOf } from "./parts";
import { captainOf, type Programme, teamOf } from "./programme";

const MOST_HULLS = 6;
const RAYS = Array.from({ length: 14 }, (_, at) => at);

function burst(): unknown {
  return html`<div class="kz-show-burst" aria-hidden="true">${RAYS.map(
    (at) =>
      html`<i style="--turn: ${at / RAYS.length}; --reach: ${0.6 + ((at * 5) % 7) / 12}"></i>`,
  )}</div>`;
}

function order(programme: Programme, { shooter, team, rank }: Shot): unknown {
  return html`<p class="kz-show-line">
    <bdi data-team=${shooter.team}>${captainOf(programme, shooter)}</bdi>打${banner(teamOf(programme, team))}${rank}
  </p>`;
}

export function launchScene(programme: Programme, shot: Shot): unknown {
  return scene(
    "launch",
    html`${order(programme, shot)}
      <div class="kz-show-run" data-team=${shot.shooter.team}>
        ${hull(shot.shooter.number)}<span class="kz-show-wake"><i></i></span>
        <span class="kz-show-target">${card(shot.team + shot.rank)}</span>
      </div>`,
  );
}

export function splashScene(programme: Programme, shot: Shot): unknown {
  return scene("splash", html`${burst()}<h2>没中</h2>${order(programme, shot)}`);
}

export function blastScene(programme: Programme, shot: Shot): unknown {
  const { team, hits } = shot;
  const names = [...new Set(hits.map((number) => captainOf(programme, { team, number })))];
  const widths = names.map(widthOf);
  const crowd = Math.sqrt(widths.reduce((sum, width) => sum + width + 1, 0));
  return scene(
    "blast",
    html`${burst()}${order(programme, shot)}
      <h2 style="--ems: ${Math.max(...widths)}; --crowd: ${crowd}">${names.map((name) => html`<bdi>${name}</bdi>`)}</h2>
      <p class="kz-show-line">${hits.slice(0, MOST_HULLS).map(hull)}${hits.length > 1 ? `一炮 ${hits.length} 艘！` : "沉了！"}</p>`,
  );
}
