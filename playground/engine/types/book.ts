// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.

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
