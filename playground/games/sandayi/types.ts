// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.
import type * as core from "../../engine/types/core";

declare module "../../engine/types/calls" {
  interface Games {
    sandayi: OwnParts;
  }
  interface Calls<G extends keyof Games> extends OwnCalls {}
}

export type Action = Pass | Bid | NameTrump | Give;

export type Allowed = object;

export type Bid = {
  type: "bid";
  bid: number;
};

export type BidTerms = {
  bid: number;
  line: number;
  unit: number;
};

export type Choices = {
  duties: core.Step[];
  plays: string[][];
  more: boolean;
};

export type Deal = {
  cutter: number;
  hands: [string, string, string, string];
  kitty: string;
  redeals: number;
  practice: number | null;
};

export type Explained = {
  steps: core.Step[];
  winner: number | null;
  points: number;
  top_up: core.Step | null;
  hand: Holding[];
  choices: Choices | null;
  verdict: Verdict | null;
  ladder: string[][];
  worth: { [key: string]: number };
};

export type Facts = {
  deck: number;
  hand: number;
  kitty: number;
  all_points: number;
  point_cards: PointCard[];
  bids: BidTerms[];
  kitty_factors: { [key: string]: number };
  sweeps: Sweeps;
};

export type Give = {
  type: "bury" | "overcall" | "play" | "top_up";
  cards: string;
};

export type Holding = {
  suit: string;
  cards: string[];
};

export type NameTrump = {
  type: "trump";
  suit: string;
  pair: boolean;
};

export type NameTrumpGiven = {
  type: "trump";
  suit: string;
  pair?: boolean;
};

export type Option = {
  action: Pass | Bid | NameTrump | Give;
  line: number | null;
  unit: number | null;
  trump: string | null;
  trumps: number | null;
};

export type Outcome = {
  bid: number;
  points: number;
  won_trick: boolean;
  kitty: number;
  last: "declarer" | "plain" | "bomb" | "chain";
};

export type Pass = {
  type: "pass";
};

export type Pasted = {
  trump: "S" | "H" | "C" | "D" | "NT";
  plays: string[][];
  hand: string[];
  play: string[];
};

export type Played = {
  seat: number;
  cards: string[];
  added: string[];
  kind: "single" | "pair" | "tractor" | "bomb" | "chain" | null;
  ruff: boolean;
};

export type PointCard = {
  rank: string;
  points: number;
  copies: number;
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
};

export type Score = {
  total: number;
  line: number;
  declarer: number;
  defender: number;
  verdict: string;
  steps: core.Step[];
};

export type Showing = {
  seat: number;
  trump: string | null;
  cards: string[];
};

export type Speech = {
  seat: number;
  bid: number | null;
};

export type Sweeps = {
  small: number;
  big: number;
};

export type Task = {
  options: Option[];
  count: number | null;
  suit: string | null;
  usable: string[];
  only: string[];
  can_bomb: boolean;
};

export type TrickView = {
  plays: Played[];
  suit: string | null;
  winner: number | null;
  points: number;
};

export type Verdict = {
  legal: boolean;
  wins: boolean;
  why: core.Step;
};

export type View = {
  game: string;
  rules: Rules;
  seat: number | null;
  phase: "bid" | "bury" | "trump" | "overcall" | "play" | "top_up" | "over";
  actor: number | null;
  practice: boolean;
  auction: Speech[];
  declarer: number | null;
  bid: number | null;
  line: number | null;
  showings: Showing[];
  trump: string | null;
  trumps: string[];
  worth: { [key: string]: number };
  counts: number[];
  hand: Holding[];
  kitty_size: number;
  kitty: string[];
  picked_up: string[];
  tricks: TrickView[];
  trick: TrickView | null;
  points: number;
  task: Task | null;
  outcome: Outcome | null;
  score: Score | null;
};

export type Winning = {
  winner: number;
  points: number;
  steps: core.Step[];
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
    reply: Explained;
  };
  "sandayi.facts": {
    request: {
      rules?: { [key: string]: unknown } | null;
    };
    reply: Facts;
  };
  "sandayi.follow": {
    request: {
      trump: string;
      plays: readonly string[];
      hand: string;
      play: string;
      rules?: { [key: string]: unknown } | null;
    };
    reply: Allowed;
  };
  "sandayi.hint": {
    request: {
      view: View;
      seed?: number;
      seconds?: number | null;
    };
    reply: core.Advice<Pass | Bid | NameTrump | Give>;
  };
  "sandayi.read": {
    request: {
      trump: string;
      trick: string;
      hand: string;
      play?: string;
    };
    reply: Pasted;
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
    reply: Score;
  };
  "sandayi.weigh": {
    request: {
      view: View;
      action: Pass | Bid | NameTrumpGiven | Give;
      seed?: number;
      seconds?: number;
    };
    reply: core.Weighing<Pass | Bid | NameTrump | Give>;
  };
  "sandayi.winner": {
    request: {
      trump: string;
      plays: readonly string[];
      rules?: { [key: string]: unknown } | null;
    };
    reply: Winning;
  };
}

type OwnParts = { view: View; rules: Rules; deal: Deal; action: Action };
