/** A phone while its owner has nothing to do. */
import { html, nothing } from "lit";
import { SUITS } from "../../../ui/cards";
import { button } from "../../../ui/controls";
import { seaCards } from "../sea";
import { banner, hull } from "../show/parts";
import { captainOf, type Programme, teamOf } from "../show/programme";
import type { Boat } from "../teams";
import type { View } from "../types";
import { berths } from "./move";
import { awaitedNames, partyOf, type Room } from "./programme";

export function ownBoats(room: Room): Boat[] {
  return partyOf(room).show.crews.flatMap((crew, seat) =>
    crew.flatMap(({ person }, at) =>
      person === room.frame.person ? { team: SUITS[seat] ?? "", number: at + 1 } : [],
    ),
  );
}

/** The team's ranks so far, while some are still hiding. */
export function fleetSoFar({ frame: { parts } }: Room, view: View): (string | null)[] {
  const fleet: (string | null)[] = Array(view.rules.size).fill(null);
  for (const { boats, action } of parts)
    for (const [at, number] of boats?.entries() ?? [])
      if (action.type === "deploy") fleet[number - 1] = action.ranks[at] ?? null;
  return fleet;
}

export function onlooking({ frame, me, order }: Room): unknown {
  const sizes = frame.seats.map(({ people }) => people.length);
  const join = (): unknown => order({ type: "sit", seat: sizes.indexOf(Math.min(...sizes)) });
  if (frame.seat !== null) return nothing;
  return me?.waits
    ? html`<p class="kz-party-news">先看这一局。有位子的话，下一局就上场。</p>`
    : button("下一局我也玩", join);
}

function outlook(room: Room, programme: Programme, view: View): string {
  const boats = ownBoats(room);
  const ahead = view.queue.findIndex((boat) =>
    boats.some(({ team, number }) => team === boat.team && number === boat.number),
  );
  const afloat = boats.some(({ team, number }) =>
    view.seas.find((sea) => sea.team === team)?.afloat.includes(number),
  );
  if (!boats.length || programme.line) return "";
  if (ahead > 0) return ahead === 1 ? "下一个就是你" : `前面还有 ${ahead} 发，然后到你`;
  return afloat ? "这一轮你打过了" : "你沉了，给组员出主意吧";
}

function seas(programme: Programme, view: View): unknown {
  return view.seas.map(
    (sea) => html`<section class="kz-sea">
      <p class="kz-sea-head">${banner(teamOf(programme, sea.team))}<small>${sea.out ? "出局" : `还有 ${sea.afloat.length} 艘`}</small></p>
      ${seaCards(sea, { small: true, name: teamOf(programme, sea.team).name })}
    </section>`,
  );
}

/** With a big screen to look at, the seas are left to it. */
export function waiting(room: Room, programme: Programme, view: View): unknown {
  const [shooter] = view.queue;
  const { team } = view;
  if (view.phase === "deploy" && team) {
    return html`<h2>藏好了</h2>
      ${berths(programme, team, fleetSoFar(room, view))}
      <p role="status">等${awaitedNames(room) || "电脑"}…</p>`;
  }
  const line = programme.line || (shooter ? `${captainOf(programme, shooter)}正在瞄准` : "稍等…");
  return html`<div class="kz-party-idle" role="status" data-team=${team ?? nothing}>
      ${hull(ownBoats(room)[0]?.number)}
      <h2>${line}</h2>
      <p>${outlook(room, programme, view)}</p>
    </div>
    ${view.round && !partyOf(room).screen ? seas(programme, view) : nothing}`;
}
