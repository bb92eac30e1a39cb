// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.
import type * as core from "./core";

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

export type Concede = {
  type: "surrender" | "accept" | "refuse";
};

export type Deal = {
  speaker: number | null;
  practice: number | null;
  hands: [string, string, string, string];
  kitty: string;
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

export type Give = {
  type: "bury" | "overcall" | "play" | "top_up";
  cards: string;
};

export type Guard = {
  type: "guard";
  suit: string;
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
  action: Pass | Bid | NameTrump | Give | Concede | Guard;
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

export type PackFacts = {
  deck: number;
  hand: number;
  kitty: number;
  all_points: number;
  point_cards: PointCard[];
  bids: BidTerms[];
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
  kind: "single" | "pair" | "tractor" | "throw" | "bomb" | "chain" | null;
  ruff: boolean;
};

export type PointCard = {
  rank: string;
  points: number;
  copies: number;
};

export type Remark = {
  seat: number;
  said: Concede | Guard;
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

export type Task = {
  options: Option[];
  count: number | null;
  suit: string | null;
  usable: string[];
  only: string[];
  can_bomb: boolean;
  can_throw: boolean;
};

export type TrickView = {
  plays: Played[];
  suit: string | null;
  winner: number | null;
  points: number;
  returned: string[];
};

export type Verdict = {
  legal: boolean;
  wins: boolean;
  why: core.Step;
};

export type Winning = {
  winner: number;
  points: number;
  steps: core.Step[];
};
