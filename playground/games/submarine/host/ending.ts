/** The check of the slips, and the result. */

import { html, nothing } from "lit";
import { RANKS } from "../../../ui/cards";
import { button, chip, folded } from "../../../ui/controls";
import { ruleLink, steps } from "../../../ui/verdict";
import { seaCards } from "../sea";
import { standings } from "../standings";
import { type Boat, boatName } from "../teams";
import type { Report } from "../types";
import { news } from "./board";
import type { EveningTotals } from "./book";
import type { HostDesk } from "./desk";
import { boatAndPerson } from "./people";
import type { Scene } from "./report";

export function checkWords({ report }: Scene): string {
  return report.why_show.map(({ text }) => text).join("") || "打完了，请亮纸条";
}

function checkLine(scene: Scene): unknown {
  return html`<div class="kz-host-news">${news(scene)}</div>
    <h2 class="kz-host-line" data-say data-focus=${scene.report.stage} tabindex="-1">${checkWords(scene)}</h2>`;
}

/** Denied hits and what follows from corrections. The host can take the blame. */
export function findings({ denials, notes }: Report, desk: HostDesk): unknown {
  const excuse = (boat: Boat) => () => desk.enter({ type: "excuse", ...boat });
  return html`<div class="kz-host-findings" role="status">
    ${denials.map(
      ({ boat, finding }) => html`<div class="kz-host-denial">
        <p><b>瞒报！</b>${finding.text} ${ruleLink("submarine", finding.rule)}</p>
        ${button("是我记漏了，不罚", excuse(boat), { quiet: true })}
      </div>`,
    )}
    ${notes.length ? steps("submarine", notes) : nothing}
  </div>`;
}

export function result({ report }: Scene, totals?: EveningTotals): unknown {
  const score = report.view.result;
  if (!score) return nothing;
  const running = totals && Object.fromEntries(totals.teams.map((x) => [x.team, x.total]));
  const complete = running && Object.keys(score.points).every((team) => team in running);
  return html`${standings(score, complete ? running : undefined)}
    <div data-say>${steps("submarine", score.steps)}</div>`;
}

export function peopleTotals(totals?: EveningTotals): unknown {
  if (!totals) return nothing;
  const rows = totals.people.map(
    ({ name, place, total }) =>
      html`<li><small>${place}</small><bdi class="kz-host-name">${name}</bdi><b>${total}</b></li>`,
  );
  return folded("个人总分", `共 ${totals.games} 局`, html`<ol class="kz-host-totals">${rows}</ol>`);
}

export class Check {
  /** Whose slip the host has chosen to read, in place of the next unread one. */
  private chosen?: string;

  constructor(private readonly desk: HostDesk) {}

  render(scene: Scene, problem: unknown): unknown {
    const { desk } = this;
    const { game, report } = scene;
    const seaOf = (boat: Boat) => report.view.seas.find(({ team }) => team === boat.team);
    const slipOf = (boat: Boat) => seaOf(boat)?.fleet[boat.number - 1];
    const unread = report.to_show.filter((boat) => !slipOf(boat));
    const reading = report.to_show.find((boat) => boatName(boat) === this.chosen) ?? unread[0];
    const choose = (boat: Boat) => (): void => {
      this.chosen = boatName(boat);
      desk.redraw();
    };
    const read = (rank: string): void => {
      this.chosen = undefined;
      void desk.enter({ type: "slip", ...reading, rank });
    };
    const slip = (boat: Boat): unknown =>
      chip(
        html`${boatAndPerson(game, boat)}<b>${slipOf(boat) ?? "？"}</b>`,
        boat === reading,
        choose(boat),
      );
    const publish = () => desk.enter({ type: "check", done: true });
    const done = unread.length
      ? button("不验了，公布名次", publish)
      : button("公布名次", publish, { primary: true });
    // Team-mates often share a rank, so a second quick tap counts, but not for another team.
    return html`<div class="kz-host-page kz-form">
      ${checkLine(scene)}
      <div class="kz-host-unshown" role="group" aria-label="要验的纸条">${report.to_show.map(slip)}</div>
      ${
        reading
          ? html`<p role="status">${boatAndPerson(game, reading)}写的是哪一张？</p>
              <div data-repeat=${reading.team}>${seaCards({ team: reading.team, open: RANKS, fleet: [] }, { pick: read })}</div>`
          : nothing
      }
      ${findings(report, desk)} ${problem} ${report.stage === "check" ? done : nothing}
    </div>`;
  }
}
