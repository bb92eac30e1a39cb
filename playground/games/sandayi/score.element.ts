/** The calculator for one hand. */

import { html, nothing } from "lit";
import * as v from "valibot";
import type { Ask, Request } from "../../engine/protocol";
import type { Score } from "../../engine/types/tricks";
import { Calculator } from "../../ui/calculator";
import { button } from "../../ui/controls";
import { rulesSchema } from "../../ui/house-rules";
import { rulesForm, rulesName } from "../../ui/rules-form";
import { signed, steps } from "../../ui/verdict";
import { askFacts, type Facts, handEntries, NEW_HAND, outcomeOf, scoreForm } from "./score-form";
import { againstLine } from "./score-result";

const schema = v.object({ ...handEntries, rules: rulesSchema });
type Input = v.InferOutput<typeof schema>;

class SandayiScore extends Calculator<Input, "sandayi.score", { facts: Facts }> {
  protected readonly game = "sandayi";
  protected readonly schema = schema;

  override async bake(ask: Ask): Promise<object> {
    this.props.input = { ...NEW_HAND, rules: {}, ...(this.props.input as Partial<Input>) };
    return { ...(await super.bake(ask)), facts: await askFacts(ask) };
  }

  protected request(input: Input): Request<"sandayi.score"> {
    return { op: "sandayi.score", ...outcomeOf(input), rules: input.rules };
  }

  protected form(): unknown {
    const { description, example, facts } = this.props;
    const form = scoreForm(this.input, this.change, facts);
    if (example) {
      return html`<details class="kz-folded">
        <summary><span>改叫分、得分或底牌</span><small></small></summary>${form}
      </details>`;
    }
    return html`${form}
      <div class="kz-field">
        <div class="kz-label">玩法</div>
        ${rulesForm(this.game, description, this.input.rules, (rules) => this.change({ rules }))}
      </div>`;
  }

  protected override headline(score: Score): unknown {
    return html`<b>${score.verdict}</b><span>庄家 ${signed(score.declarer)}</span>
      <span>闲家各 ${signed(score.defender)}</span>`;
  }

  protected verdict(score: Score): unknown {
    const { description, example } = this.props;
    const again = (): void => this.change({ ...NEW_HAND, tapped: undefined });
    return html`<div class="sdy-score">
        <p class="sdy-score-title">
          <b>${score.verdict}</b><small>按“${rulesName(this.game, description, this.input.rules)}”算</small>
        </p>
        <p class="sdy-share">庄家${signed(score.declarer)}</p>
        <p class="sdy-share">闲家每人${signed(score.defender)}</p>
        ${againstLine(score)}
      </div>
      ${steps(this.game, score.steps)} ${example ? nothing : button("清空，算下一局", again)}`;
  }
}

customElements.define("kz-sandayi-score", SandayiScore);
