/** All that this browser keeps, as one file, and what restoring one does (docs/dev/formats.md). */
import * as v from "valibot";
import { Journal } from "../book/journal";
import { type Book, bookSchema, isoDate, newId } from "../book/model";
import { readSamePeople, SAME_PEOPLE, samePeopleSchema, unite } from "../book/same-people";
import type { GameName } from "../engine/protocol";
import { keep } from "../house/shelf";
import { PREFIX as PASSES } from "../room/passes";
import { rememberedRosters, rememberRoster, rostersSchema } from "../roster/remembered";
import { changeShelf, readShelf, shelfSchema } from "../ui/house-rules";
import { readText, removeStored, storedKeys, writeStored } from "../ui/store";
import { MARK } from "./mark";

const FORMAT = 1;

const keyPart = v.pipe(v.string(), v.regex(/^[^:]{1,64}$/));
const backupSchema = v.object({
  kind: v.literal(MARK),
  format: v.literal(FORMAT),
  date: v.string(),
  books: v.array(
    v.object({
      time: v.number(),
      book: v.pipe(
        bookSchema,
        v.check(({ game, id }) => v.is(keyPart, game) && v.is(keyPart, id)),
      ),
    }),
  ),
  /** By key. Whoever reads a value checks it, and sets aside what is unsound. */
  stored: v.record(v.string(), v.unknown()),
  /** By key, the text of what is not even JSON. */
  damaged: v.record(v.string(), v.string()),
});
export type Backup = v.InferOutput<typeof backupSchema>;

export function gather(): Backup {
  const date = isoDate(new Date());
  const backup: Backup = { kind: MARK, format: FORMAT, date, books: [], stored: {}, damaged: {} };
  const games = new Set(storedKeys("book:").map((key) => key.split(":")[1] as GameName));
  const whole = new Set<string>();
  for (const { journal, kept } of [...games].flatMap(Journal.latestFirst)) {
    if (!kept) continue;
    backup.books.push({ time: kept.time, book: kept.book });
    whole.add(`book:${journal.game}:${journal.id}`);
  }
  // A pass lets its holder into a seat, and a backup may go through a group chat.
  const wanted = (key: string): boolean => !whole.has(ownerOf(key)) && !key.startsWith(PASSES);
  for (const key of storedKeys("").filter(wanted)) {
    const text = readText(key) ?? "";
    try {
      backup.stored[key] = JSON.parse(text);
    } catch {
      backup.damaged[key] = text;
    }
  }
  return backup;
}

/** The backup, or what is wrong with the text. */
export function parseBackup(text: string): Backup | string {
  const bare = text.replace(/^[\s\u200b]+|[\s\u200b]+$/g, "");
  if (!bare) return "这份备份是空的。";
  let parsed: { kind?: unknown; format?: unknown; rows?: unknown } | null;
  try {
    parsed = JSON.parse(bare);
  } catch {
    parsed = null;
    if (bare.includes(MARK)) return "备份不完整或被改坏了，可能复制时少了一截。";
  }
  if (parsed?.rows) return "这是一本记分簿的备份，请到它的“计分”页恢复。";
  if (parsed?.kind !== MARK) return "这不是“全部备份”存下的文件。";
  if (Number(parsed.format) > FORMAT) return "这份备份来自新版，请更新本站后再打开。";
  const read = v.safeParse(backupSchema, parsed, { abortEarly: true });
  return read.success ? read.output : `备份被改坏了：${v.getDotPath(read.issues[0])} 读不懂。`;
}

/** The key of the thing that a key is part of: a table for its hands, a book for its entries. */
function ownerOf(key: string): string {
  const parts = key.split(":");
  if (parts[0] === "hand") return parts.slice(1, 3).join(":");
  if (parts[0] === "branch-origin") return `branch:${parts[1]}`;
  return parts[0] === "book" ? parts.slice(0, 3).join(":") : key;
}

export interface Step {
  key: string;
  /** `beside` keeps two copies of a book; `replace` is left to the user, as it loses what is here. */
  fate: "have" | "add" | "beside" | "replace";
  take(): void;
}

function contents(book: Book): string {
  return JSON.stringify(v.parse(bookSchema, { ...book, id: "" }));
}

function holdsRowsOf(book: Book, other: Book): boolean {
  const rows = new Set(book.rows.map((row) => JSON.stringify(row)));
  return other.rows.every((row) => rows.has(JSON.stringify(row)));
}

function bookStep({ book, time }: Backup["books"][number], present: ReadonlySet<string>): Step {
  const journal = new Journal(book.game, book.id);
  const here = journal.read();
  const step = (fate: Step["fate"], id = book.id): Step => ({
    key: "book",
    fate,
    take: () => new Journal(book.game, id).begin({ ...book, id }),
  });
  if (present.has(contents(book))) return step("have");
  if (!journal.exists) return step("add");
  if (here && here.time >= time && holdsRowsOf(here.book, book)) return step("have");
  // The evening went on, on the other phone.
  if (here && here.time < time && holdsRowsOf(book, here.book)) return step("add");
  return step("beside", newId());
}

/** For a list, how to add the backup's items to those that are here. */
function joining(key: string, value: unknown): (() => void) | undefined {
  const [kind, name] = key.split(":");
  if (kind === "house-rules" && v.is(shelfSchema, value)) {
    return () => {
      const theirs = v.parse(shelfSchema, value);
      const game = name as GameName;
      const { active, saved } = readShelf(game);
      for (const house of theirs.saved.toReversed()) keep(game, house);
      changeShelf(game, () => ({ active: saved.length ? active : theirs.active }));
    };
  }
  if (key === "rosters" && v.is(rostersSchema, value)) {
    return () => [...rememberedRosters(), ...value.rosters].toReversed().forEach(rememberRoster);
  }
  if (key === SAME_PEOPLE && v.is(samePeopleSchema, value)) {
    return () => {
      const known = readSamePeople().flat();
      for (const [spelling, to] of value.same.filter(([each]) => !known.includes(each))) {
        unite(spelling, new Map(readSamePeople()).get(to) ?? to);
      }
    };
  }
  return undefined;
}

function storedStep(owner: string, values: [string, unknown][]): Step {
  const here = storedKeys("").filter((key) => ownerOf(key) === owner);
  const take = (): void => {
    for (const key of here) removeStored(key);
    for (const [key, value] of values) writeStored(key, value);
  };
  const step = (fate: Step["fate"]): Step => ({ key: owner, fate, take });
  if (!here.length) return step("add");
  if (values.every(([key, value]) => readText(key) === JSON.stringify(value))) return step("have");
  const join = joining(owner, values[0]?.[1]);
  return join ? { ...step("add"), take: join } : step("replace");
}

/** Changes nothing until a step is taken. */
export function plan({ books, stored }: Backup): Step[] {
  const owners = new Map<string, [string, unknown][]>();
  for (const entry of Object.entries(stored)) {
    const owner = ownerOf(entry[0]);
    owners.set(owner, [...(owners.get(owner) ?? []), entry]);
  }
  const present = new Set(gather().books.map(({ book }) => contents(book)));
  return [
    // The oldest first, so that the list keeps its order.
    ...books.toSorted((a, b) => a.time - b.time).map((each) => bookStep(each, present)),
    ...[...owners].map(([owner, values]) => storedStep(owner, values)),
  ];
}

export function restore(backup: Backup, replacing: boolean): void {
  for (const { fate, take } of plan(backup)) {
    if (fate !== "have" && (fate !== "replace" || replacing)) take();
  }
}
