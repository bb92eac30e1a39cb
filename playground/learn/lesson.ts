/** Plays a lesson's scenes on the board, and sends the learner's moves to the engine. */
import { html, nothing } from "lit";
import { engine } from "../engine/engine";
import type { ActionOf, GameName, Refusal, ViewOf } from "../engine/protocol";
import type { Titled } from "../engine/types/calls";
import type { Scene } from "../engine/types/learn";
import type { Host } from "../table/kit";
import { button } from "../ui/controls";
import { pageUrl } from "../ui/links";
import type { Course } from "./course";
import { Easel } from "./easel";
import { changeProgress, readProgress } from "./progress";
import { learnUrl, meter, type Screen, said, stage, waiting } from "./stage";

const HURRIED_MS = 280;

export class Lesson<G extends GameName> implements Screen {
  private readonly easel: Easel<G>;
  private moves: ActionOf<G>[] = [];
  private scene?: Scene<ViewOf<G>, ActionOf<G>>;
  private at = 0;
  /** The learner has read the words of a frame that a prompt follows at once. */
  private read = false;
  private refusal?: Pick<Refusal, "message" | "rule">;
  private busy = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: Host,
    private readonly course: Course<G>,
    private readonly lesson: Titled,
    private readonly following?: Titled,
  ) {
    this.easel = new Easel(host, course);
    void this.resume();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** Moves kept from an older script may no longer fit. */
  private async resume(): Promise<void> {
    const moves = readProgress(this.course.game).moves[this.lesson.id] ?? [];
    if (!(await this.send(moves as ActionOf<G>[]))) await this.send([]);
  }

  private async send(moves: ActionOf<G>[]): Promise<boolean> {
    if (this.busy) return false;
    const { game } = this.course;
    const { id } = this.lesson;
    this.busy = true;
    this.host.requestUpdate();
    const reply = await engine.ask<"learn.lesson", G>({
      op: "learn.lesson",
      game,
      lesson: id,
      moves,
    });
    this.busy = false;
    this.host.requestUpdate();
    if (!reply.ok || "aside" in reply) {
      this.refusal = reply.ok ? { message: reply.aside } : reply.error;
      return false;
    }
    this.refusal = undefined;
    this.moves = moves;
    this.scene = reply;
    changeProgress(game, (progress) => {
      progress.moves[id] = reply.prompt ? moves : [];
      if (!reply.prompt && !progress.finished.includes(id)) progress.finished.push(id);
    });
    this.show(0);
    return true;
  }

  private show(at: number): void {
    this.stop();
    const frames = this.scene?.frames ?? [];
    const [frame, next] = [frames[at], frames[at + 1]];
    this.at = at;
    this.read = false;
    this.host.requestUpdate();
    if (!frame || !next || frame.say) return;
    // Words about the position on screen need no pause before them.
    if (JSON.stringify(next.view) === JSON.stringify(frame.view)) this.show(at + 1);
    else {
      const pause = next.hurried ? HURRIED_MS : this.course.pause(frame.view);
      this.timer = setTimeout(() => this.show(at + 1), pause);
    }
  }

  private goOn(last: boolean): void {
    if (!last) this.show(this.at + 1);
    else this.read = true;
    this.host.requestUpdate();
  }

  private farewell(): unknown {
    const { course, following } = this;
    const onward = following
      ? html`<a class="kz-button" href=${learnUrl(course, `lesson=${following.id}`)}>下一课</a>`
      : nothing;
    return html`${onward}<a class="kz-button" href=${learnUrl(course, "practice=all")}>做练习</a>
      <a class="kz-button kz-primary" href=${pageUrl(`${course.game}/play/`)}>上桌打一局</a>`;
  }

  render(): unknown {
    const { scene, course, moves } = this;
    const frame = scene?.frames[this.at];
    if (!scene || !frame) return waiting("正在摆牌桌…");
    const last = this.at === scene.frames.length - 1;
    const ended = last && !scene.prompt;
    const say = this.read ? null : frame.say;
    const prompt = last && !say ? scene.prompt : null;
    const words = say ?? prompt?.say;
    const help = (): void => {
      if (prompt) this.easel.suggest(prompt.action);
    };
    const foot = ended
      ? this.farewell()
      : say
        ? button("继续", () => this.goOn(last), { primary: true })
        : prompt
          ? button("帮我选", help)
          : nothing;
    const coach = html`${meter("这一课的进度", moves.length, scene.total)}
      <div class="kz-coach-words" aria-live="polite">
        ${words ? said(course, words, course.illustrate?.(words.text)) : html`<p class="kz-note" aria-hidden="true">${frame.hurried ? "替你打几轮…" : "看牌桌…"}</p>`}
        ${prompt ? html`<span class="kz-unseen">${prompt.task}</span>` : nothing}
      </div>
      <div class="kz-coach-foot" data-state=${ended ? "ended" : say ? "say" : prompt ? "ask" : "watch"}>
        ${prompt ? html`<b class="kz-task" aria-hidden="true">${course.illustrate?.(prompt.task) ?? prompt.task}</b>` : nothing}${foot}
      </div>`;
    const board = this.easel.draw({
      view: frame.view,
      act: prompt ? (action) => this.send([...moves, action]) : undefined,
      refusal: this.refusal,
      settled: ended,
    });
    const more = html`<div class="kz-row">
      <p class="kz-note">${this.lesson.title} · 已走 ${moves.length} / ${scene.total} 步</p>
      ${button("从头来", () => this.send([]), { quiet: true, disabled: !moves.length })}
    </div>`;
    return stage(course, { coach, board, more, busy: this.busy });
  }
}
