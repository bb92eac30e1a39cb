/** A board with the coach's words over it, or beside it on a wide screen. */
import { html, nothing } from "lit";
import type { GameName, Step } from "../engine/protocol";
import { pageUrl } from "../ui/links";
import { ruleLink } from "../ui/verdict";

export type AnyCourse = { game: GameName };

export interface Stage {
  coach: unknown;
  board: unknown;
  /** Under the board. */
  more?: unknown;
  /** Nobody will act on this board, so it needs no room for buttons. */
  watching?: boolean;
  busy: boolean;
}

export function stage({ game }: AnyCourse, { coach, board, more, watching, busy }: Stage): unknown {
  return html`<div class="kz-stage" data-game=${game} ?data-watching=${watching} aria-busy=${busy}>
    <section class="kz-coach" tabindex="-1" aria-label="讲解">${coach}</section>
    <div class="kz-stage-board">${board}</div>
    ${more ? html`<div class="kz-stage-more kz-form">${more}</div>` : nothing}
  </div>`;
}

export function said({ game }: AnyCourse, step: Step, words: unknown = step.text): unknown {
  return html`<p>${words} ${ruleLink(game, step.rule)}</p>`;
}

export function meter(name: string, done: number, total: number): unknown {
  return html`<progress class="kz-meter" aria-label=${name} max=${total} value=${done}></progress>`;
}

export function waiting(words: string): unknown {
  return html`<p class="kz-panel kz-note" role="status">${words}</p>`;
}

export function learnUrl({ game }: AnyCourse, query: string): string {
  return pageUrl(`${game}/learn/?${query}`);
}

/** Changes the address in place. Undefined removes a value. */
export function setQuery(values: Record<string, string | number | undefined>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) url.searchParams.delete(name);
    else url.searchParams.set(name, String(value));
  }
  try {
    history.replaceState(history.state, "", url);
  } catch {
    // Safari refuses more than 100 changes in 10 seconds; a later one catches up.
  }
}

/** A part of the learning page that takes all of it. */
export interface Screen {
  render(): unknown;
  /** Drop whatever is under way. */
  stop?(): void;
}
