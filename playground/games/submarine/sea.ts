/** A team's waters: its suit's 13 cards. */
import { html, nothing, type TemplateResult } from "lit";
import { RANKS, suitSign } from "../../ui/cards";
import { teamName } from "./teams";

export interface SeaPicture {
  team: string;
  /** The ranks not yet fired at. */
  open: readonly string[];
  /** Each submarine's rank, where the reader may know it. */
  fleet: readonly (string | null)[];
}

export interface SeaOptions {
  /** Makes the cards buttons. A card already fired at is reported too, for the engine to refuse. */
  pick?: (rank: string) => void;
  /** The card to draw the eye to, such as the last one fired at. */
  marked?: string;
  /** One short row, for a sea that nobody here will tap. */
  small?: boolean;
  /** The team's, where it may have taken one of its own. */
  name?: string;
}

function seaCard({ team, open, fleet }: SeaPicture, rank: string, options: SeaOptions): unknown {
  const boats = fleet.filter((at) => at === rank).length;
  const state = open.includes(rank) ? "open" : boats ? "hit" : "miss";
  const words = {
    open: boats ? `，藏着 ${boats} 艘` : "",
    hit: `，击沉 ${boats} 艘`,
    miss: "，打空了",
  };
  const name = `${options.name ?? teamName(team)} ${rank}${words[state]}`;
  const face = html`<b>${rank}</b>${state === "open" ? suitSign(team) : nothing}${
    boats ? html`<span class="kz-sea-boats" data-count=${boats}></span>` : nothing
  }`;
  const { pick, marked } = options;
  return pick
    ? html`<button type="button" class="kz-sea-card" data-state=${state} ?data-marked=${rank === marked}
        aria-label=${name} @click=${() => pick(rank)}>${face}</button>`
    : html`<span class="kz-sea-card" data-state=${state} ?data-marked=${rank === marked}
        role="img" aria-label=${name}>${face}</span>`;
}

export function seaCards(sea: SeaPicture, options: SeaOptions = {}): TemplateResult {
  return html`<div class="kz-sea-cards" data-suit=${sea.team} ?data-small=${options.small}
    role="group" aria-label="${options.name ?? teamName(sea.team)}的水域">
    ${RANKS.map((rank) => seaCard(sea, rank, options))}
  </div>`;
}
