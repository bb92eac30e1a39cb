/** A room's frame as the show's programme. */
import type { Step } from "../../../engine/protocol";
import type { Party } from "../../../engine/types/server";
import { type Context, inTeamNames } from "../../../room/context";
import { SUITS } from "../../../ui/cards";
import type { Programme, Team } from "../show/programme";
import type { Boat } from "../teams";
import type { Award, Briefing, View } from "../types";

export type Room = Context<"submarine">;

/** As submarine/show/compere.py gives it. */
interface Bill {
  crews: { person: number; name: string }[][];
  briefing: Briefing | null;
  awards: Award[];
}

export function partyOf({ frame }: Room): Omit<Party, "show"> & { show: Bill } {
  return frame.room.party as Party & { show: Bill };
}

/** Seconds from now. Both stand still during a pause. */
export function timeLeft(room: Room): { lull: number; deadline?: number } {
  const { lull = 0, deadline = null } = room.frame.timing ?? {};
  const gone = partyOf(room).paused ? 0 : room.link.elapsed;
  return {
    lull: Math.max(0, lull - gone),
    deadline: deadline === null ? undefined : deadline - gone,
  };
}

export function awaitedNames(room: Room): string {
  const { awaited, show } = partyOf(room);
  const names = awaited.map(
    ({ person }) => show.crews.flat().find((x) => x.person === person)?.name,
  );
  return names.length > 4 ? ` ${names.length} 个人` : names.join("、");
}

function lineOf(room: Room): string | undefined {
  const { phase, view, seats } = room.frame;
  const names = awaitedNames(room);
  if (phase === "lobby") return `${seats.flatMap(({ people }) => people).length} 人到了`;
  if (partyOf(room).paused) return "暂停一下";
  if (phase === "settled") return "歇口气，准备下一局";
  if (view?.phase === "throw") return names && `等${names}出拳`;
  if (view?.phase === "draw") return names && `请${names}抽一张鬼牌`;
  return view?.phase === "deploy" ? "在手机上藏好潜艇" : undefined;
}

function withTeamNames({ frame }: Room, view: View): View {
  const named = (step: Step): Step => ({ ...step, text: inTeamNames(frame, step.text) });
  const { bouts, seas, result } = view;
  return {
    ...view,
    bouts: bouts.map((bout) => ({ ...bout, outcome: named(bout.outcome) })),
    seas: seas.map((sea) => ({ ...sea, wasted: sea.wasted && named(sea.wasted) })),
    result: result && { ...result, steps: result.steps.map(named) },
  };
}

export function programmeOf(room: Room): Programme {
  const { frame } = room;
  const { phase, view, number, totals, seats, options } = frame;
  const { show, awaited, teams: names } = partyOf(room);
  const { lull } = timeLeft(room);
  const teams = show.crews.map(
    (crew, seat): Team => ({
      suit: SUITS[seat] ?? "",
      name: names[seat] ?? "",
      crew: crew.map(({ name }) => name),
      total: phase === "settled" ? totals[seat] : undefined,
    }),
  );
  const placed = teams.map((team, seat) => ({
    ...team,
    place: seats[seat]?.place ?? 1,
    total: totals[seat] ?? 0,
  }));
  const hiding = ({ team, number }: Boat): boolean =>
    awaited.some(({ seat, boats }) => SUITS[seat] === team && boats?.includes(number));
  return {
    game: `${frame.room.match}:${number}`,
    title: view ? `第 ${number} 局${partyOf(room).paused ? " · 暂停中" : ""}` : "打潜艇",
    teams,
    view: view ? withTeamNames(room, view) : undefined,
    briefing: lull ? show.briefing : undefined,
    line: lineOf(room),
    lesson: view && !view.bouts.length && !view.joker ? lull : undefined,
    awaited: view ? hiding : undefined,
    finale: phase === "ended" ? { games: number, teams: placed, awards: show.awards } : undefined,
    tempo: options.pace === "fast" || options.pace === "instant" ? 0.45 : 1,
  };
}
