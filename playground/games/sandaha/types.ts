// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.
import type * as core from "../../engine/types/core";
import type * as tricks from "../../engine/types/tricks";

declare module "../../engine/types/calls" {
  interface Games {
    sandaha: OwnParts;
  }
  interface Calls<G extends keyof Games> extends OwnCalls {}
}

export type Action = tricks.Pass | tricks.Bid | tricks.NameTrump | tricks.Give | tricks.Concede | tricks.Guard;

export type Ending = {
  bid: number;
  points: number;
  kitty: number;
  last: "declarer" | "side" | "trump";
  last_cards: number;
  surrendered: boolean;
};

export type NamedScore = {
  total: number;
  line: number;
  declarer: number;
  defender: number;
  verdict: string;
  steps: core.Step[];
  result: "dadao" | "xiaodao" | "kuazhuang" | "daguang" | "xiaoguang" | "guozhuang" | "touxiang";
};

export type Rules = {
  no_sixes: boolean;
  top_bid: 60 | 70 | 80 | 90 | 100;
  must_bid: boolean;
  all_pass: "first" | "redeal";
  no_trump: boolean;
  nt_link: boolean;
  surrender: "free" | "ask" | "off";
  throws: "trumps" | "after_report" | "off";
  report: boolean;
  dig: "cards" | "four" | "double" | "flat";
  small_line: 30 | 25 | 20;
  double_win: boolean;
  bands: boolean;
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
  score: NamedScore | null;
  ending: Ending | null;
};

interface OwnCalls {
  "sandaha.explain": {
    request: {
      trump: string;
      plays: readonly string[];
      hand?: string;
      play?: string;
      rules?: { [key: string]: unknown } | null;
    };
    reply: tricks.Explained;
  };
  "sandaha.facts": {
    request: {
      rules?: { [key: string]: unknown } | null;
    };
    reply: tricks.PackFacts;
  };
  "sandaha.follow": {
    request: {
      trump: string;
      plays: readonly string[];
      hand: string;
      play: string;
      rules?: { [key: string]: unknown } | null;
    };
    reply: tricks.Allowed;
  };
  "sandaha.hint": {
    request: {
      view: { [key: string]: unknown };
      seed?: number;
      seconds?: number | null;
    };
    reply: core.Advice<tricks.Pass | tricks.Bid | tricks.NameTrump | tricks.Give | tricks.Concede | tricks.Guard>;
  };
  "sandaha.read": {
    request: {
      trump: string;
      trick: string;
      hand: string;
      play?: string;
    };
    reply: tricks.Pasted;
  };
  "sandaha.score": {
    request: {
      bid: string | number;
      points: string | number;
      kitty?: string | number;
      last?: "declarer" | "side" | "trump";
      last_cards?: string | number;
      surrendered?: boolean;
      rules?: { [key: string]: unknown } | null;
    };
    reply: NamedScore;
  };
  "sandaha.weigh": {
    request: {
      view: { [key: string]: unknown };
      action: tricks.Pass | tricks.Bid | tricks.NameTrumpGiven | tricks.Give | tricks.Concede | tricks.Guard;
      seed?: number;
      seconds?: number;
    };
    reply: core.Weighing<tricks.Pass | tricks.Bid | tricks.NameTrump | tricks.Give | tricks.Concede | tricks.Guard>;
  };
  "sandaha.winner": {
    request: {
      trump: string;
      plays: readonly string[];
      rules?: { [key: string]: unknown } | null;
    };
    reply: tricks.Winning;
  };
}

type OwnParts = { view: View; rules: Rules; deal: tricks.Deal; action: Action };
