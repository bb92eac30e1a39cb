// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.
import type * as core from "../../engine/types/core";

declare module "../../engine/types/calls" {
  interface Games {
    submarine: OwnParts;
  }
  interface Calls<G extends keyof Games> extends OwnCalls {}
}

export type Action = Throw | Draw | Deploy | Fire;

export type AmendedGiven = {
  type: "amend";
  shot: number;
  team: string;
  rank: string;
  hits?: readonly number[];
};

export type Award = {
  title: string;
  names: string[];
  reason: string;
};

export type Boat = {
  team: string;
  number: number;
};

export type Bout = {
  throws: { [key: string]: "rock" | "scissors" | "paper" };
  outcome: core.Step;
};

export type Briefing = {
  round: number;
  teams: Heads[];
  news: string[];
};

export type Checked = {
  type: "check";
  done: boolean;
};

export type Comparison = {
  deployments: Odds[];
  mean_left: number[];
};

export type Count = {
  round: number;
  afloat: { [key: string]: number };
  out: core.Step[];
};

export type Deal = {
  contenders: string[];
  jokers: ["BJ" | "LJ", "BJ" | "LJ"];
};

export type Denial = {
  boat: Boat;
  finding: core.Step;
};

export type Deploy = {
  type: "deploy";
  ranks: string[];
};

export type Draw = {
  type: "draw";
  card: 0 | 1;
};

export type Drawn = {
  type: "joker";
  joker: "BJ" | "LJ";
};

export type Evening = {
  games: Kept[];
  played: number;
  report: Report | null;
  notes: core.Step[];
  rows: Row[];
  missing: string[];
  closing: string[];
};

export type Excused = {
  type: "excuse";
  team: string;
  number: number;
};

export type Fire = {
  type: "fire";
  team: string;
  rank: string;
};

export type FiredGiven = {
  type: "fire";
  team: string;
  rank: string;
  hits?: readonly number[];
};

export type First = {
  type: "first";
  team: string;
};

export type GameGiven = {
  id: string;
  rules: { [key: string]: unknown };
  sealed?: boolean;
  first?: readonly string[];
  entries?: readonly (First | Drawn | Written | Sealed | FiredGiven | AmendedGiven | Struck | Slip | Excused | Checked)[];
  result?: Result | null;
  reopened?: boolean;
};

export type Heads = {
  team: string;
  afloat: number;
  lost: number;
  sank: number;
};

export type Honours = {
  awards: Award[];
};

export type Kept = {
  first: string[];
  result: Result | null;
  reopened: boolean;
};

export type Logged = {
  index: number;
  shot: Shot;
  void: boolean;
};

export type Odds = {
  piles: number[];
  name: string;
  survives: number[];
  left: number[][];
};

export type Order = {
  order: string[];
  steps: core.Step[];
};

export type Plan = {
  rules: Rules;
  host_plays: boolean;
  waiting: number;
  house: boolean;
  advice: string;
  warnings: core.Step[];
};

export type Plans = {
  plans: Plan[];
};

export type Report = {
  stage: "throw" | "draw" | "deploy" | "fire" | "slips" | "check" | "over";
  view: View;
  log: Logged[];
  to_seal: string[];
  make_up: core.Step | null;
  to_show: Boat[];
  why_show: core.Step[];
  denials: Denial[];
  notes: core.Step[];
  cheated: string[];
  checked: boolean;
  briefing: Briefing | null;
};

export type Result = {
  out: { [key: string]: number | null };
  cheated: string[];
};

export type Row = {
  id: string;
  hand: Result;
  ahead_of: string | null;
};

export type Rules = {
  teams: number;
  size: number;
};

export type Score = {
  points: { [key: string]: number };
  places: { [key: string]: number };
  first_next: string[];
  steps: core.Step[];
};

export type Sea = {
  team: string;
  open: string[];
  fleet: (string | null)[];
  afloat: number[];
  out: number | null;
  wasted: core.Step | null;
};

export type Sealed = {
  type: "seal";
  team: string;
  ranks: string[];
};

export type Seating = {
  teams: string[][];
  waiting: string[];
};

export type Shot = {
  round: number;
  shooter: Boat;
  team: string;
  rank: string;
  hits: number[];
};

export type Slip = {
  type: "slip";
  team: string;
  number: number;
  rank: string;
};

export type Splash = {
  hits: number[];
  steps: core.Step[];
};

export type Struck = {
  type: "strike";
  shot: number;
};

export type Throw = {
  type: "throw";
  hand: "rock" | "scissors" | "paper";
};

export type Trial = {
  games: number;
  wins: number;
  wins_error: number;
  points: number;
  points_error: number;
};

export type View = {
  game: "submarine";
  rules: Rules;
  team: string | null;
  phase: "throw" | "draw" | "deploy" | "fire" | "over";
  contenders: string[];
  bouts: Bout[];
  joker: "BJ" | "LJ" | null;
  direction: core.Step | null;
  round: number;
  order: core.Step | null;
  queue: Boat[];
  targets: string[];
  seas: Sea[];
  shots: Shot[];
  counts: Count[];
  result: Score | null;
};

export type Written = {
  type: "written";
};

interface OwnCalls {
  "host.awards": {
    request: {
      games: readonly GameGiven[];
      crews: readonly (readonly (readonly string[])[])[];
    };
    reply: Honours;
  };
  "host.evening": {
    request: {
      games: readonly GameGiven[];
      at?: number | null;
      entry?: First | Drawn | Written | Sealed | FiredGiven | AmendedGiven | Struck | Slip | Excused | Checked | null;
      booked?: readonly string[];
      rewrite?: readonly string[];
      first?: readonly string[] | null;
    };
    reply: Evening;
  };
  "host.game": {
    request: {
      rules: { [key: string]: unknown };
      sealed?: boolean;
      first?: readonly string[];
      entries?: readonly (First | Drawn | Written | Sealed | FiredGiven | AmendedGiven | Struck | Slip | Excused | Checked)[];
      entry?: First | Drawn | Written | Sealed | FiredGiven | AmendedGiven | Struck | Slip | Excused | Checked | null;
    };
    reply: Report;
  };
  "host.lineup": {
    request: {
      names: readonly string[];
      rules: { [key: string]: unknown };
      previous?: readonly (readonly string[])[];
      rested?: readonly string[];
      seed?: number | null;
    };
    reply: Seating;
  };
  "host.plans": {
    request: {
      people: number;
      host_listed?: boolean;
      rules?: { [key: string]: unknown } | null;
      host_joins?: boolean;
    };
    reply: Plans;
  };
  "submarine.hint": {
    request: {
      view: View;
      seed?: number;
    };
    reply: core.Advice<Throw | Draw | Deploy | Fire>;
  };
  "submarine.odds": {
    request: {
      rules: { [key: string]: unknown };
    };
    reply: Comparison;
  };
  "submarine.order": {
    request: {
      teams: readonly string[];
      size: string | number;
      first: string;
      clockwise: boolean;
      round: string | number;
      afloat?: { [key: string]: readonly number[] } | null;
      rules?: { [key: string]: unknown } | null;
    };
    reply: Order;
  };
  "submarine.score": {
    request: {
      out: { [key: string]: string | number | null };
      cheated?: readonly string[];
      rules?: { [key: string]: unknown } | null;
    };
    reply: Score;
  };
  "submarine.shot": {
    request: {
      team: string;
      fleet: readonly string[];
      rank: string;
    };
    reply: Splash;
  };
  "submarine.trial": {
    request: {
      rules: { [key: string]: unknown };
      piles: readonly number[];
      rivals: "apart" | "together" | "anyhow";
      level: 1 | 2;
      games: number;
      seed: number;
      seconds?: number;
    };
    reply: Trial;
  };
  "submarine.weigh": {
    request: {
      view: View;
      action: Throw | Draw | Deploy | Fire;
      seed?: number;
    };
    reply: core.Weighing<Throw | Draw | Deploy | Fire>;
  };
}

type OwnParts = { view: View; rules: Rules; deal: Deal; action: Action };
