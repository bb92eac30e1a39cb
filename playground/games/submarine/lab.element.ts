/** The deployment lab: exact odds for each way to hide a team, and simulated games. */

import { html, nothing } from "lit";
import * as v from "valibot";
import { engine } from "../../engine/engine";
import type { Request } from "../../engine/protocol";
import { Calculator } from "../../ui/calculator";
import { RANKS } from "../../ui/cards";
import { button, choice, field, stepper, typedSchema } from "../../ui/controls";
import type { RulesChoice } from "../../ui/house-rules";
import { ruleLink } from "../../ui/verdict";
import { leftTable, survivalChart, trialTable } from "./lab-charts";
import { teamCountField } from "./score-form";
import type { Comparison, Odds, Trial } from "./types";

const QUICK_GAMES = 1000;
const CAREFUL_GAMES = 5000;

const schema = v.object({
  teams: v.number(),
  size: typedSchema,
  shots: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(RANKS.length)),
  rivals: v.picklist(["anyhow", "apart", "together"]),
  level: v.picklist([1, 2]),
});
type Input = v.InferOutput<typeof schema>;

interface Run {
  contest: string;
  games: number;
  trials: Trial[];
}

class SubmarineLab extends Calculator<Input, "submarine.odds"> {
  protected readonly game = "submarine";
  protected readonly schema = schema;
  private run?: Run;

  protected request({ teams, size }: Input): Request<"submarine.odds"> {
    return { op: "submarine.odds", rules: { teams, size } };
  }

  protected override underHouseRules(rules: RulesChoice): Input {
    const { teams, size } = { ...this.props.description.defaults, ...rules };
    return { ...this.input, teams: Number(teams), size: Number(size) };
  }

  /** What a simulation depends on. */
  private get contest(): string {
    return JSON.stringify({ ...this.input, shots: undefined });
  }

  protected override updated(): void {
    const odds = this.outcome?.ok ? this.outcome.deployments : [];
    const current = odds[0]?.piles.length === this.input.size;
    if (current && this.run?.contest !== this.contest) void this.simulate(odds, QUICK_GAMES);
  }

  /** A call for each deployment, so that a change of mind waits for one at most. */
  private async simulate(odds: Odds[], games: number): Promise<void> {
    const { teams, size, rivals, level } = this.input;
    const run: Run = { contest: this.contest, games, trials: [] };
    this.run = run;
    this.requestUpdate();
    for (const { piles } of odds) {
      const seed = Math.floor(Math.random() * 2 ** 32);
      const contest = { rules: { teams, size }, piles, rivals, level, games, seed };
      const trial = await engine.ask({ op: "submarine.trial", ...contest });
      if (!trial.ok || this.run !== run || !this.isConnected) return;
      run.trials.push(trial);
      this.requestUpdate();
    }
  }

  protected form(): unknown {
    const size = stepper("每组人数", this.input.size, (next) => this.change({ size: next }), {
      low: 1,
      high: RANKS.length,
    });
    const help = html`“2+1”是两艘合藏一张，另一艘单藏。${ruleLink(this.game, "deploy")}`;
    return field("每组人数", size, { inline: true, help });
  }

  private exact({ deployments, mean_left }: Comparison): unknown {
    const { shots } = this.input;
    const slid = ({ target }: Event): void =>
      this.change({ shots: (target as HTMLInputElement).valueAsNumber });
    return html`<section class="kz-form">
      <h2>挨几发还活着<small>精确计算</small></h2>
      ${survivalChart(deployments, shots)}
      <label class="kz-odds-slider">
        <b>挨 ${shots} 发</b>
        <input type="range" min="0" max=${RANKS.length} value=${shots} .value=${`${shots}`} @input=${slid} />
      </label>
      ${leftTable(deployments, shots)}
      <p class="kz-note">
        不管怎么藏，挨 ${shots} 发后平均都剩 ${mean_left[shots]?.toFixed(1)} 艘，差别在会不会一艘不剩。活不活只看占了几张牌，占得一样多就是同一条线。这里假定对手猜不到你的习惯。
      </p>
    </section>`;
  }

  private simulated({ deployments }: Comparison): unknown {
    const { input, change } = this;
    const run = this.run?.contest === this.contest ? this.run : undefined;
    const rivals = [
      { value: "anyhow", label: "各藏各的" },
      { value: "apart", label: "分散" },
      { value: "together", label: "集中" },
    ] as const;
    const aims = [
      { value: 1, label: "挑容易中的" },
      { value: 2, label: "挑最耐打的" },
    ] as const;
    const games = run?.games ?? QUICK_GAMES;
    const played = Math.min(games, ...(run?.trials ?? []).map((trial) => trial.games));
    const finished = run?.trials.length === deployments.length;
    const more = (): unknown => this.simulate(deployments, CAREFUL_GAMES);
    return html`<section class="kz-form" data-trials aria-busy=${!finished}>
      <h2>打整局，谁赢得多<small>模拟</small></h2>
      ${teamCountField(input.teams, (teams) => change({ teams }))}
      ${field(
        "别组怎么藏",
        choice("别组怎么藏", rivals, input.rivals, (next) => change({ rivals: next })),
      )}
      ${field(
        "大家打哪一组",
        choice("大家打哪一组", aims, input.level, (level) => change({ level })),
      )}
      ${trialTable(deployments, run?.trials ?? [])}
      <p class="kz-note">
        每种藏法${played < games ? "至少" : ""}打 ${played} 局，先手和方向随机。只剩自己一组才算赢。± 是 95% 的误差范围，两段误差线重叠时，别急着分高下。“各藏各的”是不商量，可能撞在一起。
      </p>
      ${games < CAREFUL_GAMES ? button(`各打 ${CAREFUL_GAMES} 局，算准一点`, more) : nothing}
    </section>`;
  }

  protected verdict(reply: Comparison): unknown {
    return html`<div class="kz-odds" aria-live="off">${this.exact(reply)}${this.simulated(reply)}</div>`;
  }
}

customElements.define("kz-submarine-lab", SubmarineLab);
