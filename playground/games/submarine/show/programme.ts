/** All that the show is drawn from, in a room or from the console. It holds no hidden rank. */
import { type Boat, teamName } from "../teams";
import type { Award, Briefing, Shot, View } from "../types";

export type Aim = Pick<Shot, "team" | "rank">;

export interface Team {
  suit: string;
  name: string;
  /** Who holds each submarine. A name may be empty. */
  crew: readonly string[];
  total?: number;
}

export interface Finale {
  games: number;
  teams: readonly (Team & { place: number; total: number })[];
  awards: readonly Award[];
}

export interface Programme {
  /** Differs from one game to the next. */
  game: string;
  title: string;
  teams: readonly Team[];
  /** An onlooker's. There is none between games. */
  view?: View;
  /** While the show stops between rounds. */
  briefing?: Briefing | null;
  /** What everyone is waiting for, where the view does not say. */
  line?: string;
  notes?: readonly string[];
  /** A card that has been called and not yet answered. */
  aim?: Aim;
  /** The seconds that are left of the rules. */
  lesson?: number;
  /** Those who have yet to hide. */
  awaited?: (boat: Boat) => boolean;
  finale?: Finale;
  /** The way into a room. */
  door?: unknown;
  clock?: unknown;
  /** The share of their usual time that the scenes of a move take. */
  tempo?: number;
}

export function teamOf({ teams }: Programme, suit: string): Team {
  return teams.find((team) => team.suit === suit) ?? { suit, name: teamName(suit), crew: [] };
}

export function captainOf(programme: Programme, { team, number }: Boat): string {
  const { name, crew } = teamOf(programme, team);
  return crew[number - 1] || `${name} ${number} 号`;
}
