// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.
import type * as core from "../../engine/types/core";
import type * as tricks from "../../engine/types/tricks";

declare module "../../engine/types/calls" {
  interface Games {
    sandayi: OwnParts;
  }
  interface Calls<G extends keyof Games> extends OwnCalls {}
}

export type Action = tricks.Pass | tricks.Bid | tricks.NameTrump | tricks.Give | tricks.Concede | tricks.Guard;

export type Deal = {
  cutter: number;
  hands: [string, string, string, string];
  kitty: string;
  redeals: number;
  practice: number | null;
};

export type Rules = {
  line: "bid-40" | "200-bid";
  zero_sum: boolean;
  bombs: boolean;
  must_trump: boolean;
  show_two: boolean;
  overcall: boolean;
  forced_bid: boolean;
  jokers: 4 | 2 | 0;
  bid_step: 10 | 5;
  units: { [key: string]: number };
  factors: { [key: string]: number };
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
  score: tricks.Score | null;
};

interface OwnCalls {
  "sandayi.explain": {
    request: {
      trump: string;
      plays: readonly string[];
      hand?: string;
      play?: string;
      rules?: { [key: string]: unknown } | null;
    };
    reply: tricks.Explained;
  };
  "sandayi.facts": {
    request: {
      rules?: { [key: string]: unknown } | null;
    };
    reply: tricks.PackFacts;
  };
  "sandayi.follow": {
    request: {
      trump: string;
      plays: readonly string[];
      hand: string;
      play: string;
      rules?: { [key: string]: unknown } | null;
    };
    reply: tricks.Allowed;
  };
  "sandayi.hint": {
    request: {
      view: { [key: string]: unknown };
      seed?: number;
      seconds?: number | null;
    };
    reply: core.Advice<tricks.Pass | tricks.Bid | tricks.NameTrump | tricks.Give | tricks.Concede | tricks.Guard>;
  };
  "sandayi.read": {
    request: {
      trump: string;
      trick: string;
      hand: string;
      play?: string;
    };
    reply: tricks.Pasted;
  };
  "sandayi.score": {
    request: {
      bid: string | number;
      points: string | number;
      won_trick?: boolean;
      kitty?: string | number;
      last?: "declarer" | "plain" | "bomb" | "chain";
      rules?: { [key: string]: unknown } | null;
    };
    reply: tricks.Score;
  };
  "sandayi.weigh": {
    request: {
      view: { [key: string]: unknown };
      action: tricks.Pass | tricks.Bid | tricks.NameTrumpGiven | tricks.Give | tricks.Concede | tricks.Guard;
      seed?: number;
      seconds?: number;
    };
    reply: core.Weighing<tricks.Pass | tricks.Bid | tricks.NameTrump | tricks.Give | tricks.Concede | tricks.Guard>;
  };
  "sandayi.winner": {
    request: {
      trump: string;
      plays: readonly string[];
      rules?: { [key: string]: unknown } | null;
    };
    reply: tricks.Winning;
  };
}

type OwnParts = { view: View; rules: Rules; deal: Deal; action: Action };
