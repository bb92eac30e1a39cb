/** The JSON of engines/kaizhuo/submarine: a seat's view, its actions and a score. */
import type { Step } from "../../engine/protocol";
import type { SeaPicture } from "./sea";
import type { Boat } from "./teams";

export type Hand = "rock" | "scissors" | "paper";

export type Action =
  | { type: "throw"; hand: Hand }
  | { type: "draw"; card: 0 | 1 }
  | { type: "deploy"; ranks: string[] }
  | { type: "fire"; team: string; rank: string };

export interface Score {
  points: Record<string, number>;
  places: Record<string, number>;
  first_next: string[];
  steps: Step[];
}

export interface Sea extends SeaPicture {
  afloat: number[];
  out: number | null;
  wasted: Step | null;
}

export interface Shot {
  round: number;
  shooter: Boat;
  team: string;
  rank: string;
  hits: number[];
}

export interface Count {
  round: number;
  afloat: Record<string, number>;
  out: Step[];
}

export interface View {
  rules: { teams: number; size: number };
  team: string | null;
  phase: Action["type"] | "over";
  contenders: string[];
  bouts: { throws: Record<string, Hand>; outcome: Step }[];
  joker: "BJ" | "LJ" | null;
  direction: Step | null;
  round: number;
  order: Step | null;
  queue: Boat[];
  targets: string[];
  seas: Sea[];
  shots: Shot[];
  counts: Count[];
  result: Score | null;
}
