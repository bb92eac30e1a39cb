/** The calculator: a win's patterns, its 台 and each seat's payment. */

import { html, nothing } from "lit";
import * as v from "valibot";
import type { Reply, Request } from "../engine/protocol";
import { folded, typedSchema } from "../ui/controls";
import type { RulesChoice } from "../ui/house-rules";
import { rulesForm } from "../ui/rules-form";
import { signed, steps } from "../ui/verdict";
import { handEditor, room } from "./hand-editor";
import { amountFields, playersField, StakedCalculator, stakeEntries, streakField } from "./stakes";
import { tileGroups } from "./tiles";
import { fullSize, seatCount, type Variant } from "./variant";
import { handFields, seatFields, taiField, type WinOp, winEntries, winRequest } from "./win-form";

// The dealer's 门风 is always 东, so naming seats by wind saves asking who deals.
const NAMES = ["庄家", "南家", "西家", "北家"];

const schema = v.object({ ...winEntries, ...stakeEntries, streak: v.optional(typedSchema, 0) });
type Scored = Reply<WinOp>;
type Input = v.InferOutput<typeof schema>;

abstract class TileScore extends StakedCalculator<Input, WinOp> {
  protected abstract readonly variant: Variant;
  protected readonly schema = schema;

  protected request(input: Input): Request<WinOp> | undefined {
    return winRequest(this.variant, input, { ...input, dealer: 0 });
  }

  /** Whoever had a seat that these rules lack is taken out of the win. */
  private setRules(rules: RulesChoice): void {
    const seats = seatCount(this.variant, rules);
    const winner = Math.min(this.input.winner, seats - 1);
    const payer = this.input.discarder;
    const discarder =
      payer === null || (payer < seats && payer !== winner) ? payer : Number(!winner);
    this.change({ rules, winner, discarder });
  }

  protected form(): unknown {
    const { input, change, variant } = this;
    const { rules } = input;
    const names = NAMES.slice(0, seatCount(variant, rules));
    if (this.props.example) {
      const bare = input.by === "tai";
      return html`${bare ? taiField(variant, input, change) : handEditor(input, change, { variant, rules, brief: true })}
        ${seatFields(input, change, names)} ${bare ? streakField(input.streak, change) : nothing}`;
    }
    return html`${handFields(variant, input, change, rules)}
      ${playersField(variant, rules, (changes) => this.setRules({ ...rules, ...changes }))}
      ${seatFields(input, change, names)}
      ${streakField(input.streak, change)}
      ${folded("底和台", `底 ${input.base}，每台 ${input.per_tai}`, amountFields(input, this.setAmounts))}
      ${rulesForm(this.game, this.props.description, rules, (next) => this.setRules(next))}`;
  }

  protected override prompt(): unknown {
    return html`<p class="kz-note">还差 ${room(this.input, fullSize(this.variant))} 张。胡的那一张也要点上。</p>`;
  }

  protected override headline({ tai, payments }: Scored): unknown {
    const { winner } = this.input;
    return html`<span>${tai} 台</span><span>${NAMES[winner]} ${signed(payments[winner] ?? 0)}</span>`;
  }

  protected verdict(reply: Scored): unknown {
    return html`<div class="mj-scored">
        ${"groups" in reply ? tileGroups(reply.groups) : nothing}
        <p class="mj-total"><b>${reply.tai}</b> 台</p>
      </div>
      <dl class="mj-payments">
        ${reply.payments.map((points, seat) => html`<div><dt>${NAMES[seat]}</dt><dd>${signed(points)}</dd></div>`)}
      </dl>
      ${steps(this.game, reply.steps)}`;
  }
}

export function defineScore(variant: Variant): void {
  customElements.define(
    `kz-${variant.game}-score`,
    class extends TileScore {
      protected readonly game = variant.game;
      protected readonly variant = variant;
    },
  );
}
