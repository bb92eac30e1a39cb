/** Teams and their submarines, as every 打潜艇 page names and draws them. */
import { html, type TemplateResult } from "lit";
import { SUIT_NAMES, type Suit, suitSign } from "../../ui/cards";

export interface Boat {
  team: string;
  number: number;
}

export function teamName(team: string): string {
  return team === "S" ? "葵扇" : SUIT_NAMES[team as Suit];
}

export function boatName({ team, number }: Boat): string {
  return `${teamName(team)} ${number} 号`;
}

/** The team's name after its suit. */
export function teamTag(team: string): TemplateResult {
  return namedTag(team, teamName(team));
}

/** For a team that may have taken a name of its own. */
export function namedTag(team: string, name: string): TemplateResult {
  return html`<span class="kz-team">${suitSign(team)}${name}</span>`;
}

/** A submarine with its number on the hull. */
export function boatSign(
  number: number,
  state: "afloat" | "sunk" | "firing" = "afloat",
): TemplateResult {
  const words = { afloat: "", sunk: "，已沉", firing: "，正在开火" }[state];
  return html`<span class="kz-boat" data-state=${state} role="img" aria-label="${number} 号${words}">${number}</span>`;
}
