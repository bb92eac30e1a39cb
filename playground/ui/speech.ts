/** Spoken calls, in the device's own voices. Some devices have none, so always show the words too. */
import { LANG } from "./links";

const MANDARIN = LANG === "zh-Hant" ? [/^zh.TW/i, /^(zh.CN|cmn)/i] : [/^zh.CN/i, /^(zh.TW|cmn)/i];

/** Android lists languages whose voice is not installed. They show only by failing. */
const failed = new Set<string>();
const NO_VOICE = /^(language|voice|synthesis)-(unavailable|failed)$/;

export const UNHEARD =
  "听不到或念得不对：看看是不是静音了，再到系统设置的“文字转语音”里装中文语音。";

/** The phone's own language is surely installed. Apple's Eloquence voices sound like robots. */
function merit({ lang, voiceURI }: SpeechSynthesisVoice): number {
  const own = lang.replace("_", "-").toLowerCase().startsWith(navigator.language.toLowerCase());
  return Number(own) - 2 * Number(/eloquence/i.test(voiceURI));
}

/** The best voice whose language tag fits. Among equals, the patterns count in order. */
export function findVoice(tags: RegExp[] = MANDARIN): SpeechSynthesisVoice | undefined {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  return tags
    .flatMap((tag) =>
      voices.filter(({ lang, voiceURI }) => tag.test(lang) && !failed.has(voiceURI)),
    )
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** False when the device has no such voice. */
export function speak(words: string, voice = findVoice()): boolean {
  if (!voice) return false;
  speechSynthesis.cancel();
  const onerror = ({ error }: SpeechSynthesisErrorEvent): void => {
    if (NO_VOICE.test(error)) failed.add(voice.voiceURI);
  };
  const lang = voice.lang.replace("_", "-");
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(words), { voice, lang, onerror }),
  );
  return true;
}

// Browsers list their voices only some time after first being asked.
globalThis.speechSynthesis?.getVoices();
