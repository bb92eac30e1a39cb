/** The middle of the table: the wall, the dice, the 海底, and the tile or call of the moment. */
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { tile } from "./tiles";
import type { View } from "./variant";
import { CALLS, lastSaid, RELATIONS, sideOf, TAIWANESE } from "./wording";

/** The pips of each face, as cells of a three by three grid. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export function dice(view: View): unknown {
  if (!("dice" in view)) return nothing;
  const die = (face: number): unknown =>
    html`<span class="mj-die" data-face=${face}>${[...(PIPS[face - 1] ?? "")].map(
      (cell) =>
        html`<i style="grid-area: ${Math.floor(Number(cell) / 3) + 1} / ${(Number(cell) % 3) + 1}"></i>`,
    )}</span>`;
  return html`<span class="mj-dice" role="img" aria-label="庄家掷出 ${view.dice.join(" 和 ")}">${view.dice.map(die)}</span>`;
}

function wall(view: View, bottom: number): unknown {
  return view.wall.map(
    (stacks, side) => html`<div class="mj-wall" data-side=${sideOf(side, bottom, view.wall)}>
      ${stacks.map((height) => html`<i data-height=${height}></i>`)}
    </div>`,
  );
}

function river(view: View, bottom: number, alike?: string): unknown {
  const onOffer = view.offered !== null && lastSaid(view)?.type === "discard";
  const lying = onOffer ? view.discards.slice(0, -1) : view.discards;
  return html`<ol class="mj-river" aria-label="海底">
    ${lying.map(
      ({ seat, tile: face }) =>
        html`<li data-from=${sideOf(seat, bottom, view.seats)}>${tile(face, face === alike)}</li>`,
    )}
  </ol>`;
}

function moment(view: View, bottom: number, tongue?: string): unknown {
  const said = lastSaid(view);
  if (!said || said.type === "draw") return nothing;
  const side = sideOf(said.seat, bottom, view.seats);
  if (view.offered) {
    const verb = said.type === "discard" ? "打" : CALLS[said.type];
    return html`<div class="mj-offer" data-side=${side}>${tile(view.offered)}<small>${RELATIONS[side]}${verb}</small></div>`;
  }
  if (said.type === "discard") return nothing;
  const [words, reading] = tongue === "taiwanese" ? TAIWANESE[said.type] : [CALLS[said.type]];
  return html`<div class="mj-shout" data-side=${side}>${words}${reading ? html`<small lang="nan-Latn">${reading}</small>` : nothing}</div>`;
}

/** `alike` rings the discards of one kind. */
export function centre(view: View, bottom: number, tongue?: string, alike?: string): unknown {
  return html`<div class="mj-centre">
    ${wall(view, bottom)}
    <div class="mj-pool">
      <p class="mj-count">${dice(view)}<span>剩 <b>${view.left}</b> 张</span></p>
      ${river(view, bottom, alike)}
    </div>
    ${keyed(
      view.history.findLastIndex(({ type }) => type !== "draw"),
      moment(view, bottom, tongue),
    )}
  </div>`;
}
