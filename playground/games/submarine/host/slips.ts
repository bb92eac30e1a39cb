/** Slips to print and cut out: one a submarine, with a row of ranks to circle for each game. */
import { html } from "lit";
import { RANKS, SUITS } from "../../../ui/cards";
import { button } from "../../../ui/controls";
import { openSheet } from "../../../ui/sheet";
import { teamTag } from "../teams";
import type { Seating } from "./evening";
import { personOf } from "./people";

const GAMES = [1, 2, 3, 4];

export function slips(seating: Seating): unknown {
  const boats = seating.teams.flatMap((names, at) =>
    names.map((_, index) => ({ team: SUITS[at] ?? "", number: index + 1 })),
  );
  const row = html`<p>${RANKS.map((rank) => html`<span>${rank}</span>`)}</p>`;
  return html`<div class="kz-slips">
    ${boats.map(
      (boat) => html`<div>
        <header>${teamTag(boat.team)}<b>${boat.number} 号</b>${personOf(seating, boat)}</header>
        <div aria-hidden="true">${GAMES.map(() => row)}</div>
        <small>一局一行，圈一个点数。别让别组看见。</small>
      </div>`,
    )}
  </div>`;
}

/** The page itself prints as slips. Chat apps cannot print, so there is a picture as well. */
export function showSlips(seating: Seating): Promise<void> {
  const picture = async ({ target }: Event): Promise<void> => {
    const sheet = (target as Element).closest("dialog")?.querySelector<HTMLElement>(".kz-slips");
    if (sheet) await (await import("../../../ui/share")).savePicture(sheet, "打潜艇纸条");
  };
  return openSheet(
    "印纸条",
    html`<div class="kz kz-host-sheet">
      <p class="kz-note">沿虚线剪开，一人一张。没有打印机，撕几张白纸也一样。</p>
      <div class="kz-actions">${button("存成图片", picture)}${button("打印", () => print(), { primary: true })}</div>
      ${slips(seating)}
    </div>`,
  );
}
