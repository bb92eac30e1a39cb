import type { Tongue } from "../table/kit";
import { playSamples } from "../table/sound";
import { RATE, readPack, samplesOf } from "./pack";

/** Whether this device has a recording of the call. */
export function playRecorded(tongue: Tongue | undefined, call: string): boolean {
  const [name] = tongue?.script?.find(({ calls }) => calls.includes(call))?.calls ?? [];
  const clip = tongue && name && readPack(tongue.name).clips[name];
  if (clip) playSamples(samplesOf(clip), RATE);
  return Boolean(clip);
}
