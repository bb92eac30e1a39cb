/** What 象棋麻將 brings to the table. */
import { html } from "lit";
import type { Kit, SetUpForm } from "../../table/kit";
import { choice, field, folded, stepper, type Typed } from "../../ui/controls";
import { Board } from "./board";
import { settlement } from "./settlement";
import { amountFields } from "./stakes";
import { tile, tileGroups, tileName } from "./tiles";
import { CALLS, type Call, TAIWANESE } from "./wording";

type Terms = {
  rounds: number;
  base: Typed;
  per_tai: Typed;
  balances: Typed[];
};

const LENGTHS = [
  { value: 1, label: "一圈" },
  { value: 4, label: "一将（四圈）" },
];
const SEATS = [..."甲乙丙丁"].map((name) => ({ name: `${name}座` }));
/** Voices read these faces the everyday way, or not at all, so they get a word that sounds right. */
const SOUNDS_LIKE: Record<string, string> = { 將: "酱", 車: "居", 俥: "居", 相: "象", 傌: "马" };

const FORM: SetUpForm<Terms> = {
  terms: { rounds: 1, base: 100, per_tai: 20, balances: SEATS.map(() => 3000) },
  emblem: tileGroups(["將士象", "俥傌炮", "兵兵"]),
  begin: "开桌",
  seats: () => SEATS,
  fields(terms, _rules, change) {
    const set = (changes: Partial<Terms>): void => change({ terms: { ...terms, ...changes } });
    const [start = ""] = terms.balances;
    const points = stepper("起始点数", start, (next) => set({ balances: SEATS.map(() => next) }), {
      step: 500,
    });
    return html`${choice("打多久", LENGTHS, terms.rounds, (rounds) => set({ rounds }))}
      ${folded(
        "点数",
        `底 ${terms.base}，每台 ${terms.per_tai}，起始 ${start}`,
        html`${amountFields(terms, set)} ${field("起始点数", points, { inline: true })}`,
      )}`;
  },
};

function isCall(call: string): call is Call {
  return call in CALLS;
}

const TAIWANESE_SAMPLE = html`<ul class="mj-wording">${(
  ["chow", "pung", "kong", "win", "self_draw"] as const
).map(
  (call) =>
    html`<li>${CALLS[call]}<b>${TAIWANESE[call][0]}</b><small lang="nan-Latn">${TAIWANESE[call][1]}</small></li>`,
)}</ul>`;

export const KIT: Kit<"mahjong", Terms> = {
  game: "mahjong",
  title: "象棋麻将",
  felt: "kz-felt",
  form: FORM,
  seconds: 20,
  board: (host) => new Board(host),
  settlement,
  duty: () => "轮到你打牌",
  piece: (face) => tile(face),
  words(action, secret) {
    if (action.type === "pass") return "过";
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
      sample: TAIWANESE_SAMPLE,
    },
  ],
  help: html`<p class="kz-note">点一下选牌，再点一下打出。用键盘：← → 选牌，Enter 打出；C 吃，P 碰，G 杠，H 胡，X 过。</p>`,
};
