/** The calculator: a win's patterns, its 台 and each seat's payment. */
import { html, nothing } from "lit";
import * as v from "valibot";
import type { Reply, Request } from "../../engine/protocol";
import { folded, typedSchema } from "../../ui/controls";
import { rulesForm } from "../../ui/rules-form";
import { signed, steps } from "../../ui/verdict";
import { handEditor, room } from "./hand-editor";
import { amountFields, StakedCalculator, stakeEntries, streakField } from "./stakes";
import { tileGroups } from "./tiles";
import { handFields, seatFields, taiField, type WinOp, winEntries, winRequest } from "./win-form";

// The dealer's 门风 is always 东, so naming seats by wind saves asking who deals.
const NAMES = ["庄家", "南家", "西家", "北家"];

const schema = v.object({ ...winEntries, ...stakeEntries, streak: v.optional(typedSchema, 0) });
type Scored = Reply<WinOp>;
type Input = v.InferOutput<typeof schema>;

class MahjongScore extends StakedCalculator<Input, WinOp> {
  protected readonly schema = schema;

  protected request(input: Input): Request<WinOp> | undefined {
    return winRequest(input, { ...input, dealer: 0 });
  }

  protected form(): unknown {
    const { input, change } = this;
    if (this.props.example) {
      const bare = input.by === "tai";
      return html`${bare ? taiField(input, change) : handEditor(input, change, { brief: true })}
        ${seatFields(input, change, NAMES)} ${bare ? streakField(input.streak, change) : nothing}`;
    }
    return html`${handFields(input, change, input.rules)} ${seatFields(input, change, NAMES)}
      ${streakField(input.streak, change)}
      ${folded("底和台", `底 ${input.base}，每台 ${input.per_tai}`, amountFields(input, this.setAmounts))}
      ${rulesForm(this.game, this.props.description, input.rules, (rules) => change({ rules }))}`;
  }

  protected override prompt(): unknown {
    return html`<p class="kz-note">还差 ${room(this.input)} 张。胡的那一张也要点上。</p>`;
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

customElements.define("kz-mahjong-score", MahjongScore);
