/** The table's music and effects, synthesised as they play, so there is nothing to download. */

import type { Event } from "../engine/types/table";

export const VOLUMES = [0.02, 0.04, 0.08, 0.14, 0.24];

/** Our own air in the pentatonic 宫 mode, as 简谱: a digit is a half beat, and ' and , change octave. */
const AIR = `3 5 6 - 5 3 2 - 1 2 3 5 2 - - - 3 5 6 1' 6 5 3 - 2 3 1 6, 1 - - -
  6 - 1' 2' 1' 6 5 - 3 5 6 5 3 - 2 - 1 2 3 - 5 3 2 1 6, 1 2 6, 1 - - -`.split(/\s+/);
const BASS = ["1,", "5,,", "6,,", "1,", "6,,", "3,", "2,", "1,"];
const HALF_BEAT = 0.36;
const LOOK_AHEAD = 0.8;
const SEMITONES: Record<string, number> = { 1: 0, 2: 2, 3: 4, 5: 7, 6: 9 };
const TONIC_HZ = 293.66;

const JINGLES = {
  claim: "5 1'",
  win: "1 3 5 6 1' 3'",
  turn: "3' 5'",
  sonar: "3' - - - 3' - - 5' - 5' 6' 6'",
  alarm: "1' 5 1' 5 1' 5",
};
export type Effect = Exclude<Event["sound"], "none"> | "tick" | "turn" | "alarm" | "sonar";

let context: AudioContext | undefined;
let music: { level: GainNode; timer: ReturnType<typeof setInterval> } | undefined;

/** Undefined until the first tap: browsers allow no sound before it. */
function audio(): AudioContext | undefined {
  if (navigator.userActivation?.hasBeenActive === false || !globalThis.AudioContext)
    return undefined;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  return context;
}

function pitch(note: string): number | undefined {
  const step = SEMITONES[note.charAt(0)];
  const octave = note.split("'").length - note.split(",").length;
  return step === undefined ? undefined : TONIC_HZ * 2 ** (octave + step / 12);
}

function strike(out: AudioNode, hertz: number, at: number, seconds: number, peak: number): void {
  const tone = new OscillatorNode(out.context, { type: "triangle", frequency: hertz });
  const envelope = new GainNode(out.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(peak, at + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
  tone.connect(envelope).connect(out);
  tone.start(at);
  tone.stop(at + seconds);
}

function pluck(out: AudioNode, note: string, at: number, seconds: number, peak: number): void {
  const hertz = pitch(note);
  if (!hertz) return;
  strike(out, hertz, at, seconds, peak);
  strike(out, hertz * 2, at, seconds / 3, peak / 3);
}

/** Wood on wood: a few unrelated partials that die at once. */
function clack(out: AudioNode, at: number, height: number, peak: number): void {
  for (const hertz of [620, 1130, 2370]) strike(out, hertz * height, at, 0.07, peak);
}

/** Paper, water or gunpowder: noise around one pitch, dying away. */
function hiss(out: AudioNode, at: number, frequency: number, seconds: number, gain: number): void {
  const { sampleRate } = out.context;
  const length = Math.round(seconds * sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate });
  // Not `Math.random`, which a test fixes to fix the game.
  const noise = (sample: number): number =>
    ((Math.sin(sample * sample) * 43758) % 1) * (1 - sample / length) ** 2;
  buffer.copyToChannel(
    Float32Array.from({ length }, (_, sample) => noise(sample)),
    0,
  );
  const source = new AudioBufferSourceNode(out.context, { buffer });
  source
    .connect(new BiquadFilterNode(out.context, { type: "bandpass", frequency }))
    .connect(new GainNode(out.context, { gain }))
    .connect(out);
  source.start(at);
}

export function playEffect(effect: Effect): void {
  const out = audio()?.destination;
  if (!out) return;
  const now = out.context.currentTime;
  if (effect === "tile") clack(out, now, 1, 0.16);
  else if (effect === "card") hiss(out, now, 3000, 0.07, 0.25);
  else if (effect === "splash") hiss(out, now, 1100, 0.5, 0.3);
  else if (effect === "blast") hiss(out, now, 130, 0.9, 2);
  else if (effect === "shuffle") {
    for (let at = 0; at < 0.5; at += 0.05) hiss(out, now + at, 2500, 0.05, 0.15);
  } else if (effect === "tick") clack(out, now, 1.8, 0.05);
  else if (effect === "dice") {
    for (const at of [0, 0.06, 0.15, 0.2, 0.31, 0.45]) clack(out, now + at, 1.5 + at, 0.08);
  } else {
    for (const [index, note] of JINGLES[effect].split(" ").entries()) {
      pluck(out, note, now + index * 0.11, 0.6, 0.16);
    }
  }
}

export function playSamples(samples: Float32Array<ArrayBuffer>, sampleRate: number): void {
  const ready = audio();
  if (!ready) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(ready, { buffer });
  source.connect(ready.destination);
  source.start();
}

function startMusic(ready: AudioContext): NonNullable<typeof music> {
  const level = new GainNode(ready, { gain: 0 });
  level.connect(ready.destination);
  let step = 0;
  let at = 0;
  const timer = setInterval(() => {
    at = Math.max(at, ready.currentTime);
    for (; !document.hidden && at < ready.currentTime + LOOK_AHEAD; at += HALF_BEAT) {
      pluck(level, AIR[step] ?? "-", at, 1.8, 1);
      if (step % 4 === 0) pluck(level, BASS[Math.floor(step / 8)] ?? "-", at, 2.6, 0.6);
      step = (step + 1) % AIR.length;
    }
  }, 250);
  return { level, timer };
}

/** `volume` is 1 to 5, or 0 for silence. */
export function setMusic(volume: number): void {
  const gain = VOLUMES[volume - 1];
  // On silent, iOS mutes all but playback. Music is asked for; effects are not, so they stay mute.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = gain ? "playback" : "auto";
  const ready = gain ? audio() : undefined;
  if (gain && ready) {
    music ??= startMusic(ready);
    music.level.gain.value = gain;
  } else if (music) {
    clearInterval(music.timer);
    music.level.disconnect();
    music = undefined;
  }
}
