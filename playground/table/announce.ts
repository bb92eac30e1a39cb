/** The sound of what happens at the table. The board shows the same without it. */
import type { GameName } from "../engine/protocol";
import { findVoice, speak } from "../ui/speech";
import { playRecorded } from "../voice/playback";
import type { Kit } from "./kit";
import type { Frame } from "./link";
import { type Settings, tongueOf } from "./settings";
import { playEffect } from "./sound";

export function announce<G extends GameName>(
  kit: Kit<G>,
  { events }: Frame<G>,
  settings: Settings,
): void {
  if (document.hidden) return;
  for (const { sound } of settings.effects ? events : []) if (sound !== "none") playEffect(sound);
  const tongue = tongueOf(kit, settings);
  if (!settings.voice || events.toReversed().some(({ call }) => playRecorded(tongue, call))) return;
  const words = events.map((event) => kit.call(event, settings.tongue)).findLast(Boolean);
  const voice = findVoice(tongue?.tags);
  if (words && voice) speak(words, voice);
}
