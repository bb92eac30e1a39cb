/** The table top: the four seats, and what each has said or played. */
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Played, Remark, TrickView } from "../engine/types/tricks";
import type { Picture } from "../table/kit";
import { cardBack, SUIT_NAMES, suitSign } from "../ui/cards";
import { signed } from "../ui/verdict";
import { fan, type Marks, spokenCards, suitLabel, suitName } from "./faces";
import { avatar } from "./portraits";
import { CONCEDING } from "./prompt";
import { meter } from "./score-result";
import type { TrickGame, View } from "./view";
import { SEATS, trickInSight } from "./view";

type Seating = Picture<TrickGame>;

/** Counter-clockwise, as play runs. */
const PLACES = ["bottom", "right", "top", "left"];
/** A longer play lies in two rows. */
const MOST_IN_A_ROW = 10;
const KINDS: Record<string, string> = {
  tractor: "拖拉机",
  throw: "甩",
  bomb: "炸弹",
  chain: "连环炸弹",
};

export function namesOf({ places }: Seating): string[] {
  return places.map(({ name }) => name);
}

export function statusBar(view: View): unknown {
  const { trump, bid, line } = view;
  // Only the score has what 抠底 added.
  const points = view.score?.total ?? view.points;
  return html`<dl class="sdy-status">
    <div><dt>主</dt><dd>${trump ? suitLabel(trump) : "未定"}</dd></div>
    <div><dt>叫分</dt><dd>${bid ?? "—"}</dd></div>
    <div class="sdy-taken">
      <dt><span>闲家得分</span><span>分数线</span></dt>
      <dd>
        ${keyed(points, html`<span ?data-scored=${points > 0}>${points}</span>`)}
        ${meter(points, line ?? 1)}<span>${line ?? "—"}</span>
      </dd>
    </div>
  </dl>`;
}

function playName(played: Played): string | undefined {
  return played.ruff ? "毙" : KINDS[played.kind ?? ""];
}

/** A play under `tags`, with what was added to it, or taken back of a throw that failed. */
export function playedCards(
  trick: TrickView,
  played: Played,
  marks: Marks,
  tags?: unknown,
): unknown {
  const { cards } = played;
  const failed = played === trick.plays[0] && trick.returned.length > 0;
  const added = failed ? trick.returned : played.added;
  const name = playName(played);
  const rows = cards.length + added.length > MOST_IN_A_ROW ? 2 : 1;
  const [own, more] = [Math.ceil(cards.length / rows), Math.ceil(added.length / rows)];
  const size = `--rows:${rows};--across:${own + (more && more + 1.5)}`;
  return html`<div class="sdy-played" data-kind=${played.kind ?? nothing} style=${size}>
    <span class="sdy-pile" style="--across:${own}">${fan(cards, marks)}
      <span class="sdy-tags">${name ? html`<b class="sdy-tag" data-loud>${name}</b>` : nothing}${tags}</span>
    </span>
    ${
      added.length
        ? html`<span class="sdy-pile" data-added style="--across:${more}">${fan(added, marks)}<span class="sdy-tags"><b class="sdy-tag">${failed ? "没甩成" : "补垫"}</b></span></span>`
        : nothing
    }
  </div>`;
}

function inTrick(view: View, trick: TrickView, seat: number): unknown {
  const played = trick.plays.find((each) => each.seat === seat);
  if (!played) return nothing;
  const taken = trick !== view.trick;
  const words = taken && trick.points ? `收 ${trick.points} 分` : "最大";
  const best = trick.winner === seat ? html`<b class="sdy-tag" data-best>${words}</b>` : nothing;
  // Keyed by trick, so that a new play flies in and an old one does not.
  return keyed(view.tricks.length - Number(taken), playedCards(trick, played, view, best));
}

function bubble(words: unknown, strong: boolean): unknown {
  return html`<p class="sdy-bubble" ?data-strong=${strong}>${words}</p>`;
}

function remarkWords(said: Remark["said"]): string {
  return said.type === "guard" ? `留${suitName(said.suit)}` : CONCEDING[said.type];
}

/** What a seat has told the table of its cards. */
function told({ remarks, reported }: View, seat: number): unknown {
  const kept = remarks.find((each) => each.seat === seat && each.said.type === "guard");
  if (!reported.includes(seat)) return nothing;
  return html`<b class="sdy-role" data-told>${kept ? remarkWords(kept.said) : "报副"}</b>`;
}

function beforePlay(view: View, seat: number): unknown {
  const shown = view.showings.find((each) => each.seat === seat);
  if (shown) {
    if (!shown.trump) return bubble("不反", false);
    const named = shown.trump === "NT" ? "打" : "定";
    const words = html`${seat !== view.declarer ? "反成" : shown.cards.length ? "亮" : named}${suitLabel(shown.trump)}`;
    return html`<div class="sdy-played">${shown.cards.length ? fan(shown.cards, view) : nothing}${bubble(words, true)}</div>`;
  }
  const remark = view.remarks.findLast((each) => each.seat === seat)?.said;
  if (remark && !view.showings.length) return bubble(remarkWords(remark), seat === view.declarer);
  const said = view.auction.findLast((each) => each.seat === seat);
  if (!said || view.showings.length || view.shown_kitty.length) return nothing;
  return bubble(said.bid ? `叫 ${said.bid}` : "不叫", said.bid !== null && said.bid === view.bid);
}

function bottomSeat({ view, facing }: Seating): number {
  return view.seat ?? facing;
}

function placeOf(seating: Seating, seat: number): string | undefined {
  return PLACES.at(seat - bottomSeat(seating));
}

function seatPlate(seating: Seating, seat: number): unknown {
  const { view, places } = seating;
  const { name, caption, total, badge } = places[seat] ?? {};
  const place = placeOf(seating, seat);
  const declares = seat === view.declarer;
  const backs = Array.from({ length: view.counts[seat] ?? 0 }, cardBack);
  return html`<div class="sdy-seat" data-place=${place} data-seat=${seat} ?data-turn=${seat === view.actor}>
    ${avatar(seat)}
    ${view.declarer === null ? nothing : html`<b class="sdy-role" ?data-declarer=${declares}>${declares ? "庄" : "闲"}</b>`}
    ${told(view, seat)}
    <span class="sdy-name"><span>${name}</span><small>${badge} ${caption} ${total ? signed(total) : nothing}</small></span>
    ${place === "bottom" ? nothing : html`<span class="sdy-backs">${backs}</span>`}
  </div>`;
}

/** It stands beside the buttons, where no note covers it. */
export function ownPlate(seating: Seating): unknown {
  return seatPlate(seating, bottomSeat(seating));
}

function centre(view: View): unknown {
  const { declarer, kitty_size, shown_kitty, trump, trick } = view;
  if (declarer === null) {
    return html`<div class="sdy-kitty" role="img" aria-label="底牌 ${kitty_size} 张">
      ${Array.from({ length: kitty_size }, cardBack)}
    </div>`;
  }
  if (shown_kitty.length && !trump)
    return html`<div class="sdy-shown">${fan(shown_kitty, view)}<small>亮出的底牌</small></div>`;
  return html`${trump && trump in SUIT_NAMES ? suitSign(trump) : nothing}
    ${trick?.points ? html`<p>本轮 <b>${trick.points} 分</b></p>` : nothing}`;
}

export function tableTop(seating: Seating): unknown {
  const { view } = seating;
  const trick = trickInSight(view);
  const seats = SEATS.map(
    (seat) => html`${seat === bottomSeat(seating) ? nothing : seatPlate(seating, seat)}
      <div class="sdy-spot" data-place=${placeOf(seating, seat)} ?data-taken=${trick && trick !== view.trick} ?data-best=${trick?.winner === seat}>
        ${trick ? inTrick(view, trick, seat) : beforePlay(view, seat)}
      </div>`,
  );
  return html`<div class="sdy-seats"><div class="sdy-middle">${centre(view)}</div>${seats}</div>`;
}

/** The last thing that happened, for a screen reader. */
export function lastEvent(seating: Seating): string {
  const { view } = seating;
  const names = namesOf(seating);
  const trick = trickInSight(view);
  const played = trick?.plays.at(-1);
  if (trick && played) {
    const winner = names[trick.winner ?? 0];
    const standing =
      trick === view.trick ? `${winner}最大` : `${winner}赢下这一轮，${trick.points} 分`;
    const failed = trick.plays.length === 1 && trick.returned.length > 0;
    const back = failed ? `没甩成，收回${spokenCards(trick.returned)}，` : "";
    return `${names[played.seat]}${back}出${spokenCards(played.cards)}。${standing}。`;
  }
  const shown = view.showings.at(-1);
  if (shown) return `${names[shown.seat]}${shown.trump ? `定${suitName(shown.trump)}` : "不反"}。`;
  const remark = view.remarks.at(-1);
  if (remark) return `${names[remark.seat]}${remarkWords(remark.said)}。`;
  const said = view.auction.at(-1);
  return said ? `${names[said.seat]}${said.bid ? `叫 ${said.bid}` : "不叫"}。` : "";
}
