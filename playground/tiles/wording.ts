/** What the table calls things. */

import type { Entry, Standing } from "../engine/types/tiles";
import { tileName, WINDS } from "./tiles";
import type { View } from "./variant";

export type Call = Exclude<Entry["type"], "draw" | "discard">;

export const CALLS: Record<Call, string> = {
  chow: "吃",
  pung: "碰",
  kong: "杠",
  concealed_kong: "暗杠",
  added_kong: "加杠",
  pick_up: "捡",
  ready: "听",
  win: "胡",
  self_draw: "自摸",
};

/** In characters and 台罗. */
export const TAIWANESE: Record<Call, [string, string]> = {
  chow: ["食", "tsia̍h"],
  pung: ["碰", "phòng"],
  kong: ["杠", "kòng"],
  concealed_kong: ["暗杠", "àm-kòng"],
  added_kong: ["加杠", "ka-kòng"],
  pick_up: ["抾", "khioh"],
  ready: ["听", "thiann"],
  win: ["到矣", "kàu--ah"],
  self_draw: ["自摸", "tsū-bong"],
};

export type Side = "bottom" | "right" | "top" | "left";
export const RELATIONS = { bottom: "自家", right: "下家", top: "对家", left: "上家" };

/** By the number of seats: counter-clockwise from the one at the bottom, as they are numbered. */
const SIDES: Record<number, Side[]> = {
  2: ["bottom", "top"],
  3: ["bottom", "right", "left"],
  4: ["bottom", "right", "top", "left"],
};

export function sideOf(seat: number, bottom: number, { length }: readonly unknown[]): Side {
  return SIDES[length]?.[(seat - bottom + length) % length] ?? "bottom";
}

export function handName(standing: Standing): string {
  return `${WINDS[standing.round_wind]}风${WINDS[standing.hand_wind]}局`;
}

/** The latest thing said aloud: a discard or a call. */
export function lastSaid(view: View): Entry | undefined {
  return view.history.findLast(({ type }) => type !== "draw");
}

export function entryInWords({ seat, type, tile }: Entry, names: readonly string[]): string {
  const verb = type === "draw" ? "摸" : type === "discard" ? "打" : CALLS[type];
  return `${names[seat]}${verb}${tile ? tileName(tile) : ""}`;
}
