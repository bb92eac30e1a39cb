/** The end of a hand: who won, the kitty, the sum step by step, and everyone's score. */
import { html, nothing } from "lit";
import type { Settled } from "../table/kit";
import { button } from "../ui/controls";
import { linkTo } from "../ui/url-state";
import { signed, steps } from "../ui/verdict";
import { fan } from "./faces";
import { showTricks } from "./history";
import { avatar } from "./portraits";
import { againstLine } from "./score-result";
import { namesOf } from "./seats";
import { gameOf, SEATS, type TrickGame } from "./view";

type Ending = Settled<TrickGame>;

function scoreTable({ view: { declarer }, places, scores }: Ending): unknown {
  const names = places.map(({ name }) => name);
  const totals = places.flatMap(({ total }) => total ?? []);
  const rows = [
    { title: "本局", scores },
    ...(totals.length ? [{ title: "累计", scores: totals }] : []),
  ];
  const heads = SEATS.map(
    (seat) =>
      html`<th scope="col">${avatar(seat)}<bdi>${names[seat]}</bdi>${seat === declarer ? html`<b class="sdy-role" data-declarer>庄</b>` : nothing}</th>`,
  );
  const lines = rows.map(
    ({ title, scores }) =>
      html`<tr><th scope="row">${title}</th>${scores.map((score) => html`<td>${signed(score)}</td>`)}</tr>`,
  );
  return html`<table class="sdy-ledger"><thead><tr><td></td>${heads}</tr></thead><tbody>${lines}</tbody></table>`;
}

export function settlement(ending: Ending): unknown {
  const { view, scores } = ending;
  const names = namesOf(ending);
  const { score } = view;
  const outcome = "ending" in view ? view.ending : view.outcome;
  if (!score || !outcome) {
    return html`<div class="sdy-settlement" data-passed>
      <h2>四家都不叫</h2>
    </div>`;
  }
  const own = view.seat === null ? undefined : scores[view.seat];
  const title =
    own === undefined ? score.verdict : `${names[view.seat ?? 0]}${own > 0 ? "赢了" : "输了"}`;
  const surrendered = !view.tricks.length;
  const dug = outcome.last !== "declarer" && outcome.last !== "side";
  const play = html`${againstLine(score)}
    <div class="sdy-buried">
      <span>底牌<small>${outcome.kitty} 分${dug ? "，被抠" : ""}</small></span>
      ${fan(view.kitty, view)}
    </div>`;
  return html`<div class="sdy-settlement" ?data-lost=${own !== undefined && own < 0}>
    <h2>${title}${own === undefined ? nothing : html`<small>${score.verdict}</small>`}</h2>
    <div class="sdy-sums">
      <div>
        ${scoreTable(ending)} ${surrendered ? nothing : play}
      </div>
      <div>
        ${steps(gameOf(view), score.steps)}
        <div class="sdy-more kz-no-picture">
          ${surrendered ? nothing : button("看出过的牌", () => showTricks(view, names), { quiet: true })}
          <a class="kz-button kz-quiet" href=${linkTo(`${view.game}/score/`, { ...outcome, rules: view.rules })}>在计分器里打开</a>
        </div>
      </div>
    </div>
  </div>`;
}
