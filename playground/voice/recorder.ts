/** One call from the microphone, cut down to the word itself. */
import { MAX_SECONDS, RATE } from "./pack";

const LISTEN_MS = 2500;
const AUDIBLE = 0.02;
const LOUDNESS = 0.9;
/** The word starts and ends where it is this loud against its peak, with a margin either side. */
const EDGE = 0.1;
const MARGIN_SECONDS = 0.08;

const CAUSES: Record<string, string> = {
  NotAllowedError:
    "没有得到使用麦克风的许可。请在浏览器的设置里允许；在微信或 LINE 里，请改用浏览器打开。",
  NotFoundError: "这台设备上找不到麦克风。",
  NotReadableError: "麦克风正被别的程序占用，比如正在通话。",
};

export function whyNotRecord(): string | undefined {
  if (!isSecureContext)
    return "浏览器只让 https 开头的网址用麦克风，所以这里录不了。可以导入别处录好的语音包。";
  if (!(navigator.mediaDevices && globalThis.MediaRecorder))
    return "这个浏览器不能录音。请换一个浏览器，或者导入别处录好的语音包。";
  return undefined;
}

/** Undefined if nothing was said. */
export function trimmed(samples: Float32Array): Float32Array | undefined {
  const peak = samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
  if (peak < AUDIBLE) return undefined;
  const loud = (sample: number): boolean => Math.abs(sample) >= peak * EDGE;
  const start = Math.max(0, samples.findIndex(loud) - MARGIN_SECONDS * RATE);
  const end = samples.findLastIndex(loud) + MARGIN_SECONDS * RATE;
  return samples
    .slice(start, Math.min(end, start + MAX_SECONDS * RATE))
    .map((sample) => (sample / peak) * LOUDNESS);
}

async function listen(listening: () => void): Promise<Float32Array> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  try {
    const recorder = new MediaRecorder(stream);
    const recorded = new Promise<Blob>((resolve) => {
      recorder.ondataavailable = ({ data }) => resolve(data);
    });
    recorder.start();
    listening();
    setTimeout(() => recorder.stop(), LISTEN_MS);
    const decoder = new OfflineAudioContext(1, 1, RATE);
    return (await decoder.decodeAudioData(await (await recorded).arrayBuffer())).getChannelData(0);
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

/** The samples, or why there are none. `listening` is called when the person should speak. */
export async function record(listening: () => void): Promise<Float32Array | string> {
  try {
    return trimmed(await listen(listening)) ?? "没听到声音。请靠近麦克风，再录一次。";
  } catch (error) {
    const { name } = error as Error;
    return CAUSES[name] ?? `没录成（${name}），请再试一次。`;
  }
}
