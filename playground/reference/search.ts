/** The search's dialog. This script and the index are fetched when it is first opened. */
import { html, nothing, render } from "lit";
import { button } from "../ui/controls";
import { pageUrl } from "../ui/links";
import { currentPage } from "../ui/page";
import { problem } from "../ui/verdict";
import type { Hit, Ranking } from "./ranking";
import { type Findable, rankingOf, type SearchIndex } from "./search-index";

const MOST_SHOWN = 12;

let index: SearchIndex | undefined;

function excerpt({ sentence, marked }: Hit<Findable>): unknown {
  const parts: { text: string; mark: boolean }[] = [];
  [...sentence].forEach((character, at) => {
    const last = parts.at(-1);
    if (last && last.mark === marked[at]) last.text += character;
    else parts.push({ text: character, mark: Boolean(marked[at]) });
  });
  return parts.map(({ text, mark }) => (mark ? html`<mark>${text}</mark>` : text));
}

function results(ranking: Ranking<Findable>, query: string): unknown {
  if (!query.trim()) return html`<p class="kz-note">用自己的话问就行，简体、繁体都可以。</p>`;
  const hits = ranking.find(query, currentPage().game).slice(0, MOST_SHOWN);
  return html`<p class=${hits.length ? "kz-unseen" : "kz-note"} role="status">
      ${hits.length ? `找到 ${hits.length} 条` : "没找到。换个说法，或者只写一两个词试试。"}
    </p>
    <ol>${hits.map(
      (hit) => html`<li><a href=${pageUrl(hit.entry.url)}>
        <b>${hit.entry.title}</b><small>${hit.entry.gameName}</small><span>${excerpt(hit)}</span>
      </a></li>`,
    )}</ol>`;
}

/** Fills `list` for what `field` holds, now and as it changes. */
export async function answerIn(field: HTMLInputElement, list: HTMLElement): Promise<void> {
  render(nothing, list);
  try {
    index ??= await (await fetch(pageUrl("search.json"))).json();
  } catch {
    const retry = button("重试", () => answerIn(field, list));
    render(problem(html`<span>网络不通，还查不了。</span>${retry}`), list);
  }
  if (!index) return;
  // Anew each time, since the rules in use may have changed.
  const ranking = rankingOf(index);
  const draw = (): void => {
    render(results(ranking, field.value), list);
    list.scrollTop = 0;
  };
  field.oninput = draw;
  draw();
}
