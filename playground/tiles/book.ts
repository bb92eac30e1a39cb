/** The scorebook's forms, for either game of 象棋麻將. */
import { html, nothing } from "lit";
import * as v from "valibot";
import { type BookKit, type Edit, type Sitting, seatOptions } from "../book/kit";
import type { Fields } from "../book/model";
import { choice, field, type Typed } from "../ui/controls";
import { room } from "./hand-editor";
import { amountFields, playersField, streakField } from "./stakes";
import { WINDS } from "./tiles";
import { fullSize, seatCount, type Variant } from "./variant";
import { handFields, NEW_WIN, seatFields, tilesOf, winEntries } from "./win-form";

const NOBODY = -1;
const schema = v.object({ ...winEntries, winner: v.number(), drawn: v.boolean() });
export type Input = v.InferOutput<typeof schema>;

const BLANK: Input = { ...NEW_WIN, by: "tai", winner: NOBODY, drawn: false };
const ENDINGS = [
  { value: false, label: "有人胡" },
  { value: true, label: "流局" },
];

function fromHand({ winner, discarder, tai, tiles }: Fields): Input {
  if (winner === null) return { ...BLANK, drawn: true };
  const win = tiles ? { by: "tiles", ...tiles } : { tai };
  return { ...BLANK, winner, discarder: discarder ?? null, ...win } as Input;
}

function toHand(variant: Variant, input: Input, { rules }: Sitting): Fields | string {
  const { winner, discarder, tai } = input;
  if (input.drawn) return { winner: null };
  if (winner === NOBODY) return "先点谁胡。";
  if (input.by === "tai") return { winner, discarder, tai };
  const lacking = room(input, fullSize(variant));
  if (lacking > 0) return `还差 ${lacking} 张。胡的那一张也要点上。`;
  return { winner, discarder, tiles: tilesOf(input, rules) };
}

/** The count of deals passed on is shown as the two winds that name a hand. */
function carryFields(carry: Fields, edit: Edit<Fields>, sitting: Sitting): unknown {
  const passes = carry.passes as number;
  const seats = sitting.lineup.length;
  const wind = (name: string, unit: number, count: number, suffix: string): unknown => {
    const now = Math.floor(passes / unit) % count;
    const options = WINDS.slice(0, count).map((each, value) => ({ value, label: each + suffix }));
    return field(
      name,
      choice(name, options, now, (next) => edit({ passes: passes + (next - now) * unit })),
    );
  };
  return html`${field(
    "谁坐庄",
    choice("谁坐庄", seatOptions(sitting), carry.dealer, (dealer) => edit({ dealer })),
  )}
    ${streakField(carry.streak as Typed, edit)}
    ${wind("哪一圈", seats, WINDS.length, "风圈")} ${wind("哪一局", 1, seats, "局")}`;
}

export function tileBook(variant: Variant): BookKit<Input> {
  return {
    game: variant.game,
    seatCount: (rules) => seatCount(variant, rules),
    seatCountField: (rules, edit) => playersField(variant, rules, edit),
    adjustments: { notes: ["诈胡", "相公", "认输"], step: 10 },
    resetName: "改庄",
    seatKeys: ["winner", "discarder", "dealer"],
    carryScores: true,
    schema,
    blank({ rows }) {
      const hands = rows.map(({ hand }) => hand as Fields | undefined);
      const lastWin = hands.findLast((hand) => typeof hand?.winner === "number");
      return { ...BLANK, by: lastWin?.tiles ? "tiles" : "tai" };
    },
    fromHand,
    toHand: (input, sitting) => toHand(variant, input, sitting),
    handFields: (input, edit, { names, rules }) =>
      html`${choice("结果", ENDINGS, input.drawn, (drawn) => edit({ drawn }))}
      ${input.drawn ? nothing : [seatFields(input, edit, names), handFields(variant, input, edit, rules, BLANK)]}`,
    carryFields,
    setupFields: (setup, edit) => amountFields(setup as { base: Typed; per_tai: Typed }, edit),
  };
}
