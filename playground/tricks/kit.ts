/** What every game of the family brings to the table. */
import { html } from "lit";
import type { Kit } from "../table/kit";
import { card, cardName } from "../ui/cards";
import { Board } from "./board";
import { face, legend, splitCards, suitName } from "./faces";
import { CONCEDING, VERBS } from "./prompt";
import { settlement } from "./settlement";
import type { Action, TrickGame, View } from "./view";

const GIVING = { bury: "扣", overcall: "反主，亮", play: "出", top_up: "补垫" };
const CALLS: Record<string, string> = {
  no_bid: "不叫",
  keep: "不反",
  ruff: "毙了",
  tractor: "拖拉机",
  throw: "甩主",
  failed_throw: "没甩成",
  ...CONCEDING,
  bomb: "炸弹",
  chain: "连环炸弹",
};

/** A suit is named once for a run of its cards. */
function cardsInWords(codes: string[]): string {
  const words = codes.map((code, at) => {
    const follows = code[0] === codes[at - 1]?.[0] && !["BJ", "LJ"].includes(code);
    return follows ? ` ${code.slice(1)}` : (at ? "、" : "") + cardName(code);
  });
  return words.join("");
}

function naming(trump: string, verb = ""): string {
  return trump === "NT" ? "打无主" : `${verb}${suitName(trump)}做主`;
}

function words(action: Action, secret: boolean, { showings }: View): string {
  if (action.type === "pass") return showings.length ? "不反" : "不叫";
  if (action.type === "bid") return `叫 ${action.bid}`;
  if (action.type === "trump") return naming(action.suit, "定");
  if (action.type === "guard") return `留守${suitName(action.suit)}`;
  if (!("cards" in action)) return CONCEDING[action.type];
  if (action.type === "bury" && secret) return "扣底";
  return GIVING[action.type] + cardsInWords(splitCards(action.cards));
}

/** What sets one game's table apart. */
export interface Dialect {
  game: TrickGame;
  title: string;
  /** Four cards above the set-up form, and the words under them. */
  emblem: string;
  advice: unknown;
  /** What buried points mean. */
  kittyNote: string;
  /** How to pick cards by touch. */
  picking: string;
}

export function trickKit(own: Dialect): Kit<TrickGame> {
  return {
    game: own.game,
    title: own.title,
    felt: "kz-felt",
    form: {
      terms: {},
      emblem: splitCards(own.emblem).map((code) => face(code, { trumps: [], worth: {} })),
      begin: "发牌",
      seats: () => [..."甲乙丙丁"].map((name) => ({ name: `${name}座` })),
      fields: () => html`<p>${own.advice}</p>`,
    },
    board: (host) => new Board(host, own.kittyNote),
    settlement,
    duty: ({ phase }) => `轮到你${VERBS[phase]}`,
    piece: (code) => card(code),
    wishes: (practice) => [{ label: "练习坐庄", wish: { practice } }],
    words,
    call({ call, piece }) {
      if (call === "bid") return `${piece} 分`;
      if (call === "trump") return naming(piece);
      if (call === "guard") return `留${suitName(piece)}`;
      if (call === "overcall") return `反${suitName(piece)}`;
      return call === "pair" ? `一对${cardName(piece)}` : (CALLS[call] ?? "");
    },
    help: html`<p class="kz-note">${own.picking}用键盘：方向键移动，空格选牌，回车出牌。</p>${legend()}`,
  };
}
