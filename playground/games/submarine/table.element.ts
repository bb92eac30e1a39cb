/** 打潜艇 against bots or around one phone: the set-up, the game and the running totals. */
import { html, nothing } from "lit";
import * as v from "valibot";
import { engine } from "../../engine/engine";
import { granted, type LooseAsk, type Step } from "../../engine/protocol";
import { SUITS } from "../../ui/cards";
import { randomSeed } from "../../ui/chance";
import { button, field, stepper, type Typed } from "../../ui/controls";
import { type RulesChoice, rulesInUse } from "../../ui/house-rules";
import { currentPage } from "../../ui/page";
import { describeRules, type RulesDescription, spelledOut } from "../../ui/rules-form";
import { RulesNotice } from "../../ui/rules-notice";
import { PERSON, type Player, Session } from "../../ui/session";
import { confirmSheet } from "../../ui/sheet";
import { coverScreen, playerFields, replayLink } from "../../ui/table-parts";
import { linkTo } from "../../ui/url-state";
import { refusal, steps } from "../../ui/verdict";
import { Widget } from "../../ui/widget";
import { Board } from "./board";
import { teamCountField } from "./score-form";
import { standings } from "./standings";
import { teamName, teamTag } from "./teams";
import type { Action, Score, View } from "./view";

interface Props {
  description: RulesDescription;
  warnings: Record<string, Step[]>;
}

/** The number of the game in play, and each team's points from the games before it. */
const seriesSchema = v.object({ game: v.number(), totals: v.record(v.string(), v.number()) });
type Series = v.InferOutput<typeof seriesSchema>;

const BOT_DELAY_MS = { throw: 150, draw: 1600, deploy: 100, fire: 900, over: 0 };
const HURRIED_MS = 150;
/** A third level gained nothing when measured (docs/dev/bots.md). */
const BOT_LEVELS = 2;

class SubmarineTable extends Widget<Props> {
  private teams = 4;
  private size: Typed = 3;
  private players: Player[] = [PERSON, 1, 1, 1];
  private hurried = false;
  private resumable = false;
  private shownPhase?: View["phase"];
  /** The last hint, which holds only for the view that it was asked about. */
  private advice?: { view: View; action: Action; reason: Step };
  private readonly board = new Board(this);
  private readonly session: Session<View, Action, Series> = new Session(this, {
    game: "submarine",
    extraSchema: seriesSchema,
    botDelay: (view) => (this.hurried ? HURRIED_MS : BOT_DELAY_MS[view.phase]),
    isSecret: (view) => view.phase === "throw" || view.phase === "deploy",
  });
  protected readonly notice = new RulesNotice(this, "submarine", this.session);

  override async bake(ask: LooseAsk): Promise<Props> {
    const { warnings } = granted(await ask<Props>({ op: "submarine.advice" }));
    return { warnings, description: await describeRules(ask, "submarine") };
  }

  protected override rulesChosen(rules: RulesChoice): void {
    const { teams, size } = spelledOut(this.props.description, rules);
    [this.teams, this.size] = [Number(teams), Number(size)];
  }

  protected override wake(): void {
    this.rulesChosen(rulesInUse("submarine"));
    // A rules page does not start Python until it is asked to.
    if (currentPage().way) void this.session.resume();
    else this.resumable = Boolean(this.session.stored());
  }

  /** Four seas fill a phone's screen, so the first shot and the result bring the table into sight. */
  protected override updated(): void {
    const phase = this.session.sight?.view.phase;
    if (phase !== this.shownPhase && (phase === "fire" || phase === "over"))
      this.querySelector(".kz-waters")?.scrollIntoView();
    this.shownPhase = phase;
  }

  private set(change: () => unknown): void {
    change();
    if (!this.session.saved) this.session.refusal = undefined;
    this.requestUpdate();
  }

  private setUp(): unknown {
    const { teams, size, session } = this;
    const players = this.players.slice(0, teams);
    const seats = SUITS.slice(0, teams).map((team) => ({
      name: teamName(team),
      label: teamTag(team),
    }));
    const warnings = this.props.warnings[size] ?? [];
    const start = (): unknown => session.start(players, { game: 1, totals: {} }, { teams, size });
    return html`<div class="kz-form kz-set-up">
      ${this.resumable ? button("接着上次的打", () => session.resume(), { primary: true }) : nothing}
      ${teamCountField(teams, (count) => this.set(() => (this.teams = count)))}
      ${field(
        "每组人数",
        stepper("每组人数", size, (next) => this.set(() => (this.size = next)), {
          low: 1,
          high: Object.keys(this.props.warnings).length,
        }),
        { inline: true },
      )}
      ${warnings.length ? steps("submarine", warnings) : nothing}
      ${playerFields(seats, players, (next) => this.set(() => this.players.splice(0, teams, ...next)), BOT_LEVELS)}
      ${session.refusal ? refusal("submarine", session.refusal) : nothing}
      ${button(session.busy ? "正在开局…" : "开战", start, { primary: !this.resumable, disabled: session.busy })}
    </div>`;
  }

  private result(view: View, score: Score): unknown {
    const { saved } = this.session;
    if (!saved) return nothing;
    const totals = Object.fromEntries(
      Object.entries(score.points).map(([team, got]) => [
        team,
        got + (saved.extra.totals[team] ?? 0),
      ]),
    );
    const next = (): unknown =>
      this.session.start(saved.players, { game: saved.extra.game + 1, totals }, view.rules, {
        first: score.first_next,
      });
    const out = Object.fromEntries(view.seas.map((sea) => [sea.team, sea.out]));
    return html`<div class="kz-form kz-game-over" role="status">
      <h2>第 ${saved.extra.game} 局打完了</h2>
      ${standings(score, totals)}${steps("submarine", score.steps)}
      <div class="kz-actions">
        <a class="kz-button" href=${linkTo("submarine/score/", { out, cheated: [] })}>用计分器看</a>
        ${replayLink("submarine")}
        ${button("下一局", next, { primary: true })}
      </div>
    </div>`;
  }

  private async quit(): Promise<void> {
    if (!(await confirmSheet("重新开桌", "这一局和累计的分数都会清掉。", "重新开桌"))) return;
    this.resumable = false;
    this.session.quit();
  }

  private async hint(view: View): Promise<void> {
    const request = { op: "submarine.hint", view, seed: randomSeed() };
    const reply = await engine.looseAsk<{ action: Action; reason: Step }>(request);
    if (!reply.ok || view !== this.session.sight?.view) return;
    if (reply.action.type === "deploy") this.board.propose(reply.action.ranks);
    this.set(() => (this.advice = { view, ...reply }));
  }

  private game(view: View): unknown {
    const { session } = this;
    if (session.covered !== undefined) {
      const purpose = view.phase === "throw" ? "轮到你们出拳，" : "轮到你们藏潜艇，";
      return coverScreen(teamTag(SUITS[session.covered] ?? ""), purpose, () => session.uncover());
    }
    const act = session.actor === undefined ? undefined : (action: Action) => session.act(action);
    const advice = this.advice?.view === view ? this.advice : undefined;
    const canHint = view.phase === "deploy" || view.phase === "fire";
    return html`${view.result ? this.result(view, view.result) : nothing}
      ${this.board.draw(view, { act, refusal: session.refusal, advice })}
      <div class="kz-table-tools">
        <small>第 ${session.saved?.extra.game} 局</small>
        ${canHint ? button("提示", () => this.hint(view), { quiet: true, disabled: !act }) : nothing}
        ${button(this.hurried ? "电脑慢点" : "电脑快点", () => this.set(() => (this.hurried = !this.hurried)), { quiet: true })}
        ${button("重新开桌", () => this.quit(), { quiet: true })}
      </div>`;
  }

  override render(): unknown {
    const { saved, sight } = this.session;
    const waiting = html`<p class="kz-opening">正在接上刚才那一局…</p>`;
    return html`<div class="kz-felt kz-waters" aria-busy=${this.session.busy} data-phase=${sight?.view.phase ?? "set-up"}>
      ${sight ? this.game(sight.view) : saved ? waiting : this.setUp()}
    </div>`;
  }
}

customElements.define("kz-submarine-table", SubmarineTable);
