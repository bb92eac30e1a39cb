/** The rosters last used on this device. */
import * as v from "valibot";
import { readStored, writePreference } from "../ui/store";

const KEY = "rosters";
const MOST = 6;
export const rostersSchema = v.object({
  format: v.literal(1),
  rosters: v.array(v.array(v.string())),
});

/** Whether a name was made up for a head count. */
export function isStandIn(name: string): boolean {
  return /^玩家 \d+$/.test(name);
}

/** The latest first. */
export function rememberedRosters(): string[][] {
  return readStored(KEY, rostersSchema)?.rosters ?? [];
}

function others(names: readonly string[]): string[][] {
  const key = (roster: readonly string[]): string => [...roster].sort().join("\n");
  return rememberedRosters().filter((roster) => key(roster) !== key(names));
}

export function rememberRoster(names: readonly string[]): void {
  if (names.every(isStandIn)) return;
  writePreference(KEY, { format: 1, rosters: [names, ...others(names)].slice(0, MOST) });
}

export function forgetRoster(names: readonly string[]): void {
  writePreference(KEY, { format: 1, rosters: others(names) });
}
