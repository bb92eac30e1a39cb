/** What either game of 象棋麻將 brings to the table. */

import { html } from "lit";
import type { Kit, SetUpForm } from "../table/kit";
import { choice, folded, type Typed } from "../ui/controls";
import { Board } from "./board";
import { settlement } from "./settlement";
import { amountFields, playersField } from "./stakes";
import { tile, tileGroups, tileName } from "./tiles";
import { seatCount, type TileGame, type Variant } from "./variant";
import { CALLS, type Call, TAIWANESE } from "./wording";

export type Terms = { rounds: number; base: Typed; per_tai: Typed };

export const TERMS: Terms = { rounds: 1, base: 100, per_tai: 20 };
const LENGTHS = [
  { value: 1, label: "一圈" },
  { value: 4, label: "一将（四圈）" },
];
const SEATS = [..."甲乙丙丁"].map((name) => ({ name: `${name}座` }));
/** Voices read these faces the everyday way, or not at all, so they get a word that sounds right. */
const SOUNDS_LIKE: Record<string, string> = { 將: "酱", 車: "居", 俥: "居", 相: "象", 傌: "马" };

/** `more` goes in with the 底 and 每台. */
export function termsFields<T extends Terms>(
  terms: T,
  change: (terms: T) => void,
  more?: { summary: string; fields: unknown },
): unknown {
  const set = (changes: Partial<Terms>): void => change({ ...terms, ...changes });
  return html`${choice("打多久", LENGTHS, terms.rounds, (rounds) => set({ rounds }))}
    ${folded(
      "点数",
      `底 ${terms.base}，每台 ${terms.per_tai}${more?.summary ?? ""}`,
      html`${amountFields(terms, set)} ${more?.fields}`,
    )}`;
}

function isCall(call: string): call is Call {
  return call in CALLS;
}

const RECORDED: [Call, ...Call[]][] = [
  ["chow"],
  ["pung"],
  ["kong", "concealed_kong", "added_kong"],
  ["win"],
  ["self_draw"],
  ["pick_up"],
  ["ready"],
];
const TAIWANESE_SCRIPT = RECORDED.map((calls) => {
  const [words, reading] = TAIWANESE[calls[0]];
  return { calls, label: CALLS[calls[0]], words, reading };
});

const SHARED: Omit<Kit<TileGame>, "game" | "title" | "form"> = {
  felt: "kz-felt",
  seconds: 20,
  board: (host) => new Board(host),
  settlement,
  duty: () => "轮到你打牌",
  piece: (face) => tile(face),
  words(action, secret) {
    if (action.type === "pass") return "过";
    if (action.type === "ready") return `打${tileName(action.tile)}报听`;
    const shown = "tile" in action && !(secret && action.type === "concealed_kong");
    return (
      (action.type === "discard" ? "打" : CALLS[action.type]) + (shown ? tileName(action.tile) : "")
    );
  },
  call({ call, piece }, tongue) {
    const mandarin = tongue !== "taiwanese";
    if (isCall(call)) return mandarin ? CALLS[call] : TAIWANESE[call][0];
    return piece && tileName(piece).replace(piece, (mandarin && SOUNDS_LIKE[piece]) || piece);
  },
  tongues: [
    { name: "mandarin", label: "国语" },
    {
      name: "taiwanese",
      label: "台语",
      tags: [/^nan\b/i, /^zh.min.nan/i],
      script: TAIWANESE_SCRIPT,
    },
  ],
  help: html`<p class="kz-note">点一下选牌，再点一下打出。用键盘：← → 选牌，Enter 打出；C 吃，P 碰，G 杠，H 胡，X 过。</p>`,
};

export function tileKit<T extends Terms>(
  variant: Variant,
  { terms, fields }: Pick<SetUpForm<T>, "terms" | "fields">,
): Kit<TileGame, T> {
  const form: SetUpForm<T> = {
    terms,
    emblem: tileGroups(variant.emblem),
    begin: "开桌",
    seats: (rules) => SEATS.slice(0, seatCount(variant, rules)),
    fields: (now, rules, change) => [
      playersField(variant, rules, (next) => change({ rules: { ...rules, ...next } })),
      fields(now, rules, change),
    ],
  };
  return { ...SHARED, game: variant.game, title: variant.title, form };
}
