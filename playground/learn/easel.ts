/** The game's real board, showing views that belong to no table. */
import { html, nothing } from "lit";
import type { ActionOf, GameName } from "../engine/protocol";
import type { Board, Host, Scene } from "../table/kit";
import { resultCard } from "../table/result-card";
import type { Course } from "./course";

export interface Shown<G extends GameName> extends Pick<Scene<G>, "view" | "act" | "refusal"> {
  /** Lay the settlement over a finished game. */
  settled?: boolean;
  names?: readonly string[];
}

export class Easel<G extends GameName> {
  private readonly board: Board<G>;

  constructor(
    host: Host,
    private readonly course: Course<G>,
  ) {
    this.board = course.board(host);
  }

  suggest(action: ActionOf<G>): void {
    this.board.suggest(action);
  }

  draw({ settled, names: given, ...shown }: Shown<G>): unknown {
    const { course } = this;
    const names = given ?? course.names(0, shown.view);
    const scene = { ...shown, places: names.map((name) => ({ name })), facing: 0 };
    const scores = settled ? course.scores(shown.view) : undefined;
    return html`<div class="${course.felt} kz-table" data-game=${course.game}>
      <div class="kz-table-top">
        <div class="kz-board" ?inert=${scores}>${this.board.draw(scene)}</div>
        ${scores ? html`<section class="kz-settled" aria-label="结算">${resultCard(course, { ...scene, scores })}</section>` : nothing}
      </div>
    </div>`;
  }
}
