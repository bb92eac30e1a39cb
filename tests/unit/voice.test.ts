import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { clipsIn, MAX_SECONDS, RATE, samplesOf, toClip } from "../../playground/voice/pack";
import { trimmed } from "../../playground/voice/recorder";

const SAMPLE = readFileSync("tests/samples/voice-1.json", "utf8");
const read = (text: string) => clipsIn(text, "taiwanese", ["pung", "win"]);
const changed = (changes: object): string => JSON.stringify({ ...JSON.parse(SAMPLE), ...changes });

function speech(from: number, to: number, loudness: number): Float32Array {
  const said = (at: number): boolean => at >= from * RATE && at < to * RATE;
  return Float32Array.from({ length: 3 * RATE }, (_, at) => (said(at) ? loudness : 0.001));
}

test("a recording is cut to its word, made loud, and kept within the limit", () => {
  const word = trimmed(speech(1, 1.5, 0.1)) ?? [];
  expect(word.length / RATE).toBeCloseTo(0.66, 2);
  expect(Math.max(...word)).toBeCloseTo(0.9);
  const longest = trimmed(speech(0, 3, 0.5)) ?? new Float32Array();
  expect(longest).toHaveLength(MAX_SECONDS * RATE);
  expect(read(changed({ clips: { win: toClip(longest) } }))).toHaveProperty("win");
  expect(trimmed(speech(0, 0, 0))).toBeUndefined();
});

test("a pack of format 1 opens, also after a chat app has wrapped it", () => {
  for (const text of [SAMPLE, `\ufeff${SAMPLE.replace(/.{7}/g, "$&\r\n ")}`]) {
    const { pung = "" } = read(text) as Record<string, string>;
    expect([...samplesOf(pung)].map((each) => Math.round(each * 100))).toEqual([0, 50, -50]);
  }
});

test.each([
  [SAMPLE.slice(0, 30), "少了一截"],
  ['{"format":1,"game":"mahjong"}', "不是语音包"],
  [changed({ format: 2 }), "新版"],
  [changed({ tongue: "hakka" }), "另一种话"],
  [changed({ clips: { pung: "AAAA" } }), "坏了"],
  [changed({ clips: { pung: "A".repeat(80_000) } }), "超过"],
  [changed({ clips: { other: "AAA=" } }), "没有录音"],
])("a pack that cannot be used says why: %#", (text, cause) => {
  expect(read(text)).toContain(cause);
});
