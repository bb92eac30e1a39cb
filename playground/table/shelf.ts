/** A table in the browser's store, and the hands that it has finished (docs/dev/formats.md). */
import * as v from "valibot";
import type { GameName } from "../engine/protocol";
import type { Kept } from "../engine/types/table";
import { readStored, readText, removeStored, storedKeys, writeStored } from "../ui/store";

/** Only what can be known without starting Python. Format 1 has none of it but `format`. */
const storedSchema = v.looseObject({
  format: v.picklist([1, 2]),
  id: v.optional(v.string(), "format-1"),
  phase: v.optional(v.string()),
  finished: v.optional(v.number(), 0),
  career: v.optional(
    v.array(v.object({ level: v.picklist([1, 2, 3]), hands: v.number(), wins: v.number() })),
    [],
  ),
});
export type Stored = v.InferOutput<typeof storedSchema>;

export class Shelf {
  readonly key: string;

  /** A game has its own table, and one for playing on from a replay. */
  constructor(
    readonly game: GameName,
    name: "table" | "branch" = "table",
  ) {
    this.key = `${name}:${game}`;
  }

  read(): Stored | undefined {
    return readStored(this.key, storedSchema);
  }

  /** As it is stored, to tell whether another tab has changed it. */
  get text(): string | null {
    return readText(this.key);
  }

  /** The hand goes first, so that a stored table never names one that is missing. */
  write(table: unknown, kept: Kept | null): void {
    const { id, finished } = v.parse(storedSchema, table);
    if (kept) writeStored(this.keyOf(id, finished), { format: 1, ...kept });
    if (JSON.stringify(table) !== this.text) writeStored(this.key, table);
  }

  /** The key of a finished hand; with no number, of the last. Format 1 is itself one hand. */
  handKey(number?: number): string {
    const stored = this.read();
    return stored?.format === 2 ? this.keyOf(stored.id, number ?? stored.finished) : this.key;
  }

  /** Makes way for another table. */
  dropHands(): void {
    for (const key of storedKeys(`hand:${this.key}:`)) removeStored(key);
  }

  clear(): void {
    this.dropHands();
    removeStored(this.key);
  }

  private keyOf(id: string, number: number): string {
    return `hand:${this.key}:${id}:${number}`;
  }
}
