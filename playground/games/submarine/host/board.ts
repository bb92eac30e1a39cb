/** The line to call and the seas, as the host's own phone shows them. */

import { html, nothing } from "lit";
import { ruleLink } from "../../../ui/verdict";
import { countInWords, shotInWords } from "../battle";
import { seaCards } from "../sea";
import type { Aim } from "../show/programme";
import { type Boat, boatName, boatSign, teamName, teamTag } from "../teams";
import type { Logged, Sea } from "../types";
import { boatAndPerson, personOf } from "./people";
import type { Scene } from "./report";

function lastShot({ report }: Scene): Logged | undefined {
  const standing = report.log.filter((logged) => !logged.void);
  return standing.toSorted((a, b) => a.index - b.index).at(-1);
}

export function roundLine({ report: { view, make_up } }: Scene): unknown {
  const parts = make_up ? [make_up] : [view.order, view.direction];
  return html`<p class="kz-round">
    <b>第 ${view.round} 轮</b>
    ${parts.map((step) => step && ruleLink("submarine", step.rule, step.text))}
    <small>还有 ${view.queue.length} 发</small>
  </p>`;
}

/** The last shot, and the count if it closed a round. */
export function news(scene: Scene, spoken = true): unknown {
  const { game, report } = scene;
  const last = lastShot(scene);
  if (!last) return html`<p data-hint>听到报哪张，就点哪张。</p>`;
  const { team, hits, round } = last.shot;
  const count = report.view.counts.find((each) => each.round === round);
  const sunk = hits.map((number) => html`${personOf(game, { team, number })} `);
  return html`<p ?data-say=${spoken} ?data-hit=${hits.length > 0}>${shotInWords(last.shot)}${sunk}</p>
    ${count ? html`<p class="kz-host-count" ?data-say=${spoken}>${report.stage === "fire" ? "还在的请举手！" : ""}${countInWords(count)}</p>` : nothing}`;
}

export function callBox(scene: Scene, aim?: Aim): unknown {
  const { game, report } = scene;
  const [shooter, next] = report.view.queue;
  if (!shooter) return nothing;
  const own = report.view.seas.find((sea) => sea.team === shooter.team);
  const sunk = !own?.afloat.includes(shooter.number);
  return html`<div class="kz-host-call" role="status">
    <div class="kz-host-news">${news(scene, !aim)}</div>
    <h2 class="kz-host-line" ?data-say=${!aim} data-shooter="${shooter.team}${shooter.number}"
      data-focus=${aim ? nothing : `fire${game.entries.length}`} tabindex="-1">
      ${boatAndPerson(game, shooter)}<span>${aim ? `打${teamName(aim.team)} ${aim.rank}` : "打哪一张？"}</span>
    </h2>
    <p class="kz-host-next">
      <span>${next ? html`下一位：${boatAndPerson(game, next)}` : "这是本轮最后一发"}</span>
      ${sunk ? ruleLink("submarine", "everyone-fires", "沉了也能打") : nothing}
    </p>
  </div>`;
}

function seaPanel(scene: Scene, sea: Sea, aim?: Aim, pick?: (aim: Aim) => void): unknown {
  const { report } = scene;
  const { team } = sea;
  const shooter: Boat | undefined = report.stage === "fire" ? report.view.queue[0] : undefined;
  const target = Boolean(shooter) && report.view.targets.includes(team);
  const marked = aim ?? lastShot(scene)?.shot;
  const boats = sea.fleet.map((_, at) => {
    const boat = { team, number: at + 1 };
    const firing = shooter && boatName(shooter) === boatName(boat);
    const state = !sea.afloat.includes(boat.number) ? "sunk" : firing ? "firing" : "afloat";
    return boatSign(boat.number, state);
  });
  const tapped = (rank: string): void => pick?.({ team, rank });
  const note = sea.out
    ? `第 ${sea.out} 轮出局`
    : sea.wasted
      ? "已全沉"
      : `剩 ${sea.open.length} 张`;
  return html`<div class="kz-sea" data-team=${team} ?data-firing=${shooter?.team === team} ?data-out=${Boolean(shooter && sea.out)}>
    <div class="kz-sea-head">${teamTag(team)}<small>${note}</small><span class="kz-fleet">${boats}</span></div>
    ${seaCards(sea, {
      pick: pick && target ? tapped : undefined,
      marked: marked?.team === team ? marked.rank : undefined,
      small: !target,
    })}
  </div>`;
}

export function seas(scene: Scene, aim?: Aim, pick?: (aim: Aim) => void): unknown {
  return html`<div class="kz-seas">${scene.report.view.seas.map((sea) => seaPanel(scene, sea, aim, pick))}</div>`;
}
