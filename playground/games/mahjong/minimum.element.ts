/** The balance needed to start a hand, and the penalty for leaving one. */

import { html, nothing } from "lit";
import * as v from "valibot";
import type { Request } from "../../engine/protocol";
import { amountFields, StakedCalculator, stakeEntries, streakField } from "../../tiles/stakes";
import { typedSchema } from "../../ui/controls";
import { rulesForm } from "../../ui/rules-form";
import { steps } from "../../ui/verdict";
import type { Minimum } from "./types";

const schema = v.object({ ...stakeEntries, streak: typedSchema });
type Input = v.InferOutput<typeof schema>;

class MahjongMinimum extends StakedCalculator<Input, "mahjong.minimum"> {
  protected readonly game = "mahjong";
  protected readonly schema = schema;

  protected request(input: Input): Request<"mahjong.minimum"> {
    return { op: "mahjong.minimum", ...input };
  }

  protected form(): unknown {
    const { input, change, props } = this;
    return html`${amountFields(input, this.setAmounts)} ${streakField(input.streak, change)}
      ${props.example ? nothing : rulesForm(this.game, props.description, input.rules, (rules) => change({ rules }))}`;
  }

  protected verdict(reply: Minimum): unknown {
    return html`<p class="mj-total">每人至少 <b>${reply.minimum}</b> 点</p>
      ${steps(this.game, reply.steps)}`;
  }
}

customElements.define("kz-mahjong-minimum", MahjongMinimum);
