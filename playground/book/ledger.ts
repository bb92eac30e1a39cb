/** A book as the engine works it out. */
import * as v from "valibot";
import { engine } from "../engine/engine";
import type { Outcome, Step } from "../engine/protocol";
import { type Book, type Fields, fieldsSchema, lineupSchema } from "./model";

/** Where the book stands ahead of a row. The page only hands it back to the engine. */
export const beforeSchema = v.object({ carry: fieldsSchema, lineup: v.nullable(lineupSchema) });
export type Before = v.InferOutput<typeof beforeSchema>;

/** `key` is a person's index, or a team's seat. */
export interface Standing {
  key: number;
  name: string;
  total: number;
  place: number;
  hands: number;
}

export interface Situation {
  stage: string | null;
  marked: number[];
  mark: string | null;
  steps: Step[];
}

export interface Line {
  id: string;
  label: string;
  stage: string | null;
  summary: string;
  problem: Step | null;
  before: Before;
  cells: { key: number; points: number; total: number }[];
}

export interface Ledger {
  heading: string[];
  /** By index. Empty for someone merged or removed. */
  names: string[];
  hands: number;
  /** The teams in a game of teams, and the people in any other. */
  columns: Standing[];
  people: Standing[];
  next: {
    label: string;
    before: Before;
    carry: Fields;
    situation: Situation;
    /** By seat, where play began with points in hand. */
    balances: number[] | null;
    warnings: Step[];
  };
  page: number;
  pages: string[];
  /** One page of rows, the newest first. */
  lines: Line[];
  flagged: { label: string; page: number }[];
  chart: { rows: number[]; hands: number[]; series: number[][] };
  transfers: { giver: number; taker: number; points: number }[];
  unsettled: string | null;
  /** What the totals sum to, in a game where they should sum to zero. */
  imbalance: number;
}

export function workOut(book: Book, page = 0): Promise<Outcome<Ledger>> {
  return engine.looseAsk<Ledger>({ op: "book.sheet", book, page });
}

export function byPlace(standings: readonly Standing[]): Standing[] {
  return standings.toSorted((a, b) => a.place - b.place);
}

/** A total, with a true minus sign. */
export function figure(total: number): string {
  return String(total).replace("-", "−");
}
