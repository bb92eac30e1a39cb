/** A round's firing order as a diagram: a row a team, and a line through the shots. */

import { html, nothing } from "lit";
import * as v from "valibot";
import type { Request } from "../../engine/protocol";
import { Calculator } from "../../ui/calculator";
import { SUITS, type Suit } from "../../ui/cards";
import { choice } from "../../ui/controls";
import { steps } from "../../ui/verdict";
import { boatName, teamTag } from "./teams";
import type { Order } from "./types";

const schema = v.object({
  size: v.picklist([1, 2, 3, 4, 5, 6]),
  first: v.picklist(SUITS),
  clockwise: v.boolean(),
  round: v.number(),
  sunk: v.array(v.string()),
});
type Input = v.InferOutput<typeof schema>;

function numbers(size: number): number[] {
  return Array.from({ length: size }, (_, at) => at + 1);
}

class SubmarineOrder extends Calculator<Input, "submarine.order"> {
  protected readonly game = "submarine";
  protected readonly schema = schema;

  protected request({ sunk, ...rest }: Input): Request<"submarine.order"> {
    const afloat = SUITS.map((team) => [
      team,
      numbers(rest.size).filter((n) => !sunk.includes(team + n)),
    ]);
    return { op: "submarine.order", teams: SUITS, ...rest, afloat: Object.fromEntries(afloat) };
  }

  protected form(): unknown {
    const { first, clockwise } = this.input;
    const teams = SUITS.map((value) => ({ value, label: teamTag(value) }));
    const jokers = [
      { value: true, label: "大鬼：顺时针" },
      { value: false, label: "小鬼：逆时针" },
    ];
    return html`${choice("先手", teams, first, (team) => this.change({ first: team }))}
      ${choice("方向", jokers, clockwise, (next) => this.change({ clockwise: next }))}
      ${this.diagram(this.outcome?.ok ? this.outcome.order : [])}`;
  }

  private diagram(order: string[]): unknown {
    const { size } = this.input;
    const points = order.map(
      (boat) => `${Number(boat.slice(1)) - 0.5},${SUITS.indexOf(boat[0] as Suit) + 0.5}`,
    );
    return html`<div class="kz-order" style="--size: ${size}">
      <div class="kz-order-numbers" aria-hidden="true">${numbers(size).map((n) => html`<small>${n} 号</small>`)}</div>
      <div class="kz-order-teams" aria-hidden="true">${SUITS.map(teamTag)}</div>
      <div class="kz-order-shots">
        <svg viewBox="0 0 ${size} ${SUITS.length}" preserveAspectRatio="none" aria-hidden="true">
          <polyline points=${points.join(" ")}></polyline>
        </svg>
        ${SUITS.map((team) => numbers(size).map((number) => this.shot(team, number, order)))}
      </div>
    </div>`;
  }

  private shot(team: string, number: number, order: string[]): unknown {
    const { sunk } = this.input;
    const boat = team + number;
    const gone = sunk.includes(boat);
    const place = order.indexOf(boat) + 1;
    const flip = (): void =>
      this.change({ sunk: gone ? sunk.filter((b) => b !== boat) : [...sunk, boat] });
    const name = `${boatName({ team, number })}，${gone ? "已沉" : `第 ${place} 发`}`;
    const face = html`<span>${gone ? "沉" : place || nothing}</span>`;
    return this.input.round === 1
      ? html`<div role="img" aria-label=${name} ?data-first=${place === 1}>${face}</div>`
      : html`<button type="button" aria-label=${name} ?data-first=${place === 1} ?data-sunk=${gone} @click=${flip}>${face}</button>`;
  }

  protected verdict(reply: Order): unknown {
    return steps(this.game, reply.steps);
  }
}

customElements.define("kz-submarine-order", SubmarineOrder);
