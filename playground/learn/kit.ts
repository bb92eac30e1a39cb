/** What lessons, practice and replays need from a game. Each `<game>/learn.element.ts` gives one. */
import type { ReactiveControllerHost } from "lit";
import type { GameName, Refusal } from "../engine/protocol";
import type { GameRecord } from "../ui/session";

export type Host = ReactiveControllerHost & HTMLElement;

export interface Shown<View, Action> {
  view: View;
  /** Given while the person looking may act. */
  act?: (action: Action) => unknown;
  refusal?: Pick<Refusal, "message" | "rule">;
  /** Lay the settlement over a finished game. */
  settled?: boolean;
}

/** The game's real board. */
export interface Table<View, Action> {
  draw(shown: Shown<View, Action>): unknown;
  /** Point out an action in the view last drawn. */
  suggest(action: Action): void;
}

export interface Kit<View, Action> {
  game: GameName;
  table(host: Host): Table<View, Action>;
  /** Each seat's name, as the player at `own` would say it. */
  names(own: number): readonly string[];
  /** `view` is from just before or after it. `secret` leaves out what only the mover saw. */
  words(action: Action, secret: boolean, view: View): string;
  /** Everyone's cards, from each seat's view: on the board, or as a picture beside it. */
  reveal(views: View[], own: number, record: GameRecord): { view?: View; picture?: unknown };
  /** Its exercises are the same under any house rules. */
  fixedExercises?: boolean;
  /** An exercise's cards, or its groups of tiles. */
  pieces?(codes: readonly string[]): unknown;
  /** A lesson's words, with the pieces that they name drawn in. */
  illustrate?(words: string): unknown;
  /** Milliseconds before another seat's move is shown. */
  pause(view: View): number;
}
