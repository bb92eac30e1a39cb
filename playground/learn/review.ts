/** Finds one seat's costliest decisions, and lets the player try each again before telling. */
import { html, nothing } from "lit";
import { engine } from "../engine/engine";
import type { ActionOf, GameName, ViewOf } from "../engine/protocol";
import { granted, type Outcome, type Refusal } from "../engine/protocol";
import type { Sight } from "../engine/types/calls";
import type { Weighing } from "../engine/types/core";
import type { Host } from "../table/kit";
import { button } from "../ui/controls";
import { problem } from "../ui/verdict";
import type { Course } from "./course";
import type { Easel } from "./easel";
import type { GameRecord } from "./replay-link";
import { meter, said, setQuery, stage } from "./stage";

export interface Stop<G extends GameName> extends Weighing<ActionOf<G>> {
  /** How many moves had been made before it. */
  at: number;
  view: ViewOf<G>;
  taken: ActionOf<G>;
}

export const MOST_STOPS = 3;

/** The record of a game that has been checked, as one seat saw it after `at` moves. */
export async function sightAt<G extends GameName>(
  record: GameRecord,
  at: number,
  seat: number,
): Promise<Sight<ViewOf<G>>> {
  const cut = { ...record, actions: record.actions.slice(0, at) };
  return granted(await engine.ask<"game.view", G>({ op: "game.view", record: cut, seat }));
}

export class Review<G extends GameName> {
  /** In the order of play; undefined until every decision is weighed. */
  stops?: Stop<G>[];
  private weighed = 0;
  private readonly decisions: number[];
  private readonly weighings: Stop<G>[] = [];
  private run = 0;
  private index = 0;
  private tried?: { action: ActionOf<G>; loss: number };
  private told = false;
  private refusal?: Refusal;
  private busy = false;

  constructor(
    private readonly host: Host,
    private readonly course: Course<G>,
    private readonly easel: Easel<G>,
    private readonly record: GameRecord,
    private readonly seat: number,
    private readonly names: readonly string[],
    private readonly leave: (at?: number) => void,
  ) {
    this.decisions = record.actions.flatMap((move, at) => (move.seat === seat ? [at] : []));
  }

  /** One call a decision, so that progress shows. It takes up where it was stopped. */
  async start(index: number): Promise<void> {
    setQuery({ review: index + 1 });
    const run = ++this.run;
    for (const at of this.decisions.slice(this.weighed)) {
      const { view } = await sightAt<G>(this.record, at, this.seat);
      const taken = this.record.actions[at]?.action as ActionOf<G>;
      const weighing = await this.weigh(view, taken);
      if (run !== this.run) return;
      this.refusal = weighing.ok ? undefined : weighing.error;
      this.host.requestUpdate();
      if (!weighing.ok) return;
      if (weighing.loss > 0) this.weighings.push({ ...weighing, at, view, taken });
      this.weighed++;
    }
    const costliest = this.weighings.toSorted((a, b) => b.loss - a.loss).slice(0, MOST_STOPS);
    this.stops = costliest.sort((a, b) => a.at - b.at);
    this.goTo(index < this.stops.length ? index : 0);
  }

  stop(): void {
    this.run++;
  }

  /** The seed is fixed, so that a shared link gets the same review. */
  private weigh(view: ViewOf<G>, action: ActionOf<G>): Promise<Outcome<Weighing<ActionOf<G>>>> {
    return this.course.weigh({ view, action, seed: 0 });
  }

  private goTo(index: number): void {
    this.run++;
    this.index = index;
    setQuery({ review: index + 1 });
    this.tried = this.refusal = undefined;
    this.told = this.busy = false;
    this.host.requestUpdate();
  }

  private async retry(stop: Stop<G>, action: ActionOf<G>): Promise<void> {
    if (this.busy) return;
    const { run } = this;
    this.busy = true;
    this.host.requestUpdate();
    const reply = await this.weigh(stop.view, action);
    if (run !== this.run) return;
    this.busy = false;
    this.refusal = reply.ok ? undefined : reply.error;
    this.tried = reply.ok ? { action, loss: reply.loss } : undefined;
    if (reply.ok && reply.loss) this.told = false;
    else if (reply.ok && this.told) this.goOn(stop);
    else if (reply.ok) this.tell(stop);
    this.host.requestUpdate();
  }

  private goOn({ at }: Stop<G>): void {
    if (this.stops?.[this.index + 1]) this.goTo(this.index + 1);
    else this.leave(at);
  }

  private tell(stop: Stop<G>): void {
    this.run++;
    this.told = true;
    this.busy = false;
    this.refusal = undefined;
    this.easel.suggest(stop.best);
    this.host.requestUpdate();
  }

  private question({ view, taken }: Stop<G>): unknown {
    const { tried, course } = this;
    if (this.busy) return html`<p>正在算这一步…</p>`;
    const words = html`<b>${course.words(tried?.action ?? taken, false, view)}</b>`;
    if (tried) return html`<p>这次选的是：${words}。</p><p>还有更好的。再试一次，或者看答案。</p>`;
    return html`<p>${this.names[this.seat]}当时选的是：${words}。</p><p>还有更好的，在牌桌上再试一次。</p>`;
  }

  private answer({ view, taken, best, reason, worth }: Stop<G>): unknown {
    const { tried, course } = this;
    const better = course.words(best, false, view);
    const found = tried && !tried.loss ? course.words(tried.action, false, view) : undefined;
    const opening = found === better ? "对了：" : found ? "这样也行。电脑会选：" : "更好的是：";
    return html`<p>${opening}<b>${better}</b>。</p>${said(course, reason)}
      <p class="kz-worth">“${course.words(taken, false, view)}”：${worth}</p>`;
  }

  /** `view` is drawn while there is no decision to show. */
  render(view: ViewOf<G>): unknown {
    const { course, names, stops, index, told } = this;
    const stop = stops?.[index];
    const back = (primary: boolean): unknown =>
      button("回到复盘", () => this.leave(stop?.at), { primary });
    if (!stops || !stop) {
      const total = this.decisions.length;
      const words = stops
        ? `${names[this.seat]}的 ${total} 步都看过了：按当时能看到的牌，没有明显的失误。`
        : `正在一步步推算，只用当时能看到的牌。`;
      const coach = html`${meter("推算的进度", this.weighed, total)}
        <div class="kz-coach-words" aria-live="polite">${this.refusal ? problem(`没算出来：${this.refusal.message}`) : html`<p>${words}</p>`}</div>
        <div class="kz-coach-foot" data-state=${stops ? "clean" : "weighing"}>
          <b class="kz-task">${this.weighed} / ${total}</b>${back(Boolean(stops))}
        </div>`;
      return stage(course, { coach, board: this.easel.draw({ view, names }), busy: !stops });
    }
    const onward =
      index + 1 < stops.length
        ? button("下一处", () => this.goOn(stop), { primary: true })
        : back(true);
    const coach = html`${meter("复盘的进度", index + Number(told), stops.length)}
      <div class="kz-coach-words" aria-live="polite">${told ? this.answer(stop) : this.question(stop)}</div>
      <div class="kz-coach-foot" data-state=${told ? "told" : "retry"}>
        <b class="kz-task">关键 ${index + 1} / ${stops.length} · 第 ${stop.at + 1} 步</b>
        ${told ? onward : button("看答案", () => this.tell(stop))}
      </div>`;
    const board = this.easel.draw({
      view: stop.view,
      names,
      act: (action) => this.retry(stop, action),
      refusal: this.refusal,
    });
    const more = told && index + 1 === stops.length ? nothing : back(false);
    return stage(course, { coach, board, more, busy: this.busy });
  }
}
