/** The sound of each thing that happens at the table. The board shows the same as text. */
import { speak } from "../../ui/speech";
import { type Settings, voiceFor } from "./settings";
import { type Effect, playEffect } from "./sound";
import { tileName } from "./tiles";
import type { Entry, View } from "./view";
import { CALLS, TAIWANESE } from "./wording";

/** Voices read these faces the everyday way, or not at all, so they get a word that sounds right. */
const SOUNDS_LIKE: Record<string, string> = { 將: "酱", 車: "居", 俥: "居", 相: "象", 傌: "马" };

export function sound(effect: Effect, settings: Settings): void {
  if (settings.effects) playEffect(effect);
}

function words({ type, tile }: Entry, { tongue }: Settings): string {
  if (type === "draw") return "";
  if (type !== "discard") return tongue === "taiwanese" ? TAIWANESE[type][0] : CALLS[type];
  const face = tile ?? "";
  return tileName(face).replace(face, (tongue === "mandarin" && SOUNDS_LIKE[face]) || face);
}

export function say(entry: Entry, settings: Settings): void {
  const voice = voiceFor(settings.tongue);
  if (settings.voice && voice) speak(words(entry, settings), voice);
}

/** Sounds what `view` adds to the one before it. */
export function announce(view: View, before: View | undefined, settings: Settings): void {
  if (!before || (before.result && !view.result)) {
    if (view.history.length === 1) sound("dice", settings);
    return;
  }
  const said = view.history.slice(before.history.length).findLast(({ type }) => type !== "draw");
  if (!said) return;
  sound(said.type === "discard" ? "clack" : view.result ? "win" : "claim", settings);
  say(said, settings);
}
