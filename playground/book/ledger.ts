/** A book as the engine works it out. */

import * as v from "valibot";
import { engine } from "../engine/engine";
import type { Outcome } from "../engine/protocol";
import type { Sheet } from "../engine/types/book";
import type { Standing } from "../engine/types/match";
import { type Book, fieldsSchema, lineupSchema } from "./model";

/** Where the book stands ahead of a row. The page only hands it back to the engine. */
export const beforeSchema = v.object({ carry: fieldsSchema, lineup: v.nullable(lineupSchema) });

export type Ledger = Sheet;

export function workOut(book: Book, page = 0): Promise<Outcome<Ledger>> {
  return engine.ask({ op: "book.sheet", book, page });
}

export function byPlace(standings: readonly Standing[]): Standing[] {
  return standings.toSorted((a, b) => a.place - b.place);
}

/** A total, with a true minus sign. */
export function figure(total: number): string {
  return String(total).replace("-", "−");
}
