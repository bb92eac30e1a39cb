/** Reading a view for drawing. */

import type { ActionOf, GameName, ViewOf } from "../engine/protocol";
import type { TrickView } from "../engine/types/tricks";

/** The games of this family. */
export type TrickGame = {
  [G in GameName]: ViewOf<G> extends { trumps: unknown } ? G : never;
}[GameName];
export type View = ViewOf<TrickGame>;
export type Action = ActionOf<TrickGame>;

export function gameOf(view: View): TrickGame {
  return view.game as TrickGame;
}

export const SEATS = [0, 1, 2, 3] as const;

/** The trick that lies on the table. A finished one stays until the next lead. */
export function trickInSight(view: View): TrickView | undefined {
  return view.trick?.plays.length ? view.trick : view.tricks.at(-1);
}
