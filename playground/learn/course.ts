/** What lessons, practice and replays need of a game besides its table's kit. */
import type { ActionOf, GameName, Outcome, ViewOf } from "../engine/protocol";
import type { Weighing } from "../engine/types/core";
import type { Kit } from "../table/kit";
import type { GameRecord } from "./replay-link";

export interface Course<G extends GameName> extends Kit<G> {
  weigh(move: {
    view: ViewOf<G>;
    action: ActionOf<G>;
    seed: number;
  }): Promise<Outcome<Weighing<ActionOf<G>>>>;
  /** Each seat's name, as the player at `own` would say it. */
  names(own: number, view: ViewOf<G>): readonly string[];
  /** Everyone's cards, from each seat's view: on the board, or as a picture beside it. */
  reveal(
    views: ViewOf<G>[],
    own: number,
    record: GameRecord,
    names: readonly string[],
  ): { view?: ViewOf<G>; picture?: unknown };
  /** A finished hand's scores, by seat. */
  scores(view: ViewOf<G>): readonly number[] | undefined;
  /** Its exercises are the same under any house rules. */
  fixedExercises?: boolean;
  /** An exercise's cards, or its groups of tiles. */
  pieces?(codes: readonly string[]): unknown;
  /** A lesson's words, with the pieces that they name drawn in. */
  illustrate?(words: string): unknown;
  /** Milliseconds before another seat's move is shown in a lesson. */
  pause(view: ViewOf<G>): number;
}
