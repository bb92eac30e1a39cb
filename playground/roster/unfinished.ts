/** What a picker holds besides its names, stored so that a reload loses none of it. */
import * as v from "valibot";
import { readStored, removeStored, writePreference } from "../ui/store";

const names = v.array(v.string());
const place = { line: v.number(), text: v.string() };
const answers = v.array(v.object({ label: v.string(), names }));
const schema = v.object({
  format: v.literal(1),
  /** The list that the rest belongs to. */
  names,
  /** Typed and not yet read. */
  text: v.string(),
  skipped: v.array(v.object({ ...place, why: v.string(), names })),
  questions: v.array(v.object({ ...place, ask: v.string(), at: v.number(), answers })),
  /** For each name, the index of the question about it, or -1. */
  asked: v.array(v.number()),
});
type Unfinished = Omit<v.InferOutput<typeof schema>, "format" | "names">;

export class UnfinishedRoster {
  private readonly key: string;

  constructor(page: string) {
    this.key = `roster-draft:${page}`;
  }

  read(names: readonly string[]): Unfinished | undefined {
    const stored = readStored(this.key, schema);
    return JSON.stringify(stored?.names) === JSON.stringify(names) ? stored : undefined;
  }

  write(names: readonly string[], rest: Unfinished): void {
    if (rest.text || rest.skipped.length || rest.questions.length) {
      writePreference(this.key, { format: 1, names, ...rest });
    } else this.forget();
  }

  forget(): void {
    removeStored(this.key);
  }
}
