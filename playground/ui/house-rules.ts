/** The named house rules kept on this device, and the one choice of rules that each game follows. */
import { isServer } from "lit";
import * as v from "valibot";
import type { GameName } from "../engine/protocol";
import { readStored, watchStored, writeStored } from "./store";

/** A call's `rules`: a preset's name, switches, or both. The engine checks what is in it. */
export type RulesChoice = Record<string, unknown>;
export const rulesSchema: v.GenericSchema<unknown, RulesChoice> = v.record(v.string(), v.unknown());

export const houseRulesSchema = v.object({ name: v.string(), rules: rulesSchema });
export type HouseRules = v.InferOutput<typeof houseRulesSchema>;

export const shelfSchema = v.object({
  format: v.literal(1),
  saved: v.array(houseRulesSchema),
  active: v.nullable(v.string()),
  /** In use while no house rules are. */
  preset: v.optional(v.string()),
});
export type Shelf = v.InferOutput<typeof shelfSchema>;

function shelfKey(game: GameName): string {
  return `house-rules:${game}`;
}

export function readShelf(game: GameName): Shelf {
  const stored = isServer ? undefined : readStored(shelfKey(game), shelfSchema);
  return stored ?? { format: 1, saved: [], active: null };
}

/** Each change starts from what is stored now. */
export function changeShelf(game: GameName, changes: (shelf: Shelf) => Partial<Shelf>): void {
  const shelf = readShelf(game);
  writeStored(shelfKey(game), { ...shelf, ...changes(shelf) });
  dispatchEvent(new Event(shelfKey(game)));
}

/** Calls back when this tab or another changes the shelf. Returns the way to stop. */
export function watchShelf(game: GameName, changed: () => void): () => void {
  // A page kept for the back button hears nothing while it is away.
  const events = [shelfKey(game), "pageshow"];
  for (const type of events) addEventListener(type, changed);
  const unwatch = watchStored(shelfKey(game), changed);
  return () => {
    for (const type of events) removeEventListener(type, changed);
    unwatch();
  };
}

export function activeHouseRules(game: GameName): HouseRules | undefined {
  const { saved, active } = readShelf(game);
  return saved.find((each) => each.name === active);
}

export function presetRules(preset: string | undefined): RulesChoice {
  return preset ? { preset } : {};
}

/** What the text, calculators, labs, practice, new books and new tables all follow. */
export function rulesInUse(game: GameName): RulesChoice {
  return activeHouseRules(game)?.rules ?? presetRules(readShelf(game).preset);
}
