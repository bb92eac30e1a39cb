/** A form that is being filled in. It is stored at every tap, so that a reload returns to it. */
import * as v from "valibot";
import { typedSchema } from "../ui/controls";
import { readStored, removeStored, writeStored } from "../ui/store";
import type { BookKit } from "./kit";
import { beforeSchema } from "./ledger";
import { fieldsSchema, lineupSchema, newId } from "./model";

const adjustmentSchema = v.object({
  note: v.string(),
  /** Who pays in a forfeit, and how much to each of the others. */
  seat: v.optional(v.number()),
  each: typedSchema,
  /** Points by seat, and by person. */
  seats: v.array(typedSchema),
  people: v.record(v.string(), typedSchema),
});
export type Adjustment = v.InferOutput<typeof adjustmentSchema>;

/** The same in every tab that shows the draft. A new row or book takes it as its id. */
const tokenSchema = v.optional(v.string(), newId);

const rowDraftSchema = v.object({
  token: tokenSchema,
  form: v.literal("row"),
  /** Of the row being changed; none for a new row. */
  id: v.optional(v.string()),
  ahead_of: v.optional(v.string()),
  /** What the row is called, such as 第 3 局. */
  label: v.string(),
  /** Only for a row in the past. The next row follows the book as it grows. */
  before: v.optional(beforeSchema),
  type: v.picklist(["hand", "forfeit", "adjust", "reset"]),
  lineup: lineupSchema,
  /** Set once the next row's line-up is no longer the book's. */
  ownLineup: v.optional(v.boolean()),
  /** The carry into the first hand, once its dealer has left the seat that a book starts from. */
  opening: v.optional(fieldsSchema),
  hand: fieldsSchema,
  adjustment: adjustmentSchema,
  carry: fieldsSchema,
});
export type RowDraft = v.InferOutput<typeof rowDraftSchema>;

const settingsDraftSchema = v.object({
  token: tokenSchema,
  form: v.literal("settings"),
  title: v.string(),
  date: v.string(),
  rules: fieldsSchema,
  setup: fieldsSchema,
  /** Only for a new book. */
  names: v.optional(v.array(v.string())),
});
export type SettingsDraft = v.InferOutput<typeof settingsDraftSchema>;

export type Draft = RowDraft | SettingsDraft;

function keyOf(kit: BookKit, book = ""): string {
  return `book-draft:${kit.game}:${book}`;
}

export function readDraft(kit: BookKit, book?: string): Draft | undefined {
  const row = v.object({ ...rowDraftSchema.entries, hand: kit.schema });
  const schema = v.object({ format: v.literal(1), draft: v.union([row, settingsDraftSchema]) });
  return readStored(keyOf(kit, book), schema)?.draft;
}

/** Whatever the order of their keys, which reading from the store changes. */
export function alike(one: unknown, other: unknown): boolean {
  const inOrder = (_: string, value: unknown): unknown =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  return JSON.stringify(one, inOrder) === JSON.stringify(other, inOrder);
}

export function writeDraft(kit: BookKit, book: string | undefined, draft: Draft | undefined): void {
  if (draft) writeStored(keyOf(kit, book), { format: 1, draft });
  else removeStored(keyOf(kit, book));
}
