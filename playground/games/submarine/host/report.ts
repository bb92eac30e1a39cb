/** The reply to `host.evening`. Nothing in it is secret. */

import type { Step } from "../../../engine/protocol";
import type { Boat } from "../teams";
import type { Shot, View } from "../view";
import type { GameRow } from "./book";
import type { Game } from "./evening";

export interface Logged {
  index: number;
  shot: Shot;
  void: boolean;
}

export interface Report {
  stage: View["phase"] | "slips" | "check";
  view: View;
  log: Logged[];
  to_seal: string[];
  make_up: Step | null;
  to_show: Boat[];
  why_show: Step[];
  denials: { boat: Boat; finding: Step }[];
  notes: Step[];
  cheated: string[];
  checked: boolean;
}

export interface Outline {
  games: Pick<Game, "first" | "result" | "reopened">[];
  played: number;
  report: Report | null;
  notes: Step[];
  rows: GameRow[];
  missing: string[];
  closing: string[];
}

/** The game on screen, with names in place of its people's ids. */
export interface Scene {
  game: Game;
  report: Report;
}
