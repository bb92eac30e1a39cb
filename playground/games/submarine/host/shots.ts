/** Writing a shot down, and correcting one from the log. */

import { html, nothing } from "lit";
import { RANKS, type Suit } from "../../../ui/cards";
import { button, chip, choice, field, folded } from "../../../ui/controls";
import { ruleLink, steps } from "../../../ui/verdict";
import { countInWords, shotInWords } from "../battle";
import { seaCards } from "../sea";
import type { Aim } from "../show/programme";
import type { Hands } from "../show/waters";
import { boatSign, teamName, teamTag } from "../teams";
import type { Logged } from "../types";
import { callBox, roundLine, seas } from "./board";
import type { HostDesk } from "./desk";
import type { Entry } from "./evening";
import { boatAndPerson, personOf } from "./people";
import type { Scene } from "./report";

interface Draft extends Aim {
  hits: number[];
}

export class Shots {
  /** Who has owned to the card now called. */
  private owned?: Draft;
  private editing?: { game: string; logged: Logged; draft: Draft };

  constructor(private readonly desk: HostDesk) {}

  private hitChips({ game }: Scene, draft: Draft, numbers: readonly number[]): unknown {
    const flip = (number: number) => (): void => {
      const { hits } = draft;
      draft.hits = hits.includes(number) ? hits.filter((n) => n !== number) : [...hits, number];
      this.desk.redraw();
    };
    const label = (number: number): unknown =>
      html`${boatSign(number)}${personOf(game, { team: draft.team, number })}`;
    return html`<div class="kz-host-hits" role="group" aria-label="谁中了">
      ${numbers.map((number) => chip(label(number), draft.hits.includes(number), flip(number)))}
    </div>`;
  }

  private answer(scene: Scene, aim: Aim, problem: unknown): unknown {
    const { desk } = this;
    if (this.owned?.team !== aim.team || this.owned.rank !== aim.rank) {
      this.owned = { ...aim, hits: [] };
    }
    const draft = this.owned;
    const { sealed } = scene.game;
    const sea = scene.report.view.seas.find(({ team }) => team === aim.team);
    const count = draft.hits.length;
    const verdict = sealed ? "开火" : count ? `验过纸条，击沉 ${count} 艘` : "没中";
    return html`<div class="kz-host-answer" role="group" aria-label="记这一发">
      <h2 data-say data-focus="${aim.team}${aim.rank}" tabindex="-1">${teamName(aim.team)} ${aim.rank}，${sealed ? "确定打这张？" : "有没有人中？"}</h2>
      ${sea?.wasted ? steps("submarine", [sea.wasted]) : nothing}
      ${sealed ? nothing : this.hitChips(scene, draft, sea?.afloat ?? [])} ${problem}
      <div class="kz-actions">
        ${button("换一张", () => desk.set({ aim: undefined }))}
        ${button(verdict, () => desk.enter({ type: "fire", ...draft }), { primary: true })}
      </div>
    </div>`;
  }

  get correcting(): boolean {
    return Boolean(this.editing);
  }

  hands(scene: Scene, problem: unknown): Hands {
    const { desk } = this;
    const { aim } = desk.evening;
    if (!aim) this.owned = undefined;
    const pick = ({ team, rank }: Aim): void => {
      if (desk.busy) return;
      const fired = scene.report.log.find(({ shot }) => shot.team === team && shot.rank === rank);
      if (fired) this.edit(scene, fired);
      else desk.set({ aim: { team: team as Suit, rank } });
    };
    return { pick, answer: aim && this.answer(scene, aim, problem) };
  }

  firing(scene: Scene, problem: unknown): unknown {
    const { aim } = this.desk.evening;
    const { pick, answer } = this.hands(scene, problem);
    return html`${roundLine(scene)}${callBox(scene, aim)}${aim ? nothing : problem}
      ${seas(scene, aim, pick)}${answer}`;
  }

  private edit({ game }: Scene, logged: Logged): void {
    const { team, rank, hits } = logged.shot;
    this.editing = { game: game.id, logged, draft: { team, rank, hits } };
    this.desk.set({ aim: undefined });
  }

  log(scene: Scene): unknown {
    const { log, view } = scene.report;
    if (!log.length) return nothing;
    const line = (logged: Logged): unknown =>
      html`<li ?data-void=${logged.void}>
        <button type="button" @click=${() => this.edit(scene, logged)}>
          <span>${shotInWords(logged.shot)}${logged.void ? "（作废）" : ""}</span><b>改</b>
        </button>
      </li>`;
    const rounds = [...new Set(log.map(({ shot }) => shot.round))].reverse().map((round) => {
      const count = view.counts.find((each) => each.round === round);
      const shots = log.filter(({ shot }) => shot.round === round).reverse();
      return html`<h3>${count ? countInWords(count) : `第 ${round} 轮`}</h3>
        <ul>${shots.map(line)}</ul>`;
    });
    return folded(
      "战报",
      `${log.length} 发，哪一发都能改`,
      html`<div class="kz-host-log">${rounds}</div>`,
    );
  }

  /** Undefined unless a shot is being corrected. */
  correction(scene: Scene, problem: unknown): unknown {
    const { desk, editing } = this;
    const { game, report } = scene;
    const there = (logged: Logged): boolean => logged.index === editing?.logged.index;
    if (editing?.game !== game.id || !report.log.some(there)) {
      this.editing = undefined;
      return undefined;
    }
    const { logged, draft } = editing;
    const { shooter, round } = logged.shot;
    const change = (changes: Partial<Draft>): void => {
      Object.assign(draft, changes);
      desk.refusal = undefined;
      desk.redraw();
    };
    const close = (): void => {
      this.editing = undefined;
      change({});
    };
    const save = (entry: Entry) => async (): Promise<void> => {
      if (await desk.enter({ ...entry, shot: logged.index })) close();
    };
    const teams = report.view.seas
      .filter(({ team }) => team !== shooter.team)
      .map(({ team }) => ({ value: team, label: teamTag(team) }));
    const others = report.log.filter((each) => !there(each) && each.shot.team === draft.team);
    const open = RANKS.filter((rank) => !others.some(({ shot }) => shot.rank === rank));
    const numbers = (game.teams[0] ?? []).map((_, at) => at + 1);
    const cards = seaCards(
      { team: draft.team, open, fleet: [] },
      { pick: (rank) => change({ rank }), marked: draft.rank },
    );
    const { team, rank, hits } = logged.shot;
    const sameCard = !game.sealed && draft.team === team && draft.rank === rank;
    const deniers = sameCard ? draft.hits.filter((number) => !hits.includes(number)) : [];
    const denied = async (): Promise<void> => {
      for (const number of deniers)
        if (!(await desk.enter({ type: "slip", team, number, rank }))) return;
      close();
    };
    const amended = { type: "amend", ...draft, hits: game.sealed ? [] : draft.hits };
    return html`<div class="kz-host-page kz-form">
      <h2 data-focus="edit${logged.index}" tabindex="-1">改第 ${round} 轮${boatAndPerson(game, shooter)}的一发</h2>
      <p class="kz-note">原来记的是：${shotInWords(logged.shot)}</p>
      ${choice("打哪一组", teams, draft.team, (team) => change({ team, hits: [] }))}
      ${field(html`<span role="status">打的是 ${teamTag(draft.team)} ${draft.rank}</span>`, cards)}
      ${game.sealed ? nothing : field("谁中了", this.hitChips(scene, draft, numbers), { help: "没人中就都不选" })}
      ${deniers.length ? field("是当时不认吗？", button("是瞒报，扣 1 分", denied), { help: "是你记漏了，就点“改好了”" }) : nothing}
      ${problem}
      <div class="kz-actions">
        ${button("不改了", close)}${button("撤回重打", save({ type: "strike" }))}
        ${button("改好了", save(amended), { primary: true })}
      </div>
      <p class="kz-note">之后打出的照算，少打的会补上，名次重排。${ruleLink("submarine", "corrections")}</p>
    </div>`;
  }
}
