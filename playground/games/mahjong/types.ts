// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.
import type * as core from "../../engine/types/core";
import type * as tiles from "../../engine/types/tiles";

declare module "../../engine/types/calls" {
  interface Games {
    mahjong: OwnParts;
  }
  interface Calls<G extends keyof Games> extends OwnCalls {}
}

export type Action = tiles.Call | tiles.Play;

export type Deal = {
  match: Setup;
  wall: string;
  dice: [number, number];
};

export type Minimum = {
  minimum: number;
  penalty: number;
  steps: core.Step[];
};

export type Rules = {
  dealer_stays_on_draw: boolean;
  quad_as_pairs: boolean;
  added_kong: boolean;
  cap: number;
  tai: { [key: string]: number };
  own_patterns: { [key: string]: number };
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

export type View = {
  game: "mahjong";
  rules: Rules;
  match: Setup;
  standing: tiles.Standing;
  seat: number | null;
  wall: number[][];
  left: number;
  seats: tiles.SeatView[];
  discards: tiles.Discard[];
  history: tiles.Entry[];
  active: number | null;
  offered: string | null;
  own: tiles.Own | null;
  result: tiles.Result | null;
  dice: [number, number];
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
    reply: tiles.Analysis;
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
    reply: tiles.Chances;
  };
  "mahjong.hint": {
    request: {
      view: View;
      seed?: number;
      seconds?: number | null;
    };
    reply: core.Advice<tiles.Call | tiles.Play>;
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
    reply: tiles.Payment;
  };
  "mahjong.read": {
    request: {
      text: string;
      rules?: { [key: string]: unknown };
    };
    reply: tiles.Pasted;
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
      events?: readonly ("heavenly" | "earthly" | "last_tile" | "kong_replacement" | "robbed_kong" | "ready")[];
      extras?: readonly string[];
      rules?: { [key: string]: unknown };
    };
    reply: tiles.Score;
  };
  "mahjong.waits": {
    request: {
      hand: string;
      melds?: readonly string[];
      concealed_kongs?: readonly string[];
      rules?: { [key: string]: unknown };
    };
    reply: tiles.Waits;
  };
  "mahjong.weigh": {
    request: {
      view: View;
      action: tiles.Call | tiles.Play;
      seed?: number;
    };
    reply: core.Weighing<tiles.Call | tiles.Play>;
  };
}

type OwnParts = { view: View; rules: Rules; deal: Deal; action: Action };
