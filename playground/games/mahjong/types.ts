// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.
import type * as core from "../../engine/types/core";

declare module "../../engine/types/calls" {
  interface Games {
    mahjong: OwnParts;
  }
  interface Calls<G extends keyof Games> extends OwnCalls {}
}

export type Action = Call | Play;

export type Analysis = {
  unseen: number;
  distance: number | null;
  win: Worth | null;
  lines: Line[];
};

export type Call = {
  type: "win" | "kong" | "pung" | "chow" | "pass";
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
  dice: [number, number];
  wall: string;
};

export type Discard = {
  seat: number;
  tile: string;
};

export type Entry = {
  seat: number;
  type: "draw" | "discard" | "win" | "self_draw" | "chow" | "pung" | "kong" | "concealed_kong" | "added_kong";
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

export type Minimum = {
  minimum: number;
  penalty: number;
  steps: core.Step[];
};

export type Outcome = {
  winner: number | null;
  discarder: number | null;
  tile: string | null;
  score: Score | null;
  events: ("heavenly" | "last_tile" | "kong_replacement" | "robbed_kong")[];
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
  type: "discard" | "concealed_kong" | "added_kong";
  tile: string;
};

export type Result = {
  outcome: Outcome;
  payments: number[];
  balances: number[] | null;
};

export type Rules = {
  dealer_stays_on_draw: boolean;
  quad_as_pairs: boolean;
  added_kong: boolean;
  cap: number;
  tai: { [key: string]: number };
  own_patterns: { [key: string]: number };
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
};

export type Setup = {
  dealer: number;
  streak: number;
  passes: number;
  rounds: number;
  base: number;
  per_tai: number;
  balances: [number, number, number, number] | null;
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

export type View = {
  game: "mahjong";
  rules: Rules;
  match: Setup;
  standing: Standing;
  seat: number | null;
  dice: [number, number];
  wall: number[][];
  left: number;
  seats: SeatView[];
  discards: Discard[];
  history: Entry[];
  active: number | null;
  offered: string | null;
  own: Own | null;
  result: Result | null;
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

interface OwnCalls {
  "mahjong.analyse": {
    request: {
      hand: string;
      melds?: readonly string[];
      concealed_kongs?: readonly string[];
      seen?: string;
      rules?: { [key: string]: unknown };
    };
    reply: Analysis;
  };
  "mahjong.chance": {
    request: {
      hand: string;
      melds?: readonly string[];
      concealed_kongs?: readonly string[];
      seen?: string;
      draws?: string | number;
      rules?: { [key: string]: unknown };
    };
    reply: Chances;
  };
  "mahjong.hint": {
    request: {
      view: View;
      seed?: number;
      seconds?: number | null;
    };
    reply: core.Advice<Call | Play>;
  };
  "mahjong.minimum": {
    request: {
      base: string | number;
      per_tai: string | number;
      streak?: string | number;
      rules?: { [key: string]: unknown };
    };
    reply: Minimum;
  };
  "mahjong.pay": {
    request: {
      tai: string | number;
      winner: string | number;
      dealer: string | number;
      discarder?: string | number | null;
      streak?: string | number;
      base?: string | number;
      per_tai?: string | number;
      rules?: { [key: string]: unknown };
    };
    reply: Payment;
  };
  "mahjong.read": {
    request: {
      text: string;
      rules?: { [key: string]: unknown };
    };
    reply: Pasted;
  };
  "mahjong.score": {
    request: {
      hand: string;
      winner: string | number;
      dealer: string | number;
      melds?: readonly string[];
      concealed_kongs?: readonly string[];
      discarder?: string | number | null;
      streak?: string | number;
      base?: string | number;
      per_tai?: string | number;
      events?: readonly ("heavenly" | "last_tile" | "kong_replacement" | "robbed_kong")[];
      extras?: readonly string[];
      rules?: { [key: string]: unknown };
    };
    reply: Score;
  };
  "mahjong.waits": {
    request: {
      hand: string;
      melds?: readonly string[];
      concealed_kongs?: readonly string[];
      rules?: { [key: string]: unknown };
    };
    reply: Waits;
  };
  "mahjong.weigh": {
    request: {
      view: View;
      action: Call | Play;
      seed?: number;
    };
    reply: core.Weighing<Call | Play>;
  };
}

type OwnParts = { view: View; rules: Rules; deal: Deal; action: Action };
