/** Plays a lesson's scenes on the board, and sends the learner's moves to the engine. */
import { html, nothing } from "lit";
import { engine } from "../engine/engine";
import type { Refusal, Step } from "../engine/protocol";
import { button } from "../ui/controls";
import { pageUrl } from "../ui/links";
import type { Host, Kit, Table } from "./kit";
import { changeProgress, readProgress } from "./progress";
import { learnUrl, meter, type Screen, said, stage, waiting } from "./stage";

export interface Title {
  id: string;
  title: string;
  summary?: string;
}

interface Scene<View, Action> {
  frames: { view: View; say: Step | null; hurried: boolean }[];
  prompt: { say: Step; task: string; action: Action } | null;
  total: number;
  aside?: undefined;
}

const HURRIED_MS = 280;

export class Lesson<View, Action> implements Screen {
  private readonly table: Table<View, Action>;
  private moves: unknown[] = [];
  private scene?: Scene<View, Action>;
  private at = 0;
  /** The learner has read the words of a frame that a prompt follows at once. */
  private read = false;
  private refusal?: Pick<Refusal, "message" | "rule">;
  private busy = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: Host,
    private readonly kit: Kit<View, Action>,
    private readonly lesson: Title,
    private readonly following?: Title,
  ) {
    this.table = kit.table(host);
    void this.resume();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** Moves kept from an older script may no longer fit. */
  private async resume(): Promise<void> {
    const moves = readProgress(this.kit.game).moves[this.lesson.id] ?? [];
    if (!(await this.send(moves))) await this.send([]);
  }

  private async send(moves: unknown[]): Promise<boolean> {
    if (this.busy) return false;
    const { game } = this.kit;
    const { id } = this.lesson;
    this.busy = true;
    this.host.requestUpdate();
    const request = { op: "learn.lesson", game, lesson: id, moves };
    const reply = await engine.looseAsk<Scene<View, Action> | { aside: string }>(request);
    this.busy = false;
    this.host.requestUpdate();
    if (!reply.ok || reply.aside !== undefined) {
      this.refusal = reply.ok ? { message: reply.aside ?? "" } : reply.error;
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
      const pause = next.hurried ? HURRIED_MS : this.kit.pause(frame.view);
      this.timer = setTimeout(() => this.show(at + 1), pause);
    }
  }

  private goOn(last: boolean): void {
    if (!last) this.show(this.at + 1);
    else this.read = true;
    this.host.requestUpdate();
  }

  private farewell(): unknown {
    const { kit, following } = this;
    const onward = following
      ? html`<a class="kz-button" href=${learnUrl(kit, `lesson=${following.id}`)}>下一课</a>`
      : nothing;
    return html`${onward}<a class="kz-button" href=${learnUrl(kit, "practice=all")}>做练习</a>
      <a class="kz-button kz-primary" href=${pageUrl(`${kit.game}/play/`)}>上桌打一局</a>`;
  }

  render(): unknown {
    const { scene, kit, moves } = this;
    const frame = scene?.frames[this.at];
    if (!scene || !frame) return waiting("正在摆牌桌…");
    const last = this.at === scene.frames.length - 1;
    const ended = last && !scene.prompt;
    const say = this.read ? null : frame.say;
    const prompt = last && !say ? scene.prompt : null;
    const words = say ?? prompt?.say;
    const help = (): void => {
      if (prompt) this.table.suggest(prompt.action);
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
        ${words ? said(kit, words, kit.illustrate?.(words.text)) : html`<p class="kz-note" aria-hidden="true">${frame.hurried ? "替你打几轮…" : "看牌桌…"}</p>`}
        ${prompt ? html`<span class="kz-unseen">${prompt.task}</span>` : nothing}
      </div>
      <div class="kz-coach-foot" data-state=${ended ? "ended" : say ? "say" : prompt ? "ask" : "watch"}>
        ${prompt ? html`<b class="kz-task" aria-hidden="true">${kit.illustrate?.(prompt.task) ?? prompt.task}</b>` : nothing}${foot}
      </div>`;
    const board = this.table.draw({
      view: frame.view,
      act: prompt ? (action) => this.send([...moves, action]) : undefined,
      refusal: this.refusal,
      settled: ended,
    });
    const more = html`<div class="kz-row">
      <p class="kz-note">${this.lesson.title} · 已走 ${moves.length} / ${scene.total} 步</p>
      ${button("从头来", () => this.send([]), { quiet: true, disabled: !moves.length })}
    </div>`;
    return stage(kit, { coach, board, more, busy: this.busy });
  }
}
