// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.
import type * as core from "./core";
import type * as match from "./match";

export type Before = {
  carry: { [key: string]: unknown };
  lineup: number[][] | null;
};

export type Book = {
  format: number;
  game: string;
  id: string;
  title: string;
  date: string;
  rules: { [key: string]: unknown };
  people: Person[];
  lineup: number[][];
  rows: unknown[];
  setup: { [key: string]: unknown } | null;
  closed: boolean;
};

export type BookGiven = {
  format: number;
  game: string;
  id: string;
  title: string;
  date: string;
  rules: { [key: string]: unknown };
  people: readonly PersonGiven[];
  lineup: readonly (readonly number[])[];
  rows: readonly unknown[];
  setup?: { [key: string]: unknown } | null;
  closed?: boolean;
};

export type Cell = {
  key: number;
  points: number;
  total: number;
};

export type Chart = {
  rows: number[];
  hands: number[];
  series: number[][];
};

export type Digest = {
  date: string;
  hands: number;
  people: Showing[];
};

export type Flag = {
  label: string;
  page: number;
};

export type Line = {
  id: string;
  label: string;
  stage: string | null;
  summary: string;
  problem: core.Step | null;
  before: Before;
  cells: Cell[];
};

export type Next = {
  label: string;
  before: Before;
  carry: { [key: string]: unknown };
  situation: match.Situation;
  balances: number[] | null;
  warnings: core.Step[];
};

export type Person = {
  name: string;
  known_as: string | null;
  merged_into: number | null;
  removed: boolean;
};

export type PersonGiven = {
  name: string;
  known_as?: string | null;
  merged_into?: number | null;
  removed?: boolean;
};

export type Regular = {
  key: number;
  name: string;
  place: number;
  evenings: number;
  hands: number;
  wins: number;
  total: number;
  running: number[];
};

export type Remedy = {
  why: string;
  action: string;
  totals: ([number, number])[];
  rules: { [key: string]: unknown } | null;
  row: SharingRow | null;
  lines: UnevenLine[];
};

export type Season = {
  dates: string[];
  hands: number;
  people: Regular[];
};

export type SharingRow = {
  type: "adjust";
  lineup: number[][];
  note: string;
  people: ([number, number])[];
};

export type Sheet = {
  heading: string[];
  names: string[];
  hands: number;
  columns: match.Standing[];
  people: match.Standing[];
  next: Next;
  page: number;
  pages: string[];
  lines: Line[];
  flagged: Flag[];
  chart: Chart;
  transfers: Transfer[];
  unsettled: string | null;
  imbalance: number;
};

export type Showing = {
  name: string;
  hands: number;
  wins: number;
  total: number;
};

export type StoredPerson = {
  name: string;
  known_as?: string;
  merged_into?: number;
  removed?: boolean;
};

export type StoredRow = {
  id: string;
  type: "hand" | "forfeit" | "adjust" | "reset";
  lineup: number[][];
};

export type Transfer = {
  giver: number;
  taker: number;
  points: number;
};

export type UnevenLine = {
  id: string;
  label: string;
  before: Before;
  summary: string;
  total: number;
};
