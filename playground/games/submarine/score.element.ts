/** The calculator for one game of 打潜艇. */
import { html, nothing } from "lit";
import type { Request } from "../../engine/protocol";
import { Calculator } from "../../ui/calculator";
import type { RulesChoice } from "../../ui/house-rules";
import { signed, steps } from "../../ui/verdict";
import { type Result, resultFields, resultSchema, teamCountField, withTeams } from "./score-form";
import { standings } from "./standings";
import { teamTag } from "./teams";
import type { Score } from "./types";

class SubmarineScore extends Calculator<Result, "submarine.score"> {
  protected readonly game = "submarine";
  protected readonly schema = resultSchema;

  protected request(input: Result): Request<"submarine.score"> {
    return { op: "submarine.score", ...input };
  }

  protected override underHouseRules({ teams }: RulesChoice): Result {
    return withTeams(this.input, Number(teams));
  }

  protected form(): unknown {
    const { input, change } = this;
    const count = Object.keys(input.out).length;
    return html`${this.props.example ? nothing : teamCountField(count, (next) => change(withTeams(input, next)))}
      ${resultFields(input, change)}`;
  }

  protected override headline({ points }: Score): unknown {
    return Object.entries(points).map(
      ([team, got]) => html`<span class="kz-team">${teamTag(team)}${signed(got)}</span>`,
    );
  }

  protected verdict(score: Score): unknown {
    return html`${standings(score)}${steps(this.game, score.steps)}`;
  }
}

customElements.define("kz-submarine-score", SubmarineScore);
