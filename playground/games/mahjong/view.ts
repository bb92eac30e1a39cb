/** The engine's view of a hand (engines/kaizhuo/mahjong/view.py). */
import type { Step } from "../../engine/protocol";
import type { RulesChoice } from "../../ui/house-rules";
import type { Scored } from "./win-form";

export type Action =
  | { type: "win" | "kong" | "pung" | "chow" | "pass"; tile?: undefined }
  | { type: "discard" | "concealed_kong" | "added_kong"; tile: string };

export interface Meld {
  kind: "chow" | "pung" | "kong" | "concealed_kong" | "added_kong";
  /** Empty for another seat's 暗杠. */
  tiles: string;
  source: number | null;
}

export interface Entry {
  seat: number;
  type: "draw" | "discard" | "win" | "self_draw" | Meld["kind"];
  tile: string | null;
}

export interface Match {
  dealer: number;
  streak: number;
  passes: number;
  rounds: number;
  base: number;
  per_tai: number;
  balances: number[] | null;
}

export interface Standing {
  round_wind: number;
  hand_wind: number;
  game_number: number;
  dealer_tai: number;
  minimum: number | null;
  penalty: number;
  ending: "finished" | "short" | null;
  short: number[];
}

export interface SeatView {
  wind: number;
  count: number;
  tiles: string | null;
  melds: Meld[];
}

export interface Own {
  drawn: string | null;
  waits: string[];
  options: Action[];
  on_timeout: Action | null;
  barred: Step | null;
  notices: Step[];
}

export interface Result {
  outcome: {
    winner: number | null;
    discarder: number | null;
    tile: string | null;
    score: Required<Scored> | null;
  };
  payments: number[];
  next: Match;
  standing: Standing;
}

export interface View {
  rules: RulesChoice;
  match: Match;
  standing: Standing;
  seat: number | null;
  dice: [number, number];
  /** The tiles in each stack, by seat and from that seat's right. */
  wall: number[][];
  left: number;
  seats: SeatView[];
  discards: { seat: number; tile: string }[];
  history: Entry[];
  active: number | null;
  offered: string | null;
  own: Own | null;
  result: Result | null;
}
