/** What the forms must know of one game of 象棋麻將. The engine still judges all that they send. */
import type { ActionOf, GameName, ViewOf } from "../engine/protocol";
import type { RulesChoice } from "../ui/house-rules";

export type TileGame = {
  [G in GameName]: ViewOf<G> extends { wall: unknown; discards: unknown } ? G : never;
}[GameName];
export type View = ViewOf<TileGame>;
export type Action = ActionOf<TileGame>;

export type MeldKind = "chow" | "pung" | "kong" | "concealed";

export interface Variant {
  game: TileGame;
  title: string;
  /** How many sets a win has, besides its pair. */
  sets: number;
  /** How many of a tile there are. */
  copies(face: string): number;
  /** A win in its groups, to show what the game is. */
  emblem: readonly string[];
  /** The placeholder of the box for typed tiles. */
  typedExample: string;
  /** What a bare count of 台 includes. */
  countHelp: string;
  /** The switch for the number of players, where it is not always four. */
  players?: { name: string; choices: readonly number[] };
  melds(rules: RulesChoice): readonly MeldKind[];
  /** What can be ticked for a win, since its tiles do not show it. */
  events(rules: RulesChoice): readonly string[];
}

export const MOST_SEATS = 4;

export function fullSize({ sets }: Variant): number {
  return 3 * sets + 2;
}

export function seatCount({ players }: Variant, rules: RulesChoice): number {
  const given = players && rules[players.name];
  return players?.choices.find((count) => count === given) ?? MOST_SEATS;
}
