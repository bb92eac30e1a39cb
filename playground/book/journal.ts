/**
 * A book in the browser's store: a snapshot, then one entry for each action since.
 *
 * No action overwrites another's key, so two tabs need no lock to keep each other's work.
 */
import * as v from "valibot";
import type { GameName } from "../engine/protocol";
import {
  readStored,
  readText,
  removeStored,
  storedKeys,
  watchStored,
  writePreference,
  writeStored,
} from "../ui/store";
import { saveBackup } from "./files";
import {
  type Book,
  bookSchema,
  type Change,
  changed,
  changeSchema,
  formatSchema,
  newId,
} from "./model";

/** How many entries stay out of the snapshot, and so can still be undone. */
const KEPT = 40;

const entrySchema = v.object({
  format: formatSchema,
  time: v.number(),
  book: v.optional(bookSchema),
  /** The action in words, for the undo button. Without them it cannot be undone. */
  what: v.optional(v.string()),
  changes: v.optional(v.array(changeSchema)),
  /** The token of the draft that this action saved. */
  draft: v.optional(v.string()),
  /** The stamp of the entry that this one cancels. To cancel an undo is to redo. */
  cancels: v.optional(v.string()),
});
type Stored = v.InferOutput<typeof entrySchema>;
type Entry = Stored & { stamp: string };

export interface Action {
  stamp: string;
  what: string;
}

export interface Kept {
  book: Book;
  /** When it was last changed. */
  time: number;
  /** Differs whenever the book may. */
  version: string;
  /** The tokens of the drafts saved lately. */
  drafts: string[];
  undo?: Action;
  redo?: Action;
}

/** Whether the draft with this token has been saved, by any tab. */
export function holdsDraft({ drafts, book }: Kept, token: string): boolean {
  return drafts.includes(token) || book.rows.some(({ id }) => id === token);
}

/** Entries that the store refused, oldest first. None is written before those it follows. */
const waiting = new Map<string, Stored>();

function cancelledAmong(entries: readonly Entry[]): Set<string> {
  const cancelled = new Set<string>();
  for (const { stamp, cancels } of entries.toReversed()) {
    if (cancels && !cancelled.has(stamp)) cancelled.add(cancels);
  }
  return cancelled;
}

/** The lowest that holds the entry, so that a tab on an earlier release reads all that it can. */
function formatOf({ book, changes = [] }: Partial<Stored>): Stored["format"] {
  return book?.format ?? (changes.some(({ type }) => ["merge", "dismiss"].includes(type)) ? 2 : 1);
}

/** Rows name people by index, so those whose joining is undone keep theirs, as removed. */
function undone(change: Change): Change[] {
  if (change.type !== "join") return [];
  return [{ ...change, people: change.people.map((person) => ({ ...person, removed: true })) }];
}

function replay(book: Book, entries: readonly Entry[], cancelled: Set<string>): Book {
  return entries
    .flatMap(({ stamp, changes = [] }) =>
      cancelled.has(stamp) ? changes.flatMap(undone) : changes,
    )
    .reduce(changed, book);
}

function redoable(entries: readonly Entry[], cancelled: Set<string>): Action | undefined {
  const sinceLastAction = entries.slice(entries.findLastIndex(({ changes }) => changes) + 1);
  for (const { stamp, cancels } of sinceLastAction.toReversed()) {
    const what = entries.find((entry) => entry.stamp === cancels)?.what;
    if (what && !cancelled.has(stamp)) return { stamp, what };
  }
  return undefined;
}

export class Journal {
  private readonly prefix: string;

  constructor(
    readonly game: GameName,
    readonly id: string,
  ) {
    this.prefix = `book:${game}:${id}:`;
  }

  static all(game: GameName): Journal[] {
    const ids = storedKeys(`book:${game}:`).map((key) => key.split(":")[2] ?? "");
    return [...new Set(ids)].map((id) => new Journal(game, id));
  }

  static latestFirst(game: GameName): { journal: Journal; kept?: Kept }[] {
    return Journal.all(game)
      .map((journal) => ({ journal, kept: journal.read() }))
      .sort((a, b) => (b.kept?.time ?? 0) - (a.kept?.time ?? 0));
  }

  /** Calls back when another tab changes any book of this game. Returns the way to stop. */
  static watch(game: GameName, changed: () => void): () => void {
    return watchStored(`book:${game}:`, changed);
  }

  /** Undefined if there is no such book, or its snapshot cannot be read. */
  read(): Kept | undefined {
    const entries = this.entries();
    const base = entries[0]?.book;
    if (!base) return undefined;
    const cancelled = cancelledAmong(entries);
    const last = entries.findLast(({ stamp, what }) => what && !cancelled.has(stamp));
    return {
      book: replay(base, entries, cancelled),
      time: entries.at(-1)?.time ?? 0,
      version: entries.map(({ stamp }) => stamp).join(),
      drafts: entries.flatMap(({ draft }) => draft ?? []),
      undo: last?.what ? { stamp: last.stamp, what: last.what } : undefined,
      redo: redoable(entries, cancelled),
    };
  }

  /** Every entry as it is stored, one a line, for a book that cannot be read. */
  raw(): string {
    return this.stamps()
      .map((stamp) => readText(this.prefix + stamp))
      .join("\n");
  }

  get exists(): boolean {
    return this.stamps().length > 0;
  }

  /** Whether some of the book is held only in this page's memory. */
  get unsaved(): boolean {
    return this.waiting().length > 0;
  }

  begin(book: Book): void {
    this.append({ book });
  }

  record(what: string, changes: Change[], draft?: string): void {
    this.append({ what, changes, draft });
  }

  cancel({ stamp }: Action): void {
    this.append({ cancels: stamp });
  }

  /** Stores what the browser refused before, if it now has room. */
  flush(): void {
    const rescue = (): unknown => saveBackup(this.read()?.book);
    for (const [key, entry] of this.waiting()) {
      if (!writeStored(key, entry, ["备份", rescue], () => this.flush())) return;
      waiting.delete(key);
    }
  }

  discard(): void {
    for (const stamp of this.stamps()) {
      waiting.delete(this.prefix + stamp);
      removeStored(this.prefix + stamp);
    }
  }

  private waiting(): [string, Stored][] {
    return [...waiting].filter(([key]) => key.startsWith(this.prefix));
  }

  private stamps(): string[] {
    const keys = new Set([...storedKeys(this.prefix), ...this.waiting().map(([key]) => key)]);
    return [...keys].map((key) => key.slice(this.prefix.length)).sort();
  }

  /** From the latest snapshot on. The store sets aside, and reports, any that it cannot read. */
  private entries(): Entry[] {
    const entries: Entry[] = [];
    for (const stamp of this.stamps().reverse()) {
      const key = this.prefix + stamp;
      const stored = waiting.get(key) ?? readStored(key, entrySchema);
      if (stored) entries.unshift({ ...stored, stamp });
      if (stored?.book) break;
    }
    return entries;
  }

  private append(content: Omit<Stored, "format" | "time">): void {
    const stamps = this.stamps();
    // A count rather than the time, so that a clock put back cannot reorder the entries.
    const count = (Number.parseInt(stamps.at(-1) ?? "", 10) || 0) + 1;
    const stamp = `${String(count).padStart(8, "0")}-${newId()}`;
    waiting.set(this.prefix + stamp, { format: formatOf(content), time: Date.now(), ...content });
    this.flush();
    if (stamps.length >= 2 * KEPT && !this.unsaved) this.compact();
  }

  /** Turns an old entry into a snapshot. Two tabs doing so at once write the same book. */
  private compact(): void {
    const entries = this.entries();
    const old = entries.slice(0, -KEPT);
    const [base, last] = [old[0]?.book, old.at(-1)];
    if (!base || !last || old.length < KEPT) return;
    const book = replay(base, old, cancelledAmong(entries));
    const snapshot = { format: book.format, time: last.time, book };
    if (!writePreference(this.prefix + last.stamp, snapshot)) return;
    for (const stamp of this.stamps()) {
      if (stamp < last.stamp) removeStored(this.prefix + stamp);
    }
  }
}
