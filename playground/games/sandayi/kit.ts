/** What 三打一 brings to the table. */
import { html } from "lit";
import type { Kit } from "../../table/kit";
import { card, cardName } from "../../ui/cards";
import { Board } from "./board";
import { face, legend, splitCards, suitName } from "./faces";
import { VERBS } from "./prompt";
import { settlement } from "./settlement";

const GIVING = { bury: "扣", overcall: "反主，亮", play: "出", top_up: "补垫" };
const CALLS: Record<string, string> = {
  no_bid: "不叫",
  keep: "不反",
  ruff: "毙了",
  tractor: "拖拉机",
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

export const KIT: Kit<"sandayi"> = {
  game: "sandayi",
  title: "三打一",
  felt: "kz-felt",
  form: {
    terms: {},
    emblem: ["H5", "H5", "SK", "BJ"].map((code) => face(code, { trumps: [], worth: {} })),
    begin: "发牌",
    seats: () => [..."甲乙丙丁"].map((name) => ({ name: `${name}座` })),
    fields: () => html`<p>上桌推荐选<b>“均衡”</b>：叫分有高有低，庄闲都有得打。</p>`,
  },
  board: (host) => new Board(host),
  settlement,
  duty: ({ phase }) => `轮到你${VERBS[phase]}`,
  piece: (code) => card(code),
  wishes: (practice) => [{ label: "练习坐庄", wish: { practice } }],
  words(action, secret, { showings }) {
    if (action.type === "pass") return showings.length ? "不反" : "不叫";
    if (action.type === "bid") return `叫 ${action.bid}`;
    if (action.type === "trump") return `亮${suitName(action.suit)}做主`;
    if (action.type === "bury" && secret) return "扣底";
    return GIVING[action.type] + cardsInWords(splitCards(action.cards));
  },
  call({ call, piece }) {
    if (call === "bid") return `${piece} 分`;
    if (call === "trump" || call === "overcall")
      return (call === "trump" ? "亮" : "反") + suitName(piece);
    return call === "pair" ? `一对${cardName(piece)}` : (CALLS[call] ?? "");
  },
  help: html`<p class="kz-note">点一下选牌，横着划可以连选。用键盘：方向键移动，空格选牌，回车出牌。</p>${legend()}`,
};
