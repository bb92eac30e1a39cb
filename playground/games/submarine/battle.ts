/** The seas under fire, and the log of what has happened in them. */
import { html, nothing } from "lit";
import type { Scene } from "../../table/kit";
import { folded } from "../../ui/controls";
import { ruleLink } from "../../ui/verdict";
import type { Act } from "./opening";
import { seaCards } from "./sea";
import { boatName, boatSign, teamName, teamTag } from "./teams";
import type { Count, Sea, Shot, View } from "./types";

type Aim = Pick<Shot, "team" | "rank">;

export function shotInWords({ shooter, team, rank, hits }: Shot): unknown {
  const result = hits.length ? html`<b class="kz-hit">击沉 ${hits.join("、")} 号！</b>` : "没中。";
  return html`${boatName(shooter)}打${teamName(team)} ${rank}，${result}`;
}

export function countInWords({ round, afloat, out }: Count): unknown {
  const left = Object.entries(afloat).filter(([, boats]) => boats);
  const numbers = left.map(([team, boats]) => `${teamName(team)} ${boats} 艘`).join("，");
  return html`第 ${round} 轮清点：${numbers || "一艘不剩"}。${out.map((step) => step.text)}
    ${ruleLink("submarine", out[0]?.rule ?? "end")}`;
}

function status(view: View, mine: boolean, warning: unknown): unknown {
  const [shooter] = view.queue;
  const shot = view.shots.at(-1);
  if (!shooter || !view.order) return nothing;
  const sunk = !view.seas.find((sea) => sea.team === shooter.team)?.afloat.includes(shooter.number);
  return html`<div class="kz-battle-status" ?data-mine=${mine} role="status">
    <p>
      <b>${boatName(shooter)}${mine ? "，点一张牌开火" : "正在瞄准…"}</b>
      ${sunk ? ruleLink("submarine", "everyone-fires", "沉了也能打") : nothing}
    </p>
    ${warning ?? html`<p>${shot ? shotInWords(shot) : "挑别组的一张牌，藏在那里的潜艇全沉。"}</p>`}
  </div>`;
}

function seaPanel(view: View, sea: Sea, badge: unknown, act?: Act, aim?: Aim): unknown {
  const [shooter] = view.queue;
  const shot = aim ?? view.shots.at(-1);
  const own = sea.team === view.team;
  const idle = own || sea.out !== null || view.phase === "over";
  // The cards stay buttons between turns, so that the keyboard does not lose its place.
  const pick = (rank: string): unknown => act?.({ type: "fire", team: sea.team, rank });
  const boats = sea.fleet.map((_, at) => {
    const firing = shooter?.team === sea.team && shooter.number === at + 1;
    return boatSign(at + 1, !sea.afloat.includes(at + 1) ? "sunk" : firing ? "firing" : "afloat");
  });
  const note = sea.out ? `第 ${sea.out} 轮出局` : own ? "我方" : "";
  return html`<div class="kz-sea" data-team=${sea.team} ?data-target=${Boolean(act) && view.targets.includes(sea.team)}>
    <div class="kz-sea-head">${teamTag(sea.team)}${badge}<small>${note}</small><span class="kz-fleet">${boats}</span></div>
    ${seaCards(sea, {
      pick: idle ? undefined : pick,
      marked: shot?.team === sea.team ? shot.rank : undefined,
      small: idle,
    })}
    ${sea.wasted ? html`<p class="kz-note">${sea.wasted.text} ${ruleLink("submarine", sea.wasted.rule)}</p>` : nothing}
  </div>`;
}

function log({ shots, counts }: View): unknown {
  const rounds = [...new Set(shots.map((shot) => shot.round))].reverse();
  const lines = rounds.flatMap((round) => [
    ...counts
      .filter((count) => count.round === round)
      .map((count) => html`<b>${countInWords(count)}</b>`),
    ...shots
      .filter((shot) => shot.round === round)
      .map(shotInWords)
      .reverse(),
  ]);
  return folded(
    "战报",
    `${shots.length} 发`,
    html`<ul class="kz-log">${lines.map((line) => html`<li>${line}</li>`)}</ul>`,
  );
}

/** `warning` takes the place of the last shot, so that it is in sight wherever the tap was. */
export function battle(
  { view, places, act }: Scene<"submarine">,
  warning: unknown,
  aim?: Aim,
): unknown {
  const count = view.counts.at(-1);
  const { order, direction, queue } = view;
  const round =
    order && queue.length
      ? html`<p class="kz-round">
          <b>第 ${view.round} 轮</b>${ruleLink("submarine", order.rule, order.text)}
          ${direction ? ruleLink("submarine", direction.rule, direction.text) : nothing}
          <small>还有 ${queue.length} 发</small>
        </p>`
      : nothing;
  return html`${round}${status(view, Boolean(act), warning)}
    <div class="kz-seas">${view.seas.map((sea, seat) => seaPanel(view, sea, places[seat]?.badge, act, aim))}</div>
    <p class="kz-note" role="status">${count ? countInWords(count) : nothing}</p>
    ${view.shots.length ? log(view) : nothing}`;
}
