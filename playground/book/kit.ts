/** What a game must give its scorebook's forms. The scoring is the engine's. */
import { html } from "lit";
import type * as v from "valibot";
import type { Ask, GameName } from "../engine/protocol";
import type { RulesChoice } from "../ui/house-rules";
import type { Book, Fields, Lineup } from "./model";

/** The people and the rules of one hand. */
export interface Sitting {
  lineup: Lineup;
  /** By seat: the person's name, or the team's. */
  names: string[];
  rules: RulesChoice;
}

export type Edit<T> = (changes: Partial<T>) => void;

/** `Input` is a hand as its form holds it, perhaps half filled in. */
export interface BookKit<Input extends Fields = Fields> {
  game: GameName;
  /** In a game of teams, how each seat's team is named and drawn. */
  teams?: { name: string; tag: unknown; sign: unknown }[];
  /** Where it varies, how many seats or teams these rules have, and a new book's field for it. */
  seatCount?(rules: RulesChoice): number;
  seatCountField?(rules: RulesChoice, edit: Edit<RulesChoice>): unknown;
  /** The usual reasons for an adjustment, and the size of a step in its points. */
  adjustments: { notes: string[]; step: number };
  /** What overruling the carry is called, such as 改庄. */
  resetName: string;
  /** The fields of a hand's form, and of a carry, that hold a seat. None in a game of teams. */
  seatKeys?: readonly string[];
  /** Whether a hand's points depend on what is carried into it. */
  carryScores?: boolean;
  schema: v.GenericSchema<unknown, Input>;

  blank(book: Book): Input;
  fromHand(hand: Fields): Input;
  /** A row's `hand`, or what is still to be filled in. */
  toHand(input: Input, sitting: Sitting): Fields | string;
  handFields(input: Input, edit: Edit<Input>, sitting: Sitting): unknown;
  carryFields(carry: Fields, edit: Edit<Fields>, sitting: Sitting): unknown;
  setupFields?(setup: Fields, edit: Edit<Fields>): unknown;
}

/** A game's `book.ts`. */
export interface BookKitModule {
  makeKit(ask: Ask): BookKit | Promise<BookKit>;
}

export function seatOptions({ names, lineup }: Sitting): { value: number; label: string }[] {
  return names
    .map((label, value) => ({ value, label }))
    .filter(({ value }) => lineup[value]?.length);
}

/** The heading of a column: a team with its suit, or a person. */
export function columnTag(kit: BookKit, { key, name }: { key: number; name: string }): unknown {
  return kit.teams?.[key]?.tag ?? html`<bdi>${name}</bdi>`;
}
