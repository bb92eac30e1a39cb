/** What several scenes draw. */
import { html, nothing } from "lit";
import { suitSign } from "../../../ui/cards";
import type { Team } from "./programme";

const MOST_ROWS = 7;

/** Roughly, in ems, for the stylesheet to fit a name to its place. */
export function widthOf(words: string): number {
  return [...words].reduce((sum, each) => sum + (each < "\u1100" ? 0.62 : 1), 0.1);
}

export function fitted(name: string): unknown {
  return html`<bdi style="--ems: ${widthOf(name)}">${name}</bdi>`;
}

export function banner({ suit, name }: Team): unknown {
  return html`<span class="kz-show-team" data-team=${suit}>${suitSign(suit)}${fitted(name)}</span>`;
}

export function hull(label: unknown = nothing): unknown {
  return html`<span class="kz-show-hull"><svg viewBox="0 0 60 30" aria-hidden="true">
    <path d="M0 12l8 5q6-7 16-7V5q0-2 2-2h3V0h5v1.6h-3.4V3H34q2 0 2 2v5h10q14 0 14 10T46 30H24q-10 0-16-7l-8 5z"/>
  </svg><b>${label}</b></span>`;
}

export function scene(name: string, inside: unknown): unknown {
  return html`<div class="kz-scene" data-scene=${name}>${inside}</div>`;
}

/** One for each team, side by side. */
export function columns<T extends Team>(
  teams: readonly T[],
  inside: (team: T) => unknown,
): unknown {
  return html`<div class="kz-show-columns" style="--teams: ${teams.length}">
    ${teams.map((team) => html`<section data-team=${team.suit}>${banner(team)}${inside(team)}</section>`)}
  </div>`;
}

/** `marked` says how each submarine's holder is shown, or leaves them out. */
export function roll(team: Team, marked: (number: number) => string | undefined): unknown {
  const names = team.crew.map((name, at) => {
    const state = marked(at + 1);
    return (
      state && html`<li data-state=${state}><small>${at + 1}</small>${fitted(name || "号")}</li>`
    );
  });
  const { length } = names.filter(Boolean);
  const crowded = length > MOST_ROWS;
  return html`<ol class="kz-show-roll" style="--rows: ${crowded ? Math.ceil(length / 2) : length || 1}"
    ?data-crowded=${crowded}>${names}</ol>`;
}
