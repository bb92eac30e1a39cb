/** Reading a view for drawing. */
import type { TrickView } from "../../engine/types/tricks";
import type { View } from "./types";

export const SEATS = [0, 1, 2, 3] as const;

/** The trick that lies on the table. A finished one stays until the next lead. */
export function trickInSight(view: View): TrickView | undefined {
  return view.trick?.plays.length ? view.trick : view.tricks.at(-1);
}
