/** What outlasts one hand at the table: who sits where, and the scores so far. */
import { html } from "lit";
import * as v from "valibot";
import { PERSON, type Player } from "../../ui/session";
import { LEVEL_NAMES } from "../../ui/table-parts";
import { signed } from "../../ui/verdict";
import { SEATS } from "./view";

/** `hands` holds each finished hand's scores by seat. The hand on the table is not yet in it. */
export const eveningSchema = v.object({ hands: v.array(v.array(v.number())) });
export type Evening = v.InferOutput<typeof eveningSchema>;

export const WINDS = ["东家", "南家", "西家", "北家"];
const NEIGHBOURS = ["你", "下家", "对家", "上家"];

/** By seat, as the player at `own` would call them. */
export function namesFrom(own: number): string[] {
  return SEATS.map((seat) => NEIGHBOURS[(seat - own + SEATS.length) % SEATS.length] ?? "");
}

export function loneSeat(players: readonly Player[]): number | undefined {
  const first = players.indexOf(PERSON);
  return first >= 0 && first === players.lastIndexOf(PERSON) ? first : undefined;
}

export function seatNames(players: readonly Player[]): string[] {
  const own = loneSeat(players);
  return own === undefined ? WINDS : namesFrom(own);
}

export function totals({ hands }: Evening): number[] {
  return SEATS.map((seat) => hands.reduce((sum, scores) => sum + (scores[seat] ?? 0), 0));
}

export function captions(players: readonly Player[], evening: Evening): unknown[] {
  return totals(evening).map((total, seat) => {
    const who = LEVEL_NAMES[(players[seat] ?? PERSON) - 1];
    return evening.hands.length ? html`${who ?? "累计"} ${signed(total)}` : who;
  });
}
