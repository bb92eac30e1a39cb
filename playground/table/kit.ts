/** What a game brings to the table: its board, its forms and its words. It holds no rule. */
import type { ReactiveControllerHost } from "lit";
import type { ActionOf, GameName, Refusal, Step, ViewOf } from "../engine/protocol";
import type { Event } from "../engine/types/table";
import type { PartyMaker } from "../room/party";
import type { RulesChoice } from "../ui/house-rules";

export type Fields = Record<string, unknown>;
export type Host = ReactiveControllerHost & HTMLElement;

export interface Place {
  name: string;
  /** Who plays there, where the name does not say: a team's people, or 托管. */
  caption?: string;
  bot?: boolean;
  /** Drawn by the name: in a room, its signal. */
  badge?: unknown;
  /** In the match so far. A lesson or a replay has none. */
  total?: number;
}

export interface Picture<G extends GameName> {
  view: ViewOf<G>;
  /** By seat. */
  places: readonly Place[];
  /** The seat at the bottom when the view is an onlooker's. */
  facing: number;
}

export interface Scene<G extends GameName> extends Picture<G> {
  /** Given while the person looking may act. */
  act?: (action: ActionOf<G>) => unknown;
  refusal?: Pick<Refusal, "message" | "rule">;
  /** Goes where the player's own hand would be, and must leave the public table in sight. */
  cover?: unknown;
  /** Of the game's `tongues`. */
  tongue?: string;
}

export interface Settled<G extends GameName> extends Picture<G> {
  scores: readonly number[];
}

/** Fills the element that it is drawn in. It keeps only what the player has picked. */
export interface Board<G extends GameName> {
  draw(scene: Scene<G>): unknown;
  /** Point out an action in the view last drawn, and say why. */
  suggest(action: ActionOf<G>, reason?: Step): void;
}

export interface Tongue {
  name: string;
  label: string;
  /** The language tags of voices that speak it; Mandarin's by default. */
  tags?: RegExp[];
  /** What a person may record, where devices have no voice for it. */
  script?: readonly ScriptLine[];
}

export interface ScriptLine {
  /** The events that it is played for. The first names its clip in a voice pack. */
  calls: readonly [string, ...string[]];
  label: string;
  words: string;
  reading: string;
}

/** `Terms` is the first hand's `setup`, as its form holds it. */
export interface SetUpForm<Terms> {
  terms: Terms;
  /** Above the form. */
  emblem: unknown;
  seats(rules: RulesChoice): readonly { name: string; label?: unknown }[];
  fields(
    terms: Terms,
    rules: RulesChoice,
    change: (changes: { terms?: Terms; rules?: RulesChoice }) => void,
  ): unknown;
  /** `fields` has all the switches, so the usual form for them is left out. */
  showsRules?: boolean;
  /** The button that begins, such as 发牌. */
  begin: string;
}

export interface Kit<G extends GameName, Terms extends Fields = Fields> {
  game: G;
  title: string;
  /** Classes for the felt. */
  felt: string;
  form: SetUpForm<Terms>;
  board(host: Host): Board<G>;
  /** The card of a finished hand. The table lays it over the board, and makes pictures of it. */
  settlement(settled: Settled<G>): unknown;
  /** `view` is from just before or after it. `secret` leaves out what only the mover saw. */
  words(action: ActionOf<G>, secret: boolean, view: ViewOf<G>): string;
  /** What the next person is handed the phone for, such as 出牌. */
  duty(view: ViewOf<G>): string;
  /** What is called aloud, if anything. */
  call(event: Event, tongue: string): string;
  /** A card or tile of the 记牌器. */
  piece(code: string, view: ViewOf<G>): unknown;
  /** Other ways to begin a hand, for someone who plays only bots. */
  wishes?(seat: number): readonly { label: string; wish: Fields }[];
  tongues?: readonly Tongue[];
  /** The usual thinking time, in seconds. By default there is no clock. */
  seconds?: number;
  /** For a game of teams: its own screens in a room, and the clock that a room begins with. */
  party?: { seconds: number; load(): Promise<PartyMaker<G>> };
  /** How to pick and play, for the menu. */
  help?: unknown;
}
