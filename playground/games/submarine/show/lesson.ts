/** The rules, in six pictures. */
import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { card, cardBack } from "../../../ui/cards";
import { hull, scene } from "./parts";

const SLIDE_SECONDS = 9;

function sea(faces: string): unknown {
  return faces.split(" ").map((face) => {
    const [, code = "", mark] = /(\w+)(\W?)/.exec(face) ?? [];
    const state = { "+": "hidden", "!": "hit", "-": "miss" }[mark ?? ""];
    return html`<span class="kz-slide-card" data-state=${state ?? "open"}>${card(code)}${
      state && state !== "miss" ? hull() : ""
    }</span>`;
  });
}

function fleet(suit: string, states: string): unknown {
  return html`<span class="kz-slide-fleet" data-team=${suit}>${[...states].map(
    (state, at) => html`<span ?data-sunk=${state === "x"}>${hull(at + 1)}</span>`,
  )}</span>`;
}

const SLIDES: readonly [heading: string, words: string, picture: () => unknown][] = [
  [
    "每人一艘潜艇",
    "一组一种花色，A 到 K 十三张牌就是你们的海。",
    () => sea("HA H2 H3 H4 HJ HQ HK"),
  ],
  [
    "挑一张牌，藏进去",
    "别让别组知道。组员可以商量，也可以藏在同一张。",
    () => sea("H5 H6+ H7 H8 H9+ H10 HJ"),
  ],
  [
    "轮到你，报别组的一张牌",
    "藏在那张的潜艇全沉。打过的牌不能再打。",
    () => sea("H5- H6 H7- H8 H9! H10 HJ"),
  ],
  ["中弹了，这一轮照样开火", "每艘潜艇一轮一发。沉了的，下一轮才不能打。", () => fleet("H", "oxo")],
  [
    "猜拳定先手，鬼牌定方向",
    "第一轮各组轮流，一次一发；之后一组打完才换下一组。",
    () => [card("BJ", "大鬼"), cardBack(), card("LJ", "小鬼")],
  ],
  [
    "撑到最后的一组赢",
    "每轮打完点一次名，全沉的组出局。越晚出局，名次越高。",
    () => [fleet("S", "xxx"), fleet("H", "xox")],
  ],
];

/** As long as a room's lesson (submarine/show/compere.py). */
export const LESSON_SECONDS = SLIDES.length * SLIDE_SECONDS;

export function lessonScene(secondsLeft: number): unknown {
  const at = Math.max(0, SLIDES.length - Math.ceil(secondsLeft / SLIDE_SECONDS));
  const [heading, words, picture] = SLIDES[at] ?? [];
  const slide = html`<p class="kz-show-small">一分钟学会 · ${at + 1} / ${SLIDES.length}</p>
    <h2>${heading}</h2>
    <div class="kz-show-picture" aria-hidden="true">${picture?.()}</div>
    <p>${words}</p>`;
  return keyed(at, scene("lesson", slide));
}
