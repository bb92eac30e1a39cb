import { html } from "lit";
import type { GameName } from "../engine/protocol";
import type { Kit, Settled } from "./kit";

/** A finished hand's card, which scrolls where the table is too small for it. */
export function resultCard<G extends GameName>(kit: Kit<G>, settled: Settled<G>): unknown {
  return html`<div class="kz-settled-scroll" tabindex="0" role="group" aria-label="算分">
    <div class="${kit.felt} kz-result-card">${kit.settlement(settled)}</div>
  </div>`;
}
