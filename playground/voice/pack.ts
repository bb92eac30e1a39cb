/**
 * A voice pack: a tongue's calls in someone's own voice (docs/dev/formats.md).
 *
 * Phones record in formats that others cannot play, so a clip is kept as plain samples.
 */
import * as v from "valibot";
import { readStored, writeStored } from "../ui/store";

export const RATE = 16_000;
export const MAX_SECONDS = 1.5;
const FULL_SCALE = 2 ** 15 - 1;
const FORMAT = 1;

const clipSchema = v.pipe(
  v.string(),
  v.nonEmpty(),
  v.maxLength((MAX_SECONDS * RATE * 2 * 4) / 3),
  v.base64(),
  v.check((clip) => atob(clip).length % 2 === 0),
);
const packSchema = v.object({
  format: v.literal(FORMAT),
  tongue: v.string(),
  /** By call: 16-bit little-endian mono at `RATE`, in base64. */
  clips: v.record(v.string(), clipSchema),
});
export type Pack = v.InferOutput<typeof packSchema>;

export function readPack(tongue: string): Pack {
  return readStored(`voice:${tongue}`, packSchema) ?? { format: FORMAT, tongue, clips: {} };
}

export function writePack(pack: Pack): void {
  writeStored(`voice:${pack.tongue}`, pack);
}

export function toClip(samples: Float32Array): string {
  const bytes = new Uint8Array(Int16Array.from(samples, (each) => each * FULL_SCALE).buffer);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function samplesOf(clip: string): Float32Array<ArrayBuffer> {
  const bytes = Uint8Array.from(atob(clip), (character) => character.charCodeAt(0));
  return Float32Array.from(new Int16Array(bytes.buffer), (each) => each / FULL_SCALE);
}

/** The clips of these `calls` in an exported pack, or why there are none. */
export function clipsIn(text: string, tongue: string, calls: string[]): Pack["clips"] | string {
  let parsed: unknown;
  try {
    // Nothing in a pack has a space in it, and a chat app may wrap its long lines.
    parsed = JSON.parse(text.replace(/[\s\p{Cf}]/gu, ""));
  } catch {
    return "这不是完整的语音包：可能选错了文件，或者少了一截。";
  }
  const head = v.safeParse(v.object({ format: v.number(), tongue: v.string() }), parsed);
  if (!head.success) return "这不是语音包。请选在这里导出的文件。";
  if (head.output.format > FORMAT) return "这个语音包来自新版，请更新本站后再导入。";
  if (head.output.tongue !== tongue) return "这个语音包录的是另一种话。";
  const pack = v.safeParse(packSchema, parsed);
  if (!pack.success) return `语音包里有一段录音坏了，或者超过 ${MAX_SECONDS} 秒。`;
  const known = Object.entries(pack.output.clips).filter(([call]) => calls.includes(call));
  return known.length ? Object.fromEntries(known) : "这个语音包里没有录音。";
}
