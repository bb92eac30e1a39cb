// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.
import type * as core from "./core";

export type Act<Action = unknown> = {
  type: "act";
  person: number;
  ask: number;
  action: Action;
};

export type AdjustGiven = {
  type: "adjust";
  options: OptionsGiven;
};

export type Asking = {
  id: number;
  seconds: number | null;
  boats: number[] | null;
};

export type Auto = {
  type: "auto";
  person: number;
  on: boolean;
};

export type ByPerson = {
  type: "undo" | "rush" | "take" | "walk_out" | "fine" | "skip";
  person: number;
};

export type Career = {
  level: 1 | 2 | 3;
  hands: number;
  wins: number;
};

export type Due<View = unknown> = {
  person: number;
  ask: number;
  view: View;
  level: 1 | 2 | 3;
  seconds: number;
};

export type EndGiven = {
  type: "end";
  person?: number | null;
};

export type Event = {
  sound: "none" | "shuffle" | "dice" | "card" | "tile" | "claim" | "splash" | "blast" | "win";
  seat: number | null;
  call: string;
  piece: string;
};

export type Frame<View = unknown, Action = unknown> = {
  phase: "lobby" | "playing" | "settled" | "ended";
  person: number | null;
  seat: number | null;
  seats: Seat[];
  totals: number[];
  rules: { [key: string]: unknown };
  options: Options;
  shared: boolean;
  career: Career[];
  number: number;
  kept: number;
  events: Event[];
  view: View | null;
  ask: Asking | null;
  parts: Part<Action>[];
  lapsed: Lapsed<Action> | null;
  unseen: Unseen[];
  can_undo: boolean;
  can_rush: boolean;
  penalty: core.Step | null;
  handover: Handover | null;
  seconds: number | null;
  record: core.Record<Action> | null;
  scores: number[] | null;
  counted: boolean;
  upcoming: core.Step[];
  ending: core.Step | null;
};

export type Handover = {
  to: number | null;
  may_claim: number[] | null;
};

export type JoinGiven = {
  type: "join";
  name?: string;
  seat?: number | null;
  level?: 1 | 2 | 3 | null;
};

export type Kept<Action = unknown> = {
  record: core.Record<Action>;
  players: (0 | 1 | 2 | 3)[];
  names: string[];
};

export type Lapsed<Action = unknown> = {
  action: Action;
  missed_win: boolean;
  idle: boolean;
};

export type Line = {
  label: string;
  summary: string | null;
  points: number[];
  kept: number | null;
};

export type NextGiven = {
  type: "next";
  person?: number | null;
  wish?: { [key: string]: unknown } | null;
};

export type Options = {
  seconds: number;
  pace: "slow" | "normal" | "fast" | "instant";
};

export type OptionsGiven = {
  seconds?: string | number;
  pace?: "slow" | "normal" | "fast" | "instant";
};

export type Part<Action = unknown> = {
  person: number;
  boats: number[] | null;
  action: Action;
};

export type Plain = {
  type: "start" | "tick" | "put_down" | "go_on" | "teach" | "hurry";
};

export type Seat = {
  name: string;
  people: Sitter[];
  place: number;
  balance: number | null;
};

export type Sit = {
  type: "sit";
  person: number;
  seat: number | null;
};

export type Sitter = {
  person: number;
  name: string;
  given_name: string;
  level: 1 | 2 | 3 | null;
  auto: boolean;
  awaited: boolean;
};

export type Unseen = {
  label: string;
  counts: ([string, number])[];
};
