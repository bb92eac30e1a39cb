/** The engine's view of a hand (engines/kaizhuo/sandayi/view.py), and its actions. */

import type { RulesChoice } from "../../ui/house-rules";
import type { HandInput } from "./score-form";
import type { Score } from "./types";

export const SEATS = [0, 1, 2, 3] as const;

export type Action =
  | { type: "pass" }
  | { type: "bid"; bid: number }
  | { type: "trump"; suit: string; pair?: boolean }
  | { type: "bury" | "overcall" | "play" | "top_up"; cards: string };

/** A hand's cards of one suit; "T" is trumps. */
export interface Holding {
  suit: string;
  cards: string[];
}

export interface Played {
  seat: number;
  cards: string[];
  added: string[];
  kind: "single" | "pair" | "tractor" | "bomb" | "chain" | null;
  ruff: boolean;
}

export interface Trick {
  plays: Played[];
  suit: string | null;
  winner: number | null;
  points: number;
}

export interface Option {
  action: Action;
  line: number | null;
  unit: number | null;
  trump: string | null;
  trumps: number | null;
}

export interface Task {
  options: Option[];
  count: number | null;
  suit: string | null;
  usable: string[];
  only: string[];
  can_bomb: boolean;
}

export interface View {
  rules: RulesChoice;
  seat: number | null;
  phase: "bid" | "bury" | "trump" | "overcall" | "play" | "top_up" | "over";
  actor: number | null;
  practice: boolean;
  auction: { seat: number; bid: number | null }[];
  declarer: number | null;
  bid: number | null;
  line: number | null;
  showings: { seat: number; trump: string | null; cards: string[] }[];
  trump: string | null;
  trumps: string[];
  worth: Record<string, number>;
  counts: number[];
  hand: Holding[];
  kitty_size: number;
  kitty: string[];
  picked_up: string[];
  tricks: Trick[];
  trick: Trick | null;
  points: number;
  task: Task | null;
  outcome: HandInput | null;
  score: Score | null;
  next: { cutter: number; redeals: number } | null;
}

/** The trick that lies on the table. A finished one stays until the next lead. */
export function trickInSight(view: View): Trick | undefined {
  return view.trick?.plays.length ? view.trick : view.tricks.at(-1);
}
