/** Looking back during a hand: the tricks taken so far, and the kitty for whoever may see it. */
import { html } from "lit";
import type { TrickView } from "../engine/types/tricks";
import { openSheet } from "../ui/sheet";
import { linkTo } from "../ui/url-state";
import { fan } from "./faces";
import { playedCards } from "./seats";
import type { View } from "./view";

/** Four longer plays do not fit side by side. */
const MOST_ABREAST = 4;

function labLink({ game, trump, rules }: View, trick: TrickView): string {
  const plays = trick.plays.map(({ cards }) => cards.join(" "));
  return linkTo(`${game}/lab/`, { trump, plays, hand: "", play: "", rules });
}

function pastTrick(view: View, names: readonly string[], trick: TrickView, index: number): unknown {
  const winner = trick.winner ?? 0;
  const plays = trick.plays.map(
    (played) => html`<li>
      <span>${names[played.seat]}${played.seat === view.declarer ? "（庄）" : ""}</span>
      ${playedCards(trick, played, view, played.seat === winner ? html`<b class="sdy-tag" data-best>最大</b>` : "")}
    </li>`,
  );
  return html`<section class="sdy-past" ?data-long=${trick.plays.some(({ cards }) => cards.length > MOST_ABREAST)}>
    <p>
      <span><b>第 ${index + 1} 轮</b> ${names[winner]}赢${trick.points ? `，收 ${trick.points} 分` : ""}</span>
      <a href=${labLink(view, trick)}>为什么</a>
    </p>
    <ol>${plays}</ol>
  </section>`;
}

/** The last trick first. */
export function showTricks(view: View, names: readonly string[]): void {
  const tricks = view.tricks.map((trick, index) => pastTrick(view, names, trick, index));
  const bids = view.auction.map(({ seat, bid }) => names[seat] + (bid ? `叫 ${bid}` : "不叫"));
  void openSheet(
    "出过的牌",
    html`${tricks.reverse()}<p class="kz-note">叫分：${bids.join("，")}。</p>`,
  );
}

export function showKitty(view: View, note: string): void {
  const pile = (title: string, cards: readonly string[]): unknown =>
    cards.length
      ? html`<div class="sdy-buried"><span>${title}</span>${fan(cards, view)}</div>`
      : "";
  void openSheet(
    "底牌",
    html`${pile("亮过的", view.shown_kitty)}${pile("扣下的", view.kitty)}<p class="kz-note">${note}</p>`,
  );
}
