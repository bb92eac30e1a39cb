/** How long another seat's move is kept waiting. */
import { pauseScale } from "./menu";
import type { View } from "./view";

const PAUSE_MS = {
  bid: 900,
  bury: 1400,
  trump: 600,
  overcall: 900,
  play: 650,
  top_up: 600,
  over: 0,
};
/** Before a lead, which clears the table of the last trick or of the trump just shown. */
const LEAD_PAUSE_MS = 1500;

export function botPause({ phase, trick }: View): number {
  const leads = phase === "play" && !trick?.plays.length;
  return (leads ? LEAD_PAUSE_MS : PAUSE_MS[phase]) * pauseScale();
}
