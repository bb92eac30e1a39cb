/** A finished game, move by move, from any seat; and the way in to its review and to playing on. */
import { html } from "lit";
import { live } from "lit/directives/live.js";
import { engine } from "../engine/engine";
import type { ActionOf, GameName, ViewOf } from "../engine/protocol";
import type { Host } from "../table/kit";
import { button, chip, choice, field } from "../ui/controls";
import { pageUrl } from "../ui/links";
import { copyLink } from "../ui/share";
import { problem } from "../ui/verdict";
import { Branch } from "./branch";
import type { Course } from "./course";
import { Easel } from "./easel";
import { type PlayedGame, packReplay, readReplay } from "./replay-link";
import { MOST_STOPS, Review, sightAt } from "./review";
import { learnUrl, type Screen, setQuery, stage, waiting } from "./stage";

interface Picture<G extends GameName> {
  at: number;
  seat: number;
  open: boolean;
  view: ViewOf<G>;
  /** The other hands, where the board has no place for them. */
  beside?: unknown;
}

function numberIn(query: URLSearchParams, name: string, most: number): number | undefined {
  const text = query.get(name) ?? "";
  return /^\d+$/.test(text) && Number(text) <= most ? Number(text) : undefined;
}

export class Replay<G extends GameName> implements Screen {
  private readonly easel: Easel<G>;
  private readonly branch: Branch<G>;
  private game?: PlayedGame;
  /** By seat. They stay the same whichever seat is looked from. */
  private names: readonly string[] = [];
  private link = "";
  private trouble?: string;
  private wanted = { at: 0, seat: 0, open: false };
  private shown?: Picture<G>;
  private looking = false;
  private stopped = false;
  private readonly reviews = new Map<number, Review<G>>();
  private review?: Review<G>;

  constructor(
    private readonly host: Host,
    private readonly course: Course<G>,
    query: URLSearchParams,
  ) {
    this.easel = new Easel(host, course);
    this.branch = new Branch(host, course);
    void this.load(query).then((trouble) => {
      this.trouble = trouble;
      host.requestUpdate();
    });
  }

  stop(): void {
    this.stopped = true;
    this.review?.stop();
    this.branch.stop();
  }

  /** Resolves to what is wrong with the link, if anything is. */
  private async load(query: URLSearchParams): Promise<string | undefined> {
    const { value: game, problem } = await readReplay(this.course.game, query.get("replay") ?? "");
    if (!game) return problem;
    const { record, players } = game;
    if (record.game !== this.course.game) return "这条链接里是另一个游戏的牌局。";
    const end = await engine.ask<"game.view", G>({ op: "game.view", record, seat: null });
    if (!end.ok) return end.error.message;
    if (!end.over) return "这一局还没打完，打完才能复盘。";
    if (end.scores?.length !== players.length) return "链接里的人数和牌局对不上。";
    this.link = await packReplay(game);
    if (this.stopped) return undefined;
    this.game = game;
    const first = Math.max(0, players.indexOf(0));
    this.names =
      game.names?.length === players.length ? game.names : this.course.names(first, end.view);
    this.branch.resume(this.link);
    await this.look({
      at: numberIn(query, "at", record.actions.length) ?? 0,
      seat: numberIn(query, "seat", players.length - 1) ?? first,
    });
    const stop = numberIn(query, "review", MOST_STOPS);
    if (stop && !this.stopped) this.startReview(game, stop - 1);
    return undefined;
  }

  /** A dragged slider asks for many positions; only the latest is worked out. */
  private async look(changes: Partial<typeof this.wanted>): Promise<void> {
    const { game, course } = this;
    this.wanted = { ...this.wanted, ...changes };
    this.host.requestUpdate();
    if (!game || this.looking) return;
    this.looking = true;
    for (let drawn: unknown; drawn !== this.wanted && !this.stopped; ) {
      const { at, seat, open } = this.wanted;
      drawn = this.wanted;
      const seen = async (by: number): Promise<ViewOf<G>> =>
        (await sightAt<G>(game.record, at, by)).view;
      const views = await Promise.all(open ? game.players.map((_, by) => seen(by)) : [seen(seat)]);
      const { view, picture } = open ? course.reveal(views, seat, game.record, this.names) : {};
      this.shown = {
        at,
        seat,
        open,
        view: view ?? (views[open ? seat : 0] as ViewOf<G>),
        beside: picture,
      };
      this.host.requestUpdate();
    }
    this.looking = false;
    if (!this.stopped) setQuery({ replay: this.link, seat: this.wanted.seat, at: this.wanted.at });
  }

  private startReview({ record }: PlayedGame, index = 0): void {
    const { seat } = this.wanted;
    const leave = (at?: number): void => {
      this.review?.stop();
      this.review = undefined;
      setQuery({ review: undefined });
      void this.look(at === undefined ? {} : { at });
    };
    this.review =
      this.reviews.get(seat) ??
      new Review(this.host, this.course, this.easel, record, seat, this.names, leave);
    this.reviews.set(seat, this.review);
    void this.review.start(index);
    this.host.requestUpdate();
  }

  private caption({ record }: PlayedGame, { at, seat, open, view }: Picture<G>): string {
    const move = record.actions[at - 1];
    if (!move) return "开局";
    const secret = !open && move.seat !== seat;
    return `${this.names[move.seat]}${this.course.words(move.action as ActionOf<G>, secret, view)}`;
  }

  private controls(game: PlayedGame, shown: Picture<G>): unknown {
    const { at, open } = this.wanted;
    const total = game.record.actions.length;
    const go = (to: number): unknown => this.look({ at: Math.max(0, Math.min(total, to)) });
    const caption = this.caption(game, shown);
    return html`<p class="kz-last-move" aria-live="polite"><b>${caption}</b><small>${shown.at} / ${total}</small></p>
      <div class="kz-transport" data-repeat>
        ${button(html`<i data-way="back"></i>`, () => go(at - 1), { name: "上一步" })}
        <input type="range" aria-label="第几步" min="0" max=${total} .value=${live(String(at))}
          @input=${(event: Event) => go(Number((event.target as HTMLInputElement).value))} />
        ${button(html`<i data-way="on"></i>`, () => go(at + 1), { name: "下一步" })}
      </div>
      <div class="kz-coach-foot" data-state="replay">
        ${chip("全部亮开", open, () => this.look({ open: !open }))}
        ${button("找关键几步", () => this.startReview(game), { primary: true })}
      </div>
      ${shown.beside}`;
  }

  private more(game: PlayedGame): unknown {
    const { course, link } = this;
    const { at, seat } = this.wanted;
    const seats = game.players.map((_, value) => ({ value, label: this.names[value] }));
    const ended = at === game.record.actions.length;
    const share = (): unknown => copyLink(learnUrl(course, `replay=${link}&seat=${seat}&at=${at}`));
    return html`<div class="kz-actions">
        ${button("从这里接着打", () => this.branch.start(game, seat, link, at), { disabled: ended })}
        ${button("复制链接", share)}
      </div>
      ${field(
        "坐到谁的位子上看",
        choice("坐到谁的位子上看", seats, seat, (to) => this.look({ seat: to })),
      )}
      <a class="kz-button" href=${pageUrl(`${course.game}/play/`)}>去牌桌</a>`;
  }

  render(): unknown {
    const { game, shown, course, trouble } = this;
    if (trouble) {
      return html`<div class="kz-form">${problem(`复盘打不开。${trouble}`)}
        <a class="kz-button" href=${pageUrl(`${course.game}/play/`)}>去牌桌</a></div>`;
    }
    if (!game || !shown) return waiting("正在摆出这一局…");
    if (this.branch.active) return this.branch.render();
    if (this.review) return this.review.render(shown.view);
    return stage(course, {
      coach: this.controls(game, shown),
      board: this.easel.draw({
        view: shown.view,
        names: this.names,
        settled: !shown.open,
      }),
      more: this.more(game),
      watching: true,
      busy: this.looking,
    });
  }
}
