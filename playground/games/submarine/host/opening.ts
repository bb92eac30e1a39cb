/** Before the first shot: 猜拳, the joker, and hiding on paper or under seal. */
import { html, nothing } from "lit";
import { cardBack, SUITS, type Suit } from "../../../ui/cards";
import { button } from "../../../ui/controls";
import { confirmSheet } from "../../../ui/sheet";
import { pack } from "../../../ui/url-state";
import { ruleLink } from "../../../ui/verdict";
import { deploying, jokerCard } from "../opening";
import { teamName, teamTag } from "../teams";
import type { Action } from "../types";
import type { HostDesk } from "./desk";
import { personOf } from "./people";
import type { Scene } from "./report";

/** Hides the console while the phone changes hands. */
function coverScreen(name: unknown, purpose: string, uncover: () => unknown): unknown {
  return html`<div class="kz-cover" role="status">
    <p>请把手机交给</p>
    <p class="kz-cover-name">${name}</p>
    <p>${purpose}其他人别看。</p>
    ${button("拿到了，继续", uncover, { primary: true })}
  </div>`;
}

/** The line for the host to call, which the big screen shows too. */
export function openingWords({ game, report: { stage, view, to_seal } }: Scene): string {
  const teams = view.contenders.map(teamName).join("、");
  const lines: Record<string, string> = {
    throw: view.contenders.length < game.teams.length ? `${teams}各派一人猜拳` : "各组派一人猜拳",
    draw: `${teams}先开火，请抽一张鬼牌`,
    deploy: to_seal[0] ? `${teamName(to_seal[0])}组藏潜艇` : "每人写一个点数，别让别组看见",
  };
  return lines[stage] ?? "";
}

function openingLine(scene: Scene): unknown {
  const { stage, view, to_seal } = scene.report;
  const teams = view.contenders.map(teamName).join("、");
  const drawn = view.joker
    ? html`<p class="kz-drawn">
        ${jokerCard(view.joker)}<span data-say>${teams}先开火，${view.direction?.text}。</span>
      </p>`
    : nothing;
  return html`${drawn}
    <h2 class="kz-host-line" data-say data-focus="${stage}${to_seal.length}" tabindex="-1">${openingWords(scene)}</h2>`;
}

function throwing({ report }: Scene, { enter }: HostDesk): unknown {
  const won = (team: string): unknown =>
    button(teamTag(team), () => enter({ type: "first", team }));
  return html`<p>哪一组赢了？${ruleLink("submarine", "first")}</p>
    <div class="kz-host-winners">${report.view.contenders.map(won)}</div>`;
}

function drawing({ enter }: HostDesk): unknown {
  const drew = (joker: () => string) => () => enter({ type: "joker", joker: joker() });
  const blind = drew(() => (Math.random() < 0.5 ? "BJ" : "LJ"));
  return html`<p>抽到哪一张？${ruleLink("submarine", "joker")}</p>
    <div class="kz-host-jokers">
      <button type="button" @click=${drew(() => "BJ")}>${jokerCard("BJ")}顺时针</button>
      <button type="button" @click=${drew(() => "LJ")}>${jokerCard("LJ")}逆时针</button>
      <button type="button" @click=${blind}>${cardBack()}手机代抽</button>
    </div>`;
}

export class Opening {
  /** A team's ranks while it holds the phone. They are stored only once sealed. */
  private uncovered?: { game: string; team: string; ranks: string[] };

  constructor(private readonly desk: HostDesk) {}

  /** Whether a team's ranks are on screen. */
  secret({ report }: Scene): boolean {
    return report.stage === "deploy" && Boolean(this.uncovered);
  }

  cover(): void {
    this.uncovered = undefined;
  }

  private async uncover({ game }: Scene, team: string): Promise<void> {
    const words = "这部手机开着投屏，接下来点的牌全场都看得见。请先在手机的控制中心断开投屏。";
    if (this.desk.evening.mirror && !(await confirmSheet("先断开投屏", words, "已经断开"))) return;
    this.uncovered = { game: game.id, team, ranks: [] };
    this.desk.redraw();
  }

  private sealing(scene: Scene, team: string): unknown {
    const { desk, uncovered } = this;
    const { game, report } = scene;
    if (uncovered?.team !== team || uncovered.game !== game.id) {
      this.cover();
      return html`${openingLine(scene)}
        ${coverScreen(teamTag(team), "藏好再传给下一组，", () => this.uncover(scene, team))}
        <p class="kz-note">手机在投屏的话，先断开。电脑上另开的大屏窗口不用关。</p>`;
    }
    const change = (ranks: string[]): void => {
      uncovered.ranks = ranks;
      desk.refusal = undefined;
      desk.redraw();
    };
    const seal = async (action: Action): Promise<void> => {
      if (action.type !== "deploy") return;
      if (await desk.enter({ type: "seal", team, ranks: pack(action.ranks) })) this.cover();
      desk.redraw();
    };
    const members = game.teams[SUITS.indexOf(team as Suit)] ?? [];
    return html`${deploying({ ...report.view, team }, uncovered.ranks, change, seal)}
      <p class="kz-note kz-host-crew" data-focus="sealing" tabindex="-1">
        ${members.map((_, at) => html`<span>${at + 1} 号 ${personOf(game, { team, number: at + 1 })}</span>`)}
      </p>`;
  }

  render(scene: Scene): unknown {
    const { desk } = this;
    const { stage, to_seal } = scene.report;
    if (stage === "deploy" && to_seal[0]) return this.sealing(scene, to_seal[0]);
    const writing = html`<p>从 A 到 K 任选。组员可以商量，也可以写一样的。${ruleLink("submarine", "deploy")}</p>
      ${button("都写好了，开火", () => desk.enter({ type: "written" }), { primary: true })}`;
    const controls =
      stage === "throw" ? throwing(scene, desk) : stage === "draw" ? drawing(desk) : writing;
    return html`${openingLine(scene)}${controls}`;
  }
}
