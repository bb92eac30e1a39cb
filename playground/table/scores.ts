/** The match so far: its standings, each hand with its review, and the way into a scorebook. */
import { html, nothing } from "lit";
import { until } from "lit/directives/until.js";
import type { GameName } from "../engine/protocol";
import type { Career, Line } from "../engine/types/table";
import { toast } from "../ui/banner";
import { button } from "../ui/controls";
import { pageUrl } from "../ui/links";
import { problem, ruleLink, signed } from "../ui/verdict";
import type { Kit } from "./kit";
import type { Frame, Link } from "./link";
import { LEVEL_NAMES } from "./places";

type Played = Pick<Kit<GameName>, "game"> & { party?: object };

/** Where a match's finished hands are kept. */
export interface History extends Pick<Link<GameName>, "lines" | "book"> {
  /** The control that opens a hand's review, with this class and this name. */
  review(kept: number, kind: string, name: string): unknown;
  /** Asked before leaving for a scorebook, where the match would go on meanwhile. */
  mayGo?(): Promise<boolean>;
}

export function localHistory<G extends GameName>(game: G, link: Link<G>): History {
  return {
    lines: () => link.lines(),
    book: (title, date) => link.book(title, date),
    review: (kept, kind, name) =>
      html`<a class=${kind} href=${pageUrl(`${game}/learn/?replay=table-${kept}`)} aria-label=${name}>复盘</a>`,
  };
}

export function standings<G extends GameName>(game: G, frame: Frame<G>): unknown {
  const { seats, totals, ending } = frame;
  const rows = seats.map((seat, at) => ({ ...seat, total: totals[at] ?? 0 }));
  return html`<h2 tabindex="-1">总成绩</h2>
    <p>${ending ? html`${ending.text} ${ruleLink(game, ending.rule)}` : `打了 ${frame.number} 局。`}</p>
    <ol>
      ${rows
        .toSorted((a, b) => a.place - b.place)
        .map(
          ({ name, place, balance, total }) => html`<li data-place=${place}>
          <span role="img" aria-label="第 ${place} 名">${place}</span><bdi>${name}</bdi>
          ${balance === null ? nothing : html`<small>${balance} 点</small>`}${signed(total)}
        </li>`,
        )}
    </ol>`;
}

function lineRows(
  history: History,
  { label, summary, points, kept }: Line,
  seats: number,
): unknown {
  return html`<tbody>
    <tr><th scope="rowgroup" colspan=${seats}>
      <span><b>${label}</b> ${summary}</span>
      ${kept === null ? nothing : history.review(kept, "kz-review", `复盘${label}`)}
    </th></tr>
    ${points.length ? html`<tr>${points.map((each) => html`<td>${signed(each)}</td>`)}</tr>` : nothing}
  </tbody>`;
}

async function openAsBook({ game, party }: Played, history: History): Promise<void> {
  if ((await history.mayGo?.()) === false) return;
  const { openMatch } = await import("../book/from-table");
  const trouble = await openMatch(game, Boolean(party), history.book);
  if (trouble) toast(trouble);
}

/** Ask for it once for each frame, since it asks the table. */
export function handsSoFar(kit: Played, history: History): unknown {
  const drawn = history.lines().then((reply) => {
    if (!reply.ok) return problem(reply.error.message);
    const { names, totals, lines } = reply;
    if (!lines.length) return html`<p class="kz-note">打完一局，这里就有分数和复盘。</p>`;
    return html`<table class="kz-hands">
        <thead>
          <tr>${names.map((name) => html`<th scope="col"><bdi>${name}</bdi></th>`)}</tr>
          <tr aria-label="累计">${totals.map((total) => html`<td>${signed(total)}</td>`)}</tr>
        </thead>
        ${lines.toReversed().map((line) => lineRows(history, line, names.length))}
      </table>
      ${button("存成记分簿", () => openAsBook(kit, history))}`;
  });
  return until(drawn, html`<p class="kz-note">正在翻记录…</p>`);
}

export function careerNote(career: readonly Career[]): unknown {
  const lines = career.map(
    ({ level, hands, wins }) =>
      html`<li>对${LEVEL_NAMES[level - 1]} <b>${hands}</b> 局 <b>${wins}</b> 胜</li>`,
  );
  return lines.length
    ? html`<ul class="kz-career" aria-label="和电脑的战绩">${lines}</ul>`
    : nothing;
}
