/** The form for one win, shared by the calculator and a scorebook's row. */

import { html } from "lit";
import * as v from "valibot";
import type { Request } from "../engine/protocol";
import { chip, choice, field, stepper, type Typed, typedSchema } from "../ui/controls";
import type { RulesChoice } from "../ui/house-rules";
import { EMPTY_HAND, handEditor, handEntries, room } from "./hand-editor";
import { fullSize, type TileGame, type Variant } from "./variant";

const EVENTS = {
  kong_replacement: "杠上开花",
  last_tile: "最后一张",
  heavenly: "天胡",
  earthly: "地胡",
  robbed_kong: "抢杠",
  ready: "报了听",
};

const seatSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(3));
export const winEntries = {
  /** Whether the tiles are tapped in, or only their 台 given. */
  by: v.optional(v.picklist(["tiles", "tai"]), "tiles"),
  ...handEntries,
  tai: v.optional(typedSchema, 0),
  events: v.optional(v.array(v.string()), []),
  extras: v.optional(v.array(v.string()), []),
  winner: seatSchema,
  /** Null is a self-draw. */
  discarder: v.nullable(seatSchema),
};
export const winSchema = v.object(winEntries);
export type WinInput = v.InferOutput<typeof winSchema>;

export const NEW_WIN: WinInput = {
  by: "tiles",
  ...EMPTY_HAND,
  tai: 1,
  events: [],
  extras: [],
  winner: 0,
  discarder: null,
};

/** What a win is scored under, besides itself. */
export interface Stakes {
  dealer: number;
  streak: Typed;
  base: Typed;
  per_tai: Typed;
  rules: RulesChoice;
}

/** A bare count of 台 is only paid. */
export type WinOp = `${TileGame}.${"score" | "pay"}`;

type Tiles = Omit<Request<`${TileGame}.score`>, "op" | "winner" | "dealer">;
type Change = (changes: Partial<WinInput>) => void;

function ownPatterns(rules: RulesChoice): string[] {
  return Object.keys(rules.own_patterns ?? {});
}

export function tilesOf(input: WinInput, rules: RulesChoice): Tiles {
  const { hand, melds, concealed_kongs } = input;
  // A link may name any event, for the engine to refuse.
  const events = input.events as Tiles["events"];
  const extras = input.extras.filter((name) => ownPatterns(rules).includes(name));
  return { hand, melds, concealed_kongs, events, extras };
}

/** Undefined until the hand has all its tiles. */
export function winRequest(
  variant: Variant,
  input: WinInput,
  stakes: Stakes,
): Request<WinOp> | undefined {
  const { by, tai, winner, discarder } = input;
  const { dealer, streak, base, per_tai, rules } = stakes;
  const win = { winner, discarder, dealer, streak, base, per_tai, rules };
  if (by === "tai") return { op: `${variant.game}.pay`, tai, ...win };
  if (room(input, fullSize(variant)) > 0) return undefined;
  return { op: `${variant.game}.score`, ...tilesOf(input, rules), ...win };
}

function ticks(variant: Variant, input: WinInput, change: Change, rules: RulesChoice): unknown {
  const tick = (key: "events" | "extras", name: string, label: string): unknown => {
    const on = input[key].includes(name);
    const next = on ? input[key].filter((each) => each !== name) : [...input[key], name];
    return chip(label, on, () => change({ [key]: next }));
  };
  const events = Object.entries(EVENTS).filter(
    ([name]) => variant.events(rules).includes(name) || input.events.includes(name),
  );
  return field(
    "还有",
    html`<div class="kz-chips" role="group" aria-label="还有">
      ${events.map(([name, label]) => tick("events", name, label))}
      ${ownPatterns(rules).map((name) => tick("extras", name, name))}
    </div>`,
    { help: "这几项光看牌看不出来，有的话请勾选。" },
  );
}

export function taiField(variant: Variant, input: WinInput, change: Change): unknown {
  const control = stepper("台数", input.tai, (tai) => change({ tai }));
  return field("台数", control, { help: variant.countHelp, inline: true });
}

export function seatFields(input: WinInput, change: Change, names: readonly string[]): unknown {
  const seats = names.map((label, value) => ({ value, label }));
  const sources = [
    { value: null, label: "自摸" },
    ...seats.filter(({ value }) => value !== input.winner),
  ];
  const setWinner = (winner: number): void =>
    change({ winner, discarder: winner === input.discarder ? null : input.discarder });
  return html`${field("谁胡", choice("谁胡", seats, input.winner, setWinner))}
    ${field(
      "谁放枪",
      choice<number | null>("谁放枪", sources, input.discarder, (discarder) =>
        change({ discarder }),
      ),
    )}`;
}

/**
 * The tiles or the bare count. `rules` say which events and own patterns can be ticked, and
 * `blank` is what 清空 leaves.
 */
export function handFields(
  variant: Variant,
  input: WinInput,
  change: Change,
  rules: RulesChoice,
  blank = NEW_WIN,
): unknown {
  const clearRest = (): void => change({ ...blank, by: input.by });
  const ways = [
    { value: "tiles", label: "点牌算台" },
    { value: "tai", label: "直接填台数" },
  ] as const;
  return html`${choice("怎么算", ways, input.by, (by) => change({ by }))}
    ${input.by === "tai" ? taiField(variant, input, change) : [handEditor(input, change, { variant, rules, clearRest }), ticks(variant, input, change, rules)]}`;
}
