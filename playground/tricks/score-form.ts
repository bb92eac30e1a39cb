/** What happened in one hand, as a form. The calculator and the scorebook share it. */
import { html, nothing } from "lit";
import * as v from "valibot";
import { type Ask, granted } from "../engine/protocol";
import type { PointCard } from "../engine/types/tricks";
import { card } from "../ui/cards";
import { button, choice, field, stepper, type Typed, typedSchema } from "../ui/controls";
import type { RulesChoice } from "../ui/house-rules";
import { type RulesDescription, rowsInEffect, spelledOut } from "../ui/rules-form";
import type { TrickGame } from "./view";

/** The ranks tapped so far while counting a pile. Only the form reads them. */
const tappedSchema = v.optional(v.record(v.string(), v.optional(v.array(v.string()))));

export const contractEntries = { bid: v.number(), points: typedSchema, tapped: tappedSchema };
export type Contract = v.InferOutput<v.ObjectSchema<typeof contractEntries, undefined>>;

export interface Facts {
  all_points: number;
  point_cards: PointCard[];
}

export async function askFacts(ask: Ask, game: TrickGame): Promise<Facts> {
  const { all_points, point_cards } = granted(await ask({ op: `${game}.facts` }));
  return { all_points, point_cards };
}

/** One game's form. */
export interface ScoreForm<Input extends Contract> {
  game: TrickGame;
  schema: v.GenericSchema<unknown, Input>;
  blank: Input;
  /** What follows the bid. */
  fields(
    input: Input,
    change: (changes: Partial<Input>) => void,
    facts: Facts,
    /** With every switch spelled out. */
    rules: RulesChoice,
  ): unknown;
  /** What an example's reader is invited to change. */
  invitation: string;
}

/** The arguments of the game's `score` call. */
export function outcomeOf<Input extends Contract>(
  { blank }: { blank: Input },
  input: Input,
): Input {
  return Object.fromEntries(
    Object.keys(blank).map((key) => [key, input[key as keyof Input]]),
  ) as unknown as Input;
}

const MOST_IN_A_ROW = 6;
const PICTURED_SUITS = "DCH";

export interface Pile {
  key: string;
  name: string;
  help: string;
  value: Typed;
}

/** Points that are typed, stepped, or counted card by card. */
export function counter(
  { key, name, help, value }: Pile,
  input: Contract,
  facts: Facts,
  change: (value: Typed, tapped: Contract["tapped"]) => void,
): unknown {
  const tapped = input.tapped?.[key] ?? [];
  const set = (next: Typed, ranks: string[] = []): void =>
    change(next, { ...input.tapped, [key]: ranks });
  const keys = facts.point_cards.map(({ rank, points }, index) => {
    const count = tapped.filter((each) => each === rank).length;
    const add = (): void =>
      set((typeof value === "number" ? value : 0) + points, [...tapped, rank]);
    return html`<button type="button" class="sdy-count-key" data-repeat @click=${add}>
      <span class="kz-unseen">${name}加一张 ${rank}</span>
      <span aria-hidden="true">${card(PICTURED_SUITS[index] + rank)}</span>
      <span>+${points}${count ? html`<small>${count} 张</small>` : nothing}</span>
    </button>`;
  });
  const step = Math.min(...facts.point_cards.map((each) => each.points));
  return html`<div class="kz-field">
    ${field(name, stepper(name, value, set, { high: facts.all_points, step }), {
      inline: true,
      help,
    })}
    <div class="sdy-count">${keys}${button("清零", () => set(0), { quiet: true, name: `${name}：清零` })}</div>
  </div>`;
}

export function pointsPile({ points }: Contract): Pile {
  return { key: "points", name: "闲家得分", help: "不含底牌里的分", value: points };
}

export function kittyPile(kitty: Typed): Pile {
  return { key: "kitty", name: "底牌分", help: "翻倍之前的分", value: kitty };
}

/** The bids that the rules allow, then the game's own fields. */
export function scoreFields<Input extends Contract>(
  own: ScoreForm<Input>,
  input: Input,
  change: (changes: Partial<Input>) => void,
  { facts, description }: { facts: Facts; description: RulesDescription },
  rules: RulesChoice,
): unknown {
  const all = spelledOut(description, rules);
  const bids = description.switches
    .flatMap((spec) => (spec.name === "units" ? rowsInEffect(spec, all) : []))
    .map(({ value }) => ({ value: Number(value), label: value }));
  const chips = choice("叫分", bids, input.bid, (bid) => change({ bid } as Partial<Input>));
  return html`<div class="kz-form sdy-score-form">
    ${field("叫分", bids.length > MOST_IN_A_ROW ? html`<div class="sdy-bids">${chips}</div>` : chips)}
    ${own.fields(input, change, facts, all)}
  </div>`;
}

/** Each way is a value, its name, and what comes of it. */
export function lastField<Last>(
  ways: readonly [Last, string, string][],
  last: Last,
  change: (last: Last) => void,
): unknown {
  const options = ways.map(([value, name, effect]) => ({
    value,
    label: html`<span class="sdy-two-lines">${name}<small>${effect}</small></span>`,
  }));
  return field("最后一轮", choice("最后一轮", options, last, change));
}
