// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.
import type * as core from "../../engine/types/core";
import type * as tiles from "../../engine/types/tiles";

declare module "../../engine/types/calls" {
  interface Games {
    mahjong32: OwnParts;
  }
  interface Calls<G extends keyof Games> extends OwnCalls {}
}

export type Action = tiles.Call | tiles.Play;

export type Rules = {
  players: 2 | 3 | 4;
  claims: "sets" | "runs" | "free";
  kongs: boolean;
  ready: boolean;
  earthly: boolean;
  table: "web" | "bbs" | "club";
  web_tai: { [key: string]: number };
  bbs_tai: { [key: string]: number };
  club_tai: { [key: string]: number };
  dealer_tai: number;
  streak_tai: number;
  dealer_stays_on_draw: boolean;
  own_patterns: { [key: string]: number };
};

export type View = {
  game: "mahjong32";
  rules: Rules;
  match: tiles.Setup;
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
};

interface OwnCalls {
  "mahjong32.analyse": {
    request: {
      hand: string;
      melds?: readonly string[];
      concealed_kongs?: readonly string[];
      seen?: string;
      rules?: { [key: string]: unknown };
    };
    reply: tiles.Analysis;
  };
  "mahjong32.chance": {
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
  "mahjong32.hint": {
    request: {
      view: View;
      seed?: number;
      seconds?: number | null;
    };
    reply: core.Advice<tiles.Call | tiles.Play>;
  };
  "mahjong32.pay": {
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
  "mahjong32.read": {
    request: {
      text: string;
      rules?: { [key: string]: unknown };
    };
    reply: tiles.Pasted;
  };
  "mahjong32.score": {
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
  "mahjong32.waits": {
    request: {
      hand: string;
      melds?: readonly string[];
      concealed_kongs?: readonly string[];
      rules?: { [key: string]: unknown };
    };
    reply: tiles.Waits;
  };
  "mahjong32.weigh": {
    request: {
      view: View;
      action: tiles.Call | tiles.Play;
      seed?: number;
    };
    reply: core.Weighing<tiles.Call | tiles.Play>;
  };
}

type OwnParts = { view: View; rules: Rules; deal: tiles.Deal; action: Action };
