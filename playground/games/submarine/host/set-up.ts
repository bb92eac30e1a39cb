/** Before a game: who has come, and their teams. */

import { html, nothing } from "lit";
import { engine } from "../../../engine/engine";
import { distinct, RosterPicker } from "../../../roster/picker";
import { rememberRoster } from "../../../roster/remembered";
import { UnfinishedRoster } from "../../../roster/unfinished";
import { button, choice, field, toggle } from "../../../ui/controls";
import { chatAppNote } from "../../../ui/device";
import { activeHouseRules } from "../../../ui/house-rules";
import { confirmSheet } from "../../../ui/sheet";
import { steps } from "../../../ui/verdict";
import { keepsake } from "../show/show";
import type { Plan } from "../types";
import { offerRestore } from "./backup";
import { bookOf } from "./book";
import { named, namer, relisted } from "./cast";
import type { HostDesk } from "./desk";
import { type Seating, seated, shapeOf } from "./evening";
import { offerBigScreen } from "./menu";
import { teamSheet } from "./people";
import { showSlips } from "./slips";

const HEAD_COUNTS = [6, 9, 12, 16, 20];

function fits({ rules }: Plan, seating: Seating | undefined): boolean {
  return Boolean(seating && JSON.stringify(rules) === JSON.stringify(shapeOf(seating)));
}

export class SetUp {
  private picker?: RosterPicker;
  /** What the picker was made from, or last reported. */
  private listed?: string;
  private plans?: { crowd: string; found: Plan[] };
  private picked?: string;

  constructor(private readonly desk: HostDesk) {}

  private get host(): string | undefined {
    const { present, host } = this.desk.evening;
    return present.find((id) => id === host);
  }

  private get hostJoins(): boolean {
    const { host_joins, sealed } = this.desk.evening;
    return host_joins ?? (sealed && Boolean(this.host));
  }

  private get shown(): string[] {
    const { evening } = this.desk;
    return evening.present.map(namer(evening));
  }

  private get crowd(): string {
    return JSON.stringify([this.desk.evening.present, this.host, this.hostJoins]);
  }

  private async findPlans(): Promise<Plan[]> {
    const { crowd } = this;
    if (this.plans?.crowd === crowd) return this.plans.found;
    this.plans = { crowd, found: [] };
    const reply = await engine.ask({
      op: "host.plans",
      people: this.desk.evening.present.length,
      host_listed: Boolean(this.host),
      host_joins: this.hostJoins,
      rules: activeHouseRules("submarine")?.rules,
    });
    if (!reply.ok) this.desk.refusal = reply.error;
    this.plans = { crowd, found: reply.ok ? reply.plans : [] };
    return this.plans.found;
  }

  /** A shuffle, or else as few changes to `previous` as will do. */
  private async lineUp(plan: Plan, previous?: Seating): Promise<Seating | undefined> {
    const { evening } = this.desk;
    const others = evening.present.filter((id) => id !== this.host);
    const everyone = this.host ? evening.present : distinct([...others, "主持人"]);
    // A host who asked to play is the last to sit a game out.
    const spared = this.hostJoins ? everyone.filter((id) => !others.includes(id)) : [];
    const reply = await engine.ask({
      op: "host.lineup",
      names: plan.host_plays ? everyone : others,
      rules: plan.rules,
      rested: [...spared, ...this.desk.played.flatMap((game) => game.waiting)],
      ...(previous ? { previous: previous.teams } : { seed: Math.floor(Math.random() * 2 ** 32) }),
    });
    if (reply.ok) return { teams: reply.teams, waiting: reply.waiting };
    this.desk.refusal = reply.error;
    return undefined;
  }

  private seat(seating: Seating | undefined): void {
    this.picked = undefined;
    if (seating) this.desk.set({ seating, at: "teams" });
  }

  private reseat(plan: Plan | undefined, previous?: Seating): Promise<void> {
    return this.desk.work(async () => this.seat(plan && (await this.lineUp(plan, previous))));
  }

  /** Keeps the teams as they last were, as far as the people now here allow. */
  private async proposal(): Promise<Seating | undefined> {
    const { games, seating } = this.desk.evening;
    this.plans = undefined;
    const plans = await this.findPlans();
    const kept = plans.find((each) => games.length && fits(each, seating));
    const plan = kept ?? plans[0];
    return plan && this.lineUp(plan, seating ?? { teams: [], waiting: [] });
  }

  readonly propose = async (): Promise<void> =>
    this.seat(await this.desk.work(() => this.proposal()));

  private choose(changes: { sealed?: boolean; host_joins?: boolean }): void {
    const { crowd } = this;
    this.desk.set(changes);
    if (this.crowd !== crowd) void this.propose();
  }

  /** Starts at once if nobody has to move. */
  readonly nextGame = async (): Promise<void> => {
    const last = this.desk.evening.games.at(-1);
    const seating = await this.desk.work(() => this.proposal());
    if (seating && JSON.stringify(seating.teams) === JSON.stringify(last?.teams)) {
      await this.desk.start(seating);
    } else this.seat(seating);
  };

  async begin(seating: Seating): Promise<void> {
    const { evening } = this.desk;
    const dropped = evening.games[this.desk.played.length];
    const lost = dropped?.entries.some(({ type }) => type === "fire");
    if (lost && !(await confirmSheet("重新开始", "没打完的这一局会作废。", "作废，重打"))) return;
    rememberRoster(this.shown);
    this.roster().done();
    await this.desk.start(seating);
  }

  private hostField(): unknown {
    const { present } = this.desk.evening;
    const chosen = ({ target }: Event): void =>
      this.desk.set({ host: present[(target as HTMLSelectElement).selectedIndex - 1] ?? null });
    const select = html`<select class="kz-input" aria-label="主持人" @change=${chosen}>
      <option .selected=${!this.host}>不在名单里</option>
      ${this.shown.map((name, at) => html`<option .selected=${present[at] === this.host}>${name}</option>`)}
    </select>`;
    return field("主持人", select, { inline: true, help: "差一人就上场补位" });
  }

  private bigScreen(): unknown {
    return button("大屏", () => offerBigScreen(this.desk), { quiet: true });
  }

  private backToGame(): unknown {
    const { length } = this.desk.evening.games;
    return length ? button(`回到第 ${length} 局`, () => this.desk.show(length - 1)) : nothing;
  }

  /** Made anew once another game has started, or the list has changed in the book or another tab. */
  private roster(): RosterPicker {
    const { desk } = this;
    const listing = (): string => JSON.stringify([this.shown, desk.evening.games.at(-1)?.id]);
    if (this.picker && this.listed === listing()) return this.picker;
    const changed = (names: string[]): void => {
      this.listed = undefined;
      if (desk.overtaken()) return;
      desk.set(relisted(desk.evening, bookOf(desk.evening.id), names, picker.ids));
      this.listed = listing();
    };
    const unfinished = new UnfinishedRoster("host");
    const list = { names: this.shown, ids: desk.evening.present, unfinished };
    const picker = new RosterPicker(desk.redraw, { ...list, changed, counts: HEAD_COUNTS });
    this.listed = listing();
    this.picker = picker;
    return picker;
  }

  names(problem: unknown): unknown {
    const { desk } = this;
    const { present, games } = desk.evening;
    const picker = this.roster();
    const next = async (): Promise<void> => {
      if (await picker.settled()) await this.propose();
    };
    return html`<div class="kz-host-set-up kz-form">
      ${desk.finale ? keepsake(desk.finale) : nothing}
      <h2 data-focus="names" tabindex="-1">今天谁来了？</h2>
      <div @change=${() => desk.fileNames()}>${picker.render()}</div>
      ${games.length ? html`<p class="kz-note">改名字，分数跟着人走。换了一个人，请删掉再加。</p>` : nothing}
      ${
        present.length || games.length
          ? html`<div class="kz-host-thumb">
              ${this.hostField()} ${problem}
              <div class="kz-actions">${this.backToGame()}${button("分组", next, { primary: true })}</div>
            </div>`
          : html`<p class="kz-note">分组、点名、记炮、算分都交给它。每一步都存在这部手机上，记错了随时能改。</p>
              ${chatAppNote()}
              <div>${button("从备份恢复", () => offerRestore(desk), { quiet: true })}${this.bigScreen()}</div>`
      }
    </div>`;
  }

  private planList(seating: Seating): unknown {
    const { desk } = this;
    if (this.plans?.crowd !== this.crowd) void desk.work(() => this.findPlans());
    const plans = this.plans?.found ?? [];
    const chosen = plans.find((plan) => fits(plan, seating));
    const label = ({ rules, house, waiting, host_plays }: Plan): unknown => {
      const cost = waiting ? `${waiting} 人轮休` : host_plays ? "主持人上场" : "正好";
      return html`<b>${rules.teams} 组 × ${rules.size} 人</b><small>${house ? "家规，" : ""}${cost}</small>`;
    };
    const options = plans.map((plan) => ({ value: plan, label: label(plan) }));
    const choose = (plan: Plan): unknown => this.reseat(plan, seating);
    return html`<div class="kz-host-plans">${choice("怎么分", options, chosen, choose)}</div>
      <div role="status">
        ${chosen ? steps("submarine", [{ text: chosen.advice, rule: "teams" }, ...chosen.warnings]) : nothing}
      </div>
      <div class="kz-host-hint">
        <span class="kz-note">${this.picked ? "再点一位，两人对调" : "照编号顺时针坐。点两个人可以对调"}</span>
        ${button("打乱", () => this.reseat(chosen), { quiet: true })}
      </div>`;
  }

  private swap({ teams, waiting }: Seating, id: string): void {
    const other = this.picked;
    this.picked = other ? undefined : id;
    const swapped = (ids: string[]): string[] =>
      ids.map((each) => (!other ? each : each === id ? other : each === other ? id : each));
    this.desk.set({ seating: { teams: teams.map(swapped), waiting: swapped(waiting) } });
  }

  teams(seating: Seating, problem: unknown): unknown {
    const { desk } = this;
    const { sealed } = desk.evening;
    const shown = named(desk.evening, seating);
    const name = namer(desk.evening);
    const pick = (tapped: string): void =>
      this.swap(seating, seated(seating).find((id) => name(id) === tapped) ?? tapped);
    const ways = [
      { value: false, label: "藏在纸条上" },
      { value: true, label: "密封在手机里" },
    ];
    const how = sealed
      ? html`<p class="kz-host-hint kz-note">各组轮流输入，手机判中没中。主持人也能玩。</p>`
      : html`<div class="kz-host-hint">
          <span class="kz-note">各人写一张，谁中了由主持人点。</span>
          ${button("印纸条", () => showSlips(shown), { quiet: true })}
        </div>`;
    const joins = toggle("主持人也上场", this.hostJoins, (on) => this.choose({ host_joins: on }));
    const number = desk.played.length + 1;
    return html`<div class="kz-host-set-up kz-form">
      <div class="kz-host-hint"><h2 data-focus="teams" tabindex="-1">第 ${number} 局怎么打？</h2>${this.bigScreen()}</div>
      <div>${choice("潜艇藏在哪", ways, sealed, (next) => this.choose({ sealed: next }))}${how}</div>
      ${field("主持人也上场", joins, { inline: true, help: this.hostJoins ? "和大家一起轮休" : "关着时，差一人才上场" })}
      <div>${this.planList(seating)}${teamSheet(shown, pick, this.picked && name(this.picked))}</div>
      <div class="kz-host-thumb">
        ${problem}
        <div class="kz-actions">
          ${button("改名单", () => desk.set({ at: "names" }))}${this.backToGame()}
          ${button("开始", () => this.begin(seating), { primary: true })}
        </div>
      </div>
    </div>`;
  }
}
