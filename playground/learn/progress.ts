/** What this device remembers of one game's lessons and practice. */
import { isServer } from "lit";
import * as v from "valibot";
import type { GameName } from "../engine/protocol";
import { readStored, writeStored } from "../ui/store";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const progressSchema = v.object({
  format: v.literal(1),
  finished: v.array(v.string()),
  /** The learner's moves in each lesson that is under way. */
  moves: v.record(v.string(), v.array(v.unknown())),
  /** `owed` rises with a miss and falls with each right answer. */
  kinds: v.record(v.string(), v.object({ asked: count, right: count, owed: count })),
});
export type Progress = v.InferOutput<typeof progressSchema>;

const OWED_FOR_A_MISS = 2;
const MOST_OWED = 6;

export function readProgress(game: GameName): Progress {
  const stored = isServer ? undefined : readStored(`learn:${game}`, progressSchema);
  return stored ?? { format: 1, finished: [], moves: {}, kinds: {} };
}

/** Reads afresh, since another tab may have written. */
export function changeProgress(game: GameName, change: (progress: Progress) => void): void {
  const progress = readProgress(game);
  change(progress);
  writeStored(`learn:${game}`, progress);
}

export function noteAnswer({ kinds }: Progress, kind: string, correct: boolean): void {
  const { asked = 0, right = 0, owed = 0 } = kinds[kind] ?? {};
  kinds[kind] = {
    asked: asked + 1,
    right: right + Number(correct),
    owed: correct ? Math.max(0, owed - 1) : Math.min(MOST_OWED, owed + OWED_FOR_A_MISS),
  };
}

/** Each kind has one lot, and one more for each right answer that it is owed. */
export function drawKind({ kinds }: Progress, among: readonly string[]): string {
  const lots = among.flatMap((kind) =>
    Array<string>(1 + Math.min(MOST_OWED, kinds[kind]?.owed ?? 0)).fill(kind),
  );
  return lots[Math.floor(Math.random() * lots.length)] ?? "";
}
