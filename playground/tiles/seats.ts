/** A seat's name plate, and tiles that cannot be played from here. */
import { html, nothing } from "lit";
import type { Meld, SeatView } from "../engine/types/tiles";
import type { Place } from "../table/kit";
import { tile, tileBack, tileRow, WINDS } from "./tiles";
import type { View } from "./variant";
import { CALLS, RELATIONS, type Side } from "./wording";

const KONG_SIZE = 4;

export function dealerMark(view: View, seat: number): unknown {
  const { dealer, streak } = view.match;
  if (seat !== dealer) return nothing;
  return html`<span class="mj-dealer">庄${streak ? ` 连${streak}` : nothing}</span>`;
}

export function windMark(view: View, seat: number): unknown {
  const wind = WINDS[view.seats[seat]?.wind ?? 0];
  return html`<span class="mj-wind" role="img" aria-label="门风${wind}">${wind}</span>`;
}

export function plate(view: View, seat: number, side: Side, place?: Place): unknown {
  const held = view.seats[seat];
  const points = held?.points ?? place?.total;
  return html`<div class="mj-plate" data-side=${side} ?data-active=${view.active === seat}>
    <span class="mj-tags"><span>${RELATIONS[side]}</span>${dealerMark(view, seat)}${held?.ready ? html`<span class="mj-ready">听</span>` : nothing}${place?.badge ? html`<span>${place.badge}</span>` : nothing}</span>
    ${windMark(view, seat)}
    <span class="mj-name">${place?.name}</span>
    ${points === undefined ? nothing : html`<b class="mj-points">${points}<span class="kz-unseen">点</span></b>`}
  </div>`;
}

function backs(count: number): unknown[] {
  return Array.from({ length: count }, tileBack);
}

/** A 暗杠 whose tiles are known shows one of them. */
function meld({ kind, tiles }: Meld): unknown {
  const covered = tiles
    ? [tileBack(), tile(tiles.charAt(0)), ...backs(KONG_SIZE - 2)]
    : backs(KONG_SIZE);
  return html`<span class="mj-meld" data-kind=${kind} role="group" aria-label=${CALLS[kind]}>${
    kind === "concealed_kong" ? html`<span class="mj-set">${covered}</span>` : tileRow(tiles)
  }</span>`;
}

export function melds(seat: SeatView): unknown {
  return seat.melds.map(meld);
}

export function rack(seat: SeatView, side: Side): unknown {
  return html`<div class="mj-rack" data-side=${side} role="group" aria-label="${RELATIONS[side]}的牌">
    ${
      seat.tiles === null
        ? html`<span class="mj-set" role="img" aria-label="${seat.count} 张扣着">${backs(seat.count)}</span>`
        : tileRow(seat.tiles)
    }
    ${melds(seat)}
  </div>`;
}
