/** The rooms that this device has a token for, and the name that it last used. */
import * as v from "valibot";
import type { GameName } from "../engine/protocol";
import { readStored, removeStored, storedKeys, writePreference, writeStored } from "../ui/store";

export const PREFIX = "room:";
const NAME = "room-name";
const KEPT_MS = 7 * 24 * 3600 * 1000;

const passSchema = v.object({
  format: v.literal(1),
  code: v.string(),
  game: v.custom<GameName>((game) => typeof game === "string"),
  token: v.string(),
  /** An owner has a token before they have given a name. */
  named: v.boolean(),
  used: v.number(),
});
export type Pass = v.InferOutput<typeof passSchema>;

export function readPass(code: string): Pass | undefined {
  return readStored(PREFIX + code, passSchema);
}

/** The latest first. */
export function allPasses(): Pass[] {
  return storedKeys(PREFIX)
    .flatMap((key) => readStored(key, passSchema) ?? [])
    .sort((one, other) => other.used - one.used);
}

export function keepPass(pass: Omit<Pass, "format" | "used">): void {
  for (const { code, used } of allPasses()) if (Date.now() - used > KEPT_MS) dropPass(code);
  writeStored(PREFIX + pass.code, { format: 1, ...pass, used: Date.now() } satisfies Pass);
}

export function dropPass(code: string): void {
  removeStored(PREFIX + code);
}

export function lastName(): string {
  return readStored(NAME, v.string()) ?? "";
}

export function keepName(name: string): void {
  writePreference(NAME, name);
}
