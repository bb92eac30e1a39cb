/** People, as the console names them. */
import { html, nothing } from "lit";
import { isStandIn } from "../../../roster/remembered";
import { SUITS } from "../../../ui/cards";
import { type Boat, boatName, boatSign, teamTag } from "../teams";
import { nameOf, type Seating } from "./evening";

/** Nothing for a head count's 玩家 7, whom everyone knows by team and number. */
export function personOf(seating: Seating, boat: Boat): unknown {
  const name = nameOf(seating, boat);
  return isStandIn(name) ? nothing : html`<bdi class="kz-host-name">${name}</bdi>`;
}

export function boatAndPerson(seating: Seating, boat: Boat): unknown {
  return html`${boatName(boat)} ${personOf(seating, boat)}`;
}

/** The teams side by side. With `pick`, each name is a button. */
export function teamSheet(
  { teams, waiting }: Seating,
  pick?: (name: string) => void,
  picked?: string,
): unknown {
  const seat = (name: string, sign: unknown): unknown => {
    const face = html`${sign}<bdi class="kz-host-name">${name}</bdi>`;
    return pick
      ? html`<li><button type="button" class="kz-chip" aria-pressed=${name === picked} @click=${() => pick(name)}>${face}</button></li>`
      : html`<li><span>${face}</span></li>`;
  };
  return html`<div class="kz-host-teams" style="--teams: ${teams.length}">
    ${teams.map(
      (names, at) => html`<section data-team=${SUITS[at] ?? ""}>
        <h3>${teamTag(SUITS[at] ?? "")}</h3>
        <ol>${names.map((name, index) => seat(name, boatSign(index + 1)))}</ol>
      </section>`,
    )}
    ${
      waiting.length
        ? html`<section data-waiting>
            <h3>这一局轮休</h3>
            <ul>${waiting.map((name) => seat(name, nothing))}</ul>
          </section>`
        : nothing
    }
  </div>`;
}
