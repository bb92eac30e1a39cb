/** Before the first shot: 猜拳, the joker and hiding the fleet. */
import { html, nothing } from "lit";
import { card, cardBack, RANKS } from "../../ui/cards";
import { button } from "../../ui/controls";
import { ruleLink } from "../../ui/verdict";
import { HAND_NAMES, type Hand, handSign } from "./hand-signs";
import { seaCards } from "./sea";
import { boatSign, teamTag } from "./teams";
import type { Action, View } from "./types";

export type Act = (action: Action) => unknown;
type Tag = (team: string) => unknown;

function handPicture(hand: Hand): unknown {
  return html`${handSign(hand)}${HAND_NAMES[hand]}`;
}

function lastBout({ bouts }: View, tag: Tag): unknown {
  const bout = bouts.at(-1);
  if (!bout) return nothing;
  return html`<div class="kz-bout">
      ${Object.entries(bout.throws).map(([team, hand]) => html`<div>${tag(team)}${handPicture(hand)}</div>`)}
    </div>
    <p>${bouts.length > 1 ? `第 ${bouts.length} 把：` : ""}${bout.outcome.text} ${ruleLink("submarine", bout.outcome.rule)}</p>`;
}

export function throwing(view: View, act: Act | undefined, tag: Tag = teamTag): unknown {
  const hands = Object.keys(HAND_NAMES) as Hand[];
  return html`<h2>猜拳定先手</h2>
    <div class="kz-opening-news" role="status">
      ${view.bouts.length ? lastBout(view, tag) : html`<p>赢的一组先开火。${ruleLink("submarine", "first")}</p>`}
    </div>
    <div class="kz-throws">
      ${hands.map((hand) =>
        button(handPicture(hand), () => act?.({ type: "throw", hand }), { disabled: !act }),
      )}
    </div>`;
}

export function drawing(view: View, act: Act | undefined, tag: Tag = teamTag): unknown {
  return html`<div class="kz-opening-news" role="status">${lastBout(view, tag)}</div>
    <h2>${view.contenders.map(tag)}抽一张鬼牌</h2>
    <p>大鬼顺时针，小鬼逆时针。${ruleLink("submarine", "joker")}</p>
    <div class="kz-jokers">
      ${([0, 1] as const).map(
        (
          at,
        ) => html`<button type="button" aria-label=${at ? "抽右边这张" : "抽左边这张"} ?disabled=${!act}
          @click=${() => act?.({ type: "draw", card: at })}>${cardBack()}</button>`,
      )}
    </div>`;
}

export function jokerCard(joker: string): unknown {
  return card(joker, joker === "BJ" ? "大鬼" : "小鬼");
}

/** `ranks` are the ones chosen so far, in the order of the submarines' numbers. */
export function deploying(
  view: View,
  ranks: string[],
  change: (ranks: string[]) => void,
  act: Act | undefined,
): unknown {
  const { size } = view.rules;
  const news = html`<p class="kz-drawn" role="status">
    ${jokerCard(view.joker ?? "")}
    <span>${view.contenders.map(teamTag)}先开火，${view.direction?.text}。${ruleLink("submarine", "joker")}</span>
  </p>`;
  if (!act || !view.team) return html`${news}<p>各组正在藏潜艇……</p>`;
  const numbers = Array.from({ length: size }, (_, at) => at + 1);
  const pick = (rank: string): void => change([...ranks.slice(0, size - 1), rank]);
  const anywhere = (): string => RANKS[Math.floor(Math.random() * RANKS.length)] ?? "A";
  return html`${news}
    <h2>${teamTag(view.team)}藏好 ${size} 艘潜艇</h2>
    <p>点一张牌藏一艘，几艘可以藏在同一张。${ruleLink("submarine", "deploy")}</p>
    ${seaCards({ team: view.team, open: RANKS, fleet: ranks }, { pick })}
    <ol class="kz-berths" aria-live="polite">
      ${numbers.map(
        (number) => html`<li>${boatSign(number, "afloat")}<b>${ranks[number - 1] ?? "？"}</b></li>`,
      )}
    </ol>
    <div class="kz-actions">
      ${button("随便藏", () => change(numbers.map(anywhere)))}
      ${button("退一艘", () => change(ranks.slice(0, -1)), { disabled: !ranks.length })}
      ${button("藏好了", () => act({ type: "deploy", ranks }), { primary: true })}
    </div>`;
}
