/** One person's move on a phone: a hand, a joker, a hiding place or a shot. */
import { html, nothing } from "lit";
import { RANKS } from "../../../ui/cards";
import { button } from "../../../ui/controls";
import { ruleLink, steps } from "../../../ui/verdict";
import { type Act, drawing, throwing } from "../opening";
import { seaCards } from "../sea";
import { banner } from "../show/parts";
import { type Aim, type Programme, teamOf } from "../show/programme";
import { boatSign, namedTag } from "../teams";
import type { View } from "../types";

export interface Task {
  /** Differs for each ask. */
  key: string;
  team: string;
  boats: readonly number[];
  /** Where the team's submarines lie, as far as this phone knows. */
  fleet: readonly (string | null)[];
  act: Act;
}

export function berths(programme: Programme, team: string, fleet: Task["fleet"]): unknown {
  return html`<ol class="kz-party-berths">${teamOf(programme, team).crew.map(
    (name, at) => html`<li>${boatSign(at + 1)}<bdi>${name}</bdi><b>${fleet[at] ?? "…"}</b></li>`,
  )}</ol>`;
}

export class Move {
  private draft: { key: string; ranks: string[]; aim?: Aim } = { key: "", ranks: [] };

  constructor(private readonly redraw: () => void) {}

  private change(changes: { ranks?: string[]; aim?: Aim }): void {
    Object.assign(this.draft, changes);
    this.redraw();
  }

  private hiding(programme: Programme, { team, boats, fleet: known, act }: Task): unknown {
    const { ranks } = this.draft;
    const fleet = known.map((rank, at) => ranks[boats.indexOf(at + 1)] ?? rank);
    const pick = (rank: string): void =>
      this.change({ ranks: [...(ranks.length < boats.length ? ranks : []), rank] });
    const { name } = teamOf(programme, team);
    const missing = boats.length - ranks.length;
    const label = missing
      ? `点${ranks.length ? `第 ${ranks.length + 1} ` : "一"}张牌`
      : `藏在 ${ranks.join("、")}`;
    return html`<h2>${boats.length > 1 ? `藏好你的 ${boats.length} 艘潜艇` : "把潜艇藏在哪一张？"}</h2>
      <p class="kz-note">只有组员看得见，可以藏在同一张。${ruleLink("submarine", "deploy")}</p>
      <div data-repeat>${seaCards({ team, open: RANKS, fleet }, { pick, marked: ranks.at(-1), name })}</div>
      ${berths(programme, team, fleet)}
      <div class="kz-party-thumb">
        ${button(label, () => act({ type: "deploy", ranks }), { primary: true, disabled: missing > 0 })}
      </div>`;
  }

  private firing(programme: Programme, view: View, { act }: Task): unknown {
    const { aim } = this.draft;
    const [shooter] = view.queue;
    const own = view.seas.find(({ team }) => team === shooter?.team);
    const sunk = shooter && !own?.afloat.includes(shooter.number);
    const seas = view.seas
      .filter(({ team }) => view.targets.includes(team))
      .map(({ team, ...sea }) => {
        const pick = (rank: string): unknown =>
          sea.open.includes(rank) && this.change({ aim: { team, rank } });
        const target = teamOf(programme, team);
        return html`<section class="kz-sea">
          <p class="kz-sea-head">${banner(target)}<small>还有 ${sea.afloat.length} 艘</small></p>
          ${seaCards({ team, ...sea }, { pick, marked: aim?.team === team ? aim.rank : undefined, name: target.name })}
          ${sea.wasted ? steps("submarine", [sea.wasted]) : nothing}
        </section>`;
      });
    const label = aim ? `开火！${teamOf(programme, aim.team).name} ${aim.rank}` : "点一张牌";
    return html`<h2>打哪一张？${sunk ? ruleLink("submarine", "everyone-fires", "沉了也能打") : nothing}</h2>
      ${seas}
      <div class="kz-party-thumb">
        ${button(label, () => aim && act({ type: "fire", ...aim }), { primary: true, disabled: !aim })}
      </div>`;
  }

  render(programme: Programme, view: View, task: Task): unknown {
    if (this.draft.key !== task.key) this.draft = { key: task.key, ranks: [] };
    if (view.phase === "deploy") return this.hiding(programme, task);
    if (view.phase === "fire") return this.firing(programme, view, task);
    const tag = (team: string): unknown => namedTag(team, teamOf(programme, team).name);
    return html`<div class="kz-opening">${(view.phase === "throw" ? throwing : drawing)(view, task.act, tag)}</div>`;
  }
}
