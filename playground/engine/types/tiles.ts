// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.
import type * as core from "./core";

export type Analysis = {
  unseen: number;
  distance: number | null;
  win: Worth | null;
  lines: Line[];
};

export type Call = {
  type: "win" | "kong" | "pung" | "chow" | "pick_up" | "pass";
};

export type Chance = {
  discard: string | null;
  chance: number;
};

export type Chances = {
  draws: number;
  exact: boolean;
  lines: Chance[];
};

export type Deal = {
  match: Setup;
  wall: string;
};

export type Discard = {
  seat: number;
  tile: string;
};

export type Entry = {
  seat: number;
  type: "draw" | "discard" | "win" | "self_draw" | "pick_up" | "ready" | "chow" | "pung" | "kong" | "concealed_kong" | "added_kong";
  tile: string | null;
};

export type Item = {
  name: string;
  label: string;
  tai: number;
  rule: string;
};

export type Line = {
  discard: string | null;
  distance: number | null;
  waits: string[];
  left: number;
  useful: Useful[];
};

export type Meld = {
  kind: "chow" | "pung" | "kong" | "concealed_kong" | "added_kong";
  tiles: string;
  source: number | null;
};

export type Outcome = {
  winner: number | null;
  discarder: number | null;
  tile: string | null;
  score: Score | null;
  events: ("heavenly" | "earthly" | "last_tile" | "kong_replacement" | "robbed_kong" | "ready")[];
};

export type Own = {
  drawn: string | null;
  waits: string[];
  options: (Call | Play)[];
  waits_after: { [key: string]: string[] };
  barred: core.Step | null;
  notices: core.Step[];
  passed_win: boolean;
  passed_pungs: string;
};

export type Pasted = {
  tiles: string;
  hint: string | null;
};

export type Payment = {
  tai: number;
  payments: number[];
  steps: core.Step[];
};

export type Play = {
  type: "discard" | "ready" | "concealed_kong" | "added_kong";
  tile: string;
};

export type Result = {
  outcome: Outcome;
  payments: number[];
};

export type Score = {
  groups: string[];
  items: Item[];
  tai: number;
  payments: number[];
  steps: core.Step[];
};

export type SeatView = {
  wind: number;
  count: number;
  tiles: string | null;
  melds: Meld[];
  ready: boolean;
  points: number | null;
};

export type Setup = {
  dealer: number;
  streak: number;
  passes: number;
  rounds: number;
  base: number;
  per_tai: number;
};

export type Standing = {
  round_wind: number;
  hand_wind: number;
  game_number: number;
  dealer_tai: number;
  minimum: number | null;
  penalty: number;
};

export type Useful = {
  tile: string;
  left: number;
  least_tai: number;
  best: Worth;
};

export type Waits = {
  waits: string[];
  hint?: string;
};

export type Worth = {
  groups: string[];
  patterns: string[];
  tai: number;
  self_draw_tai: number;
};
