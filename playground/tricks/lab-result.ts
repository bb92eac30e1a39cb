/** The engine's word on a position: the play tried, the trick, and what the hand may play. */

import { html, nothing } from "lit";
import type { Explained } from "../engine/types/tricks";
import { ruleLink, steps } from "../ui/verdict";
import { fan, legend, type Marks } from "./faces";
import { ladder } from "./ladder";
import { SEATS, type TrickGame } from "./view";

export function positionName(index: number): string {
  return index ? `第 ${index + 1} 家` : "首家";
}

export function marksOf(reply?: Explained): Marks {
  return { trumps: reply?.ladder.flat() ?? [], worth: reply?.worth ?? {} };
}

function verdictTitle({ verdict, steps }: Explained): string | undefined {
  if (!verdict) return undefined;
  if (!verdict.legal) return "✕ 不能这样出";
  return !steps.length ? "✓ 可以出" : verdict.wins ? "✓ 可以出，而且最大" : "✓ 可以出，但不是最大";
}

function trickTitle({ winner, points, steps, top_up }: Explained): string | undefined {
  if (winner === null) return undefined;
  const name = positionName(winner);
  return steps.length < SEATS.length
    ? `眼下${name}最大，桌上 ${points} 分`
    : `${name}赢，收 ${points} 分${top_up ? "，补垫的分另加" : ""}`;
}

export function headline(reply: Explained): unknown {
  const title = verdictTitle(reply) ?? trickTitle(reply);
  return title ? html`<b>${title}</b>` : nothing;
}

function verdictBox(game: TrickGame, reply: Explained): unknown {
  const { verdict } = reply;
  if (!verdict) return nothing;
  return html`<div class="sdy-verdict" ?data-refused=${!verdict.legal}>
    <b>${verdictTitle(reply)}</b>
    <p><span>${verdict.why.text}</span>${ruleLink(game, verdict.why.rule)}</p>
  </div>`;
}

function trickSteps(game: TrickGame, reply: Explained): unknown {
  if (!reply.steps.length) return nothing;
  const lines = reply.steps.map(({ text, rule }, index) => ({
    text: index ? `${positionName(index)}：${text}` : text,
    rule,
  }));
  return html`<section>
    <p class="sdy-heading">${trickTitle(reply)}</p>
    ${steps(game, reply.top_up ? [...lines, reply.top_up] : lines)}
  </section>`;
}

function choiceList(
  game: TrickGame,
  reply: Explained,
  tryPlay: (cards: string[]) => void,
): unknown {
  const { choices } = reply;
  if (!choices) return nothing;
  const marks = marksOf(reply);
  const plays = choices.plays.map(
    (cards) =>
      html`<button type="button" @click=${() => tryPlay(cards)}><span class="kz-unseen">试出</span>${fan(cards, marks)}</button>`,
  );
  return html`<section>
    <p class="sdy-heading">这手牌能怎么出</p>
    ${steps(game, choices.duties)}
    <div class="sdy-choices">${plays}</div>
    ${choices.more ? html`<p class="kz-note">出法还有很多，没有全列出来。</p>` : nothing}
  </section>`;
}

/** An example in the text says only what it is an example of. */
export function briefResult(game: TrickGame, reply: Explained): unknown {
  if (reply.verdict) return verdictBox(game, reply);
  return reply.choices ? steps(game, reply.choices.duties) : trickSteps(game, reply);
}

export function fullResult(
  game: TrickGame,
  reply: Explained,
  tryPlay: (cards: string[]) => void,
): unknown {
  return html`${verdictBox(game, reply)}${choiceList(game, reply, tryPlay)}${trickSteps(game, reply)}
    <section>
      <p class="sdy-heading">主牌从大到小 ${ruleLink(game, "trumps")}</p>
      ${ladder(reply.ladder)}${legend()}
    </section>`;
}
