/** Spoken calls, in the device's own voices. Some devices have none, so always show the words too. */
import { LANG } from "./links";

const MANDARIN = LANG === "zh-Hant" ? [/^zh.TW/i, /^(zh.CN|cmn)/i] : [/^zh.CN/i, /^(zh.TW|cmn)/i];

/** The first voice whose language tag fits, trying the patterns in order. */
export function findVoice(tags: RegExp[] = MANDARIN): SpeechSynthesisVoice | undefined {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  return tags.flatMap((tag) => voices.filter((voice) => tag.test(voice.lang)))[0];
}

/** False when the device has no such voice. */
export function speak(words: string, voice = findVoice()): boolean {
  if (!voice) return false;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang }),
  );
  return true;
}

// Browsers list their voices only some time after first being asked.
globalThis.speechSynthesis?.getVoices();
