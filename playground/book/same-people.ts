/** The spellings that are one person's, for the season totals of every game. */
import * as v from "valibot";
import { readStored, writeStored } from "../ui/store";

export const SAME_PEOPLE = "same-people";

/** Pairs rather than an object, since a name may be any word. */
export const samePeopleSchema = v.object({
  format: v.literal(1),
  same: v.array(v.tuple([v.string(), v.string()])),
});

/** Each spelling, and the name that it stands for. No such name is itself a spelling. */
export type SamePeople = [spelling: string, name: string][];

export function readSamePeople(): SamePeople {
  return readStored(SAME_PEOPLE, samePeopleSchema)?.same ?? [];
}

export function unite(spelling: string, name: string): void {
  const others = readSamePeople().filter(([each]) => each !== spelling && each !== name);
  const moved = others.map(([each, to]) => [each, to === spelling ? name : to]);
  writeStored(SAME_PEOPLE, { format: 1, same: [...moved, [spelling, name]] });
}

export function separate(spelling: string): void {
  const same = readSamePeople().filter(([each]) => each !== spelling);
  writeStored(SAME_PEOPLE, { format: 1, same });
}
