// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.
import type * as core from "../../engine/types/core";
import type * as tricks from "../../engine/types/tricks";

declare module "../../engine/types/calls" {
  interface Games {
    sandayi54: OwnParts;
  }
  interface Calls<G extends keyof Games> extends OwnCalls {}
}

export type Action = tricks.Pass | tricks.Bid | tricks.NameTrump | tricks.Give | tricks.Concede | tricks.Guard;

export type Facts = {
  deck: number;
  hand: number;
  kitty: number;
  all_points: number;
  point_cards: tricks.PointCard[];
  bids: tricks.BidTerms[];
  late_minimums: number[];
  imposed_bid: number;
  half: number;
};

export type NamedScore = {
  total: number;
  line: number;
  declarer: number;
  defender: number;
  verdict: string;
  steps: core.Step[];
  result: "koudi" | "xiazhuang" | "qingguang" | "baozhuang";
};

export type Rules = {
  late_minimum: boolean;
  bid_100: boolean;
  all_pass: "redeal" | "first";
  next_speaker: "declarer" | "next";
  show_kitty: 65 | 70;
  twos_trump: boolean;
  sweep: number;
  dig: number;
  graded: boolean;
  units: { [key: string]: number };
};

export type View = {
  game: string;
  rules: Rules;
  seat: number | null;
  phase: "bid" | "bury" | "trump" | "consent" | "overcall" | "guard" | "play" | "top_up" | "over";
  actor: number | null;
  practice: boolean;
  auction: tricks.Speech[];
  declarer: number | null;
  bid: number | null;
  line: number | null;
  showings: tricks.Showing[];
  remarks: tricks.Remark[];
  reported: number[];
  trump: string | null;
  trumps: string[];
  worth: { [key: string]: number };
  singles_only: boolean;
  falling: boolean;
  counts: number[];
  hand: tricks.Holding[];
  kitty_size: number;
  kitty: string[];
  picked_up: string[];
  shown_kitty: string[];
  tricks: tricks.TrickView[];
  trick: tricks.TrickView | null;
  points: number;
  task: tricks.Task | null;
  outcome: tricks.Outcome | null;
  score: NamedScore | null;
};

interface OwnCalls {
  "sandayi54.explain": {
    request: {
      trump: string;
      plays: readonly string[];
      hand?: string;
      play?: string;
      rules?: { [key: string]: unknown } | null;
    };
    reply: tricks.Explained;
  };
  "sandayi54.facts": {
    request: {
      rules?: { [key: string]: unknown } | null;
    };
    reply: Facts;
  };
  "sandayi54.follow": {
    request: {
      trump: string;
      plays: readonly string[];
      hand: string;
      play: string;
      rules?: { [key: string]: unknown } | null;
    };
    reply: tricks.Allowed;
  };
  "sandayi54.hint": {
    request: {
      view: { [key: string]: unknown };
      seed?: number;
      seconds?: number | null;
    };
    reply: core.Advice<tricks.Pass | tricks.Bid | tricks.NameTrump | tricks.Give | tricks.Concede | tricks.Guard>;
  };
  "sandayi54.read": {
    request: {
      trump: string;
      trick: string;
      hand: string;
      play?: string;
    };
    reply: tricks.Pasted;
  };
  "sandayi54.score": {
    request: {
      bid: string | number;
      points: string | number;
      last?: "declarer" | "plain";
      rules?: { [key: string]: unknown } | null;
    };
    reply: NamedScore;
  };
  "sandayi54.weigh": {
    request: {
      view: { [key: string]: unknown };
      action: tricks.Pass | tricks.Bid | tricks.NameTrumpGiven | tricks.Give | tricks.Concede | tricks.Guard;
      seed?: number;
      seconds?: number;
    };
    reply: core.Weighing<tricks.Pass | tricks.Bid | tricks.NameTrump | tricks.Give | tricks.Concede | tricks.Guard>;
  };
  "sandayi54.winner": {
    request: {
      trump: string;
      plays: readonly string[];
      rules?: { [key: string]: unknown } | null;
    };
    reply: tricks.Winning;
  };
}

type OwnParts = { view: View; rules: Rules; deal: tricks.Deal; action: Action };
