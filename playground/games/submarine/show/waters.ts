/** The seas between shots: who fires now, which cards are left, and who is afloat. */
import { html, nothing } from "lit";
import { seaCards } from "../sea";
import type { Sea, View } from "../types";
import { banner, fitted, scene } from "./parts";
import { type Aim, captainOf, type Programme, teamOf } from "./programme";

/** For a host who works on the mirrored screen. */
export interface Hands {
  pick(aim: Aim): void;
  /** Takes the place of the call, so that it covers no sea. */
  answer?: unknown;
}

function seaRow(programme: Programme, view: View, sea: Sea, hands?: Hands): unknown {
  const team = teamOf(programme, sea.team);
  const [shooter] = view.queue;
  const marked = programme.aim ?? view.shots.at(-1);
  const crew = sea.fleet.map((_, at) => {
    const firing = shooter?.team === sea.team && shooter.number === at + 1;
    const state = sea.afloat.includes(at + 1) ? "afloat" : "sunk";
    return html`<li data-state=${state} ?data-firing=${firing}>${fitted(team.crew[at] || `${at + 1} 号`)}</li>`;
  });
  const pick = (rank: string): void => hands?.pick({ team: sea.team, rank });
  return html`<section class="kz-show-sea" data-team=${sea.team} ?data-out=${sea.out !== null}>
    <header>${banner(team)}<p>${sea.out ? "出局" : html`<b>${sea.afloat.length}</b> 艘`}</p></header>
    ${seaCards(sea, {
      name: team.name,
      pick: hands && view.targets.includes(sea.team) ? pick : undefined,
      marked: marked?.team === sea.team ? marked.rank : undefined,
    })}
    <ol style="--boats: ${crew.length}">${crew}</ol>
  </section>`;
}

function call(programme: Programme, view: View): unknown {
  const { aim, line, clock } = programme;
  const [shooter, next] = view.queue;
  if (line || !shooter) return html`<h2>${line}</h2>`;
  const task = aim ? html`打${banner(teamOf(programme, aim.team))}${aim.rank}……` : "开火！";
  return html`<h2 data-team=${shooter.team}>${fitted(captainOf(programme, shooter))}<span>${task}</span>${clock}</h2>
    <p class="kz-show-small">${next ? html`下一位<bdi>${captainOf(programme, next)}</bdi>` : "本轮最后一发"}</p>`;
}

export function watersScene(programme: Programme, view: View, hands?: Hands): unknown {
  const note = programme.notes?.at(-1);
  return scene(
    "waters",
    html`<div class="kz-show-call">${hands?.answer ?? call(programme, view)}</div>
      <div class="kz-show-seas" style="--teams: ${view.seas.length}">
        ${view.seas.map((sea) => seaRow(programme, view, sea, hands))}
      </div>
      ${note ? html`<p class="kz-show-small">${note}</p>` : nothing}`,
  );
}
