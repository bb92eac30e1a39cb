/** The calculator for one hand. */

import { html, nothing } from "lit";
import * as v from "valibot";
import type { Ask, Request } from "../engine/protocol";
import type { Score } from "../engine/types/tricks";
import { Calculator } from "../ui/calculator";
import { button } from "../ui/controls";
import { type RulesChoice, rulesSchema } from "../ui/house-rules";
import { rulesForm, rulesName } from "../ui/rules-form";
import { signed, steps } from "../ui/verdict";
import {
  askFacts,
  type Contract,
  type Facts,
  outcomeOf,
  type ScoreForm,
  scoreFields,
} from "./score-form";
import { againstLine } from "./score-result";
import type { TrickGame } from "./view";

type Op = `${TrickGame}.score`;

export function defineCalculator<Hand extends Contract>(own: ScoreForm<Hand>): void {
  type Input = Hand & { rules: RulesChoice };
  const { game, blank } = own;

  class ScoreCalculator extends Calculator<Input, Op, { facts: Facts }> {
    protected readonly game = game;
    protected readonly schema = v.intersect([
      own.schema,
      v.object({ rules: rulesSchema }),
    ]) as v.GenericSchema<unknown, Input>;
    private readonly edit = (changes: Partial<Hand>): void =>
      this.change(changes as Partial<Input>);

    override async bake(ask: Ask): Promise<object> {
      this.props.input = { ...blank, rules: {}, ...(this.props.input as Partial<Input>) };
      return { ...(await super.bake(ask)), facts: await askFacts(ask, game) };
    }

    protected request(input: Input): Request<Op> {
      return { op: `${game}.score`, ...outcomeOf(own, input), rules: input.rules };
    }

    protected form(): unknown {
      const { description, example } = this.props;
      const form = scoreFields<Hand>(own, this.input, this.edit, this.props, this.input.rules);
      if (example) {
        return html`<details class="kz-folded">
          <summary><span>${own.invitation}</span><small></small></summary>${form}
        </details>`;
      }
      return html`${form}
        <div class="kz-field">
          ${description.presets.length ? html`<div class="kz-label">玩法</div>` : nothing}
          ${rulesForm(game, description, this.input.rules, (rules) => this.change({ rules } as Partial<Input>))}
        </div>`;
    }

    protected override headline(score: Score): unknown {
      return html`<b>${score.verdict}</b><span>庄家 ${signed(score.declarer)}</span>
      <span>闲家各 ${signed(score.defender)}</span>`;
    }

    protected verdict(score: Score): unknown {
      const { description, example } = this.props;
      const again = (): void => this.edit({ ...blank, tapped: undefined });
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
  customElements.define(`kz-${game}-score`, ScoreCalculator);
}
