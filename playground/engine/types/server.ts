// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.
import type * as calls from "./calls";
import type * as core from "./core";
import type * as table from "./table";

export type Act = {
  type: "act";
  ask: number;
  action: unknown;
};

export type ActFor = {
  type: "act_for";
  person: number;
  ask: number;
  action: unknown;
};

export type Add = {
  type: "add";
  name: string;
};

export type AdjustGiven = {
  type: "adjust";
  options?: table.OptionsGiven | null;
  policy?: PolicyGiven | null;
};

export type Auto = {
  type: "auto";
  on: boolean;
};

export type Awaited = {
  person: number;
  seat: number;
  ask: number;
  boats: number[] | null;
};

export type Bot = {
  type: "bot";
  seat: number;
  level: 1 | 2 | 3 | null;
};

export type ByOwner = {
  type: "remove" | "cover";
  member: number;
};

export type Company = {
  owner: number;
  members: Guest[];
  policy: Policy;
  setup: { [key: string]: unknown };
  capacity: number;
  fines: boolean;
  match: string;
  previous: string | null;
  notes: core.Step[];
  party: Party | null;
};

export type Cue = {
  type: "deal" | "teach" | "hurry";
};

export type Give = {
  type: "give";
  member: number;
  person: number;
};

export type Guest = {
  member: number;
  name: string;
  person: number | null;
  ready: boolean;
  signal: number;
  waits: boolean;
  phoneless: boolean;
};

export type JoinGiven = {
  type: "join";
  protocol: number;
  name?: string;
  token?: string | null;
  lang?: "zh-Hans" | "zh-Hant";
  sit?: boolean;
  screen?: boolean;
  voucher?: string | null;
};

export type Message = SitGiven | Bot | Act | Plain | Ready | Auto | Rename | ByOwner | Give | Terms | AdjustGiven | Cue | Pause | Skip | Add | ActFor | NameTeam | JoinGiven | PingGiven | Say | QueryGiven;

export type NameTeam = {
  type: "name_team";
  seat: number;
  name: string;
};

export type OpeningGiven = {
  game: keyof calls.Games;
  rules?: { [key: string]: unknown } | null;
  setup?: { [key: string]: unknown } | null;
  options?: table.OptionsGiven | null;
  policy?: PolicyGiven;
  lang?: "zh-Hans" | "zh-Hant";
};

export type Party = {
  teams: string[];
  paused: boolean;
  screen: boolean;
  awaited: Awaited[];
  show: unknown;
};

export type Pause = {
  type: "pause";
  on: boolean;
};

export type PingGiven = {
  type: "ping";
  ms?: number | null;
};

export type Plain = {
  type: "start" | "next" | "rush" | "end" | "again" | "leave";
};

export type Policy = {
  locked: boolean;
  hints: boolean;
  penalty: boolean;
};

export type PolicyGiven = {
  locked?: boolean;
  hints?: boolean;
  penalty?: boolean;
};

export type QueryGiven = {
  type: "hint" | "unseen" | "rules" | "lines" | "book" | "hand";
  previous?: boolean;
  number?: number;
  title?: string;
  date?: string;
};

export type Ready = {
  type: "ready";
  on: boolean;
};

export type Rename = {
  type: "rename";
  name: string;
};

export type Say = {
  type: "say";
  phrase: "hello" | "hurry" | "wait" | "nice" | "thanks" | "oops" | "again" | "bye" | "smile" | "cry" | "shock" | "think" | "clap" | "tea";
};

export type SitGiven = {
  type: "sit";
  seat: number | null;
  member?: number | null;
};

export type Skip = {
  type: "skip";
  asks: ([number, number])[];
};

export type Terms = {
  type: "terms";
  rules: { [key: string]: unknown };
  setup: { [key: string]: unknown };
};

export type Timing = {
  lull: number;
  deadline: number | null;
};
