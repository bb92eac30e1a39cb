/** Pictures of tiles. docs/tiles/figures.py draws the same markup in running text. */
import { html, type TemplateResult } from "lit";

export const BLACK = "將士象車馬包卒";
export const RED = "帥仕相俥傌炮兵";
export const KINDS = [...BLACK, ...RED];
export const WINDS = ["东", "南", "西", "北"];

export function sorted(tiles: string): string {
  return [...tiles].sort((a, b) => KINDS.indexOf(a) - KINDS.indexOf(b)).join("");
}

export function without(tiles: string, taken: string): string {
  return [...taken].reduce((rest, face) => rest.replace(face, ""), tiles);
}

/** With its colour, since 士 and 仕, or 車 and 俥, sound alike. */
export function tileName(face: string): string {
  return (RED.includes(face) ? "红" : "黑") + face;
}

/** Set its width with `--tile`. `marked` rings it, as the winning tile is. */
export function tile(face: string, marked = false): TemplateResult {
  return html`<span class="mj-tile" ?data-red=${RED.includes(face)} ?data-marked=${marked} role="img" aria-label=${tileName(face)}><b>${face}</b></span>`;
}

export function tileBack(): TemplateResult {
  return html`<span class="mj-tile" data-back></span>`;
}

export function tileRow(faces: string): TemplateResult {
  return html`<span class="mj-set">${[...faces].map((face) => tile(face))}</span>`;
}

/** A hand in its sets and pairs, with one copy of `winning` ringed. */
export function tileGroups(groups: readonly string[], winning?: string | null): TemplateResult {
  const home = winning ? groups.findIndex((group) => group.includes(winning)) : -1;
  const ringed = (group: string, index: number): number =>
    index === home ? group.lastIndexOf(winning ?? "") : -1;
  return html`<span class="mj-groups">${groups.map(
    (group, index) =>
      html`<span class="mj-set">${[...group].map((face, at) => tile(face, at === ringed(group, index)))}</span>`,
  )}</span>`;
}
