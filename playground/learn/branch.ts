/** Playing on from a move of a replay. It is stored apart, so the table's own game is untouched. */
import { html, nothing } from "lit";
import * as v from "valibot";
import type { GameName } from "../engine/protocol";
import type { Host } from "../table/kit";
import { LocalLink } from "../table/local-link";
import { Play } from "../table/play";
import { optionsOf, readSettings, type Settings, writeSettings } from "../table/settings";
import { Shelf } from "../table/shelf";
import { button } from "../ui/controls";
import { confirmSheet } from "../ui/sheet";
import { readStored, writeStored } from "../ui/store";
import type { Course } from "./course";
import type { PlayedGame } from "./replay-link";
import { learnUrl, stage, waiting } from "./stage";

/** The replay's link, and how many of its moves were kept. Format 1 had it in the table itself. */
const originSchema = v.object({ replay: v.string(), at: v.number() });
const formatOneSchema = v.object({ ...originSchema.entries, over: v.boolean() });
type Origin = v.InferOutput<typeof originSchema>;

/** Takes the seat of anyone else who played. */
const STAND_IN = 2;

export class Branch<G extends GameName> {
  private readonly shelf: Shelf;
  private readonly link: LocalLink<G>;
  private readonly play: Play<G>;
  private settings: Settings;
  private origin?: Origin;

  constructor(
    private readonly host: Host,
    private readonly course: Course<G>,
  ) {
    this.settings = readSettings(course);
    this.shelf = new Shelf(course.game, "branch");
    this.link = new LocalLink(course.game, this.shelf, (frame) => {
      if (frame) this.play.follow(frame);
      host.requestUpdate();
    });
    this.play = new Play(host, {
      kit: course,
      link: this.link,
      settings: () => this.settings,
      adjust: (changes) => {
        this.settings = { ...this.settings, ...changes };
        writeSettings(course, this.settings);
        void this.link.send({ type: "adjust", options: this.options });
      },
    });
  }

  get active(): boolean {
    return Boolean(this.link.frame) || this.link.busy;
  }

  private get options(): ReturnType<typeof optionsOf> {
    return { ...optionsOf(this.settings), seconds: 0 };
  }

  private get originKey(): string {
    return `branch-origin:${this.course.game}`;
  }

  /** Where the stored branch began, if it is still unfinished. */
  private unfinished(): Origin | undefined {
    const stored = this.shelf.read();
    if (stored?.format !== 1)
      return stored?.phase === "playing" ? readStored(this.originKey, originSchema) : undefined;
    const old = v.safeParse(formatOneSchema, stored.extra);
    return old.success && !old.output.over ? old.output : undefined;
  }

  private remember({ replay, at }: Origin): void {
    this.origin = { replay, at };
    writeStored(this.originKey, { format: 1, replay, at });
  }

  /** After a reload, if this replay's branch was left unfinished. */
  resume(replay: string): void {
    const origin = this.unfinished();
    if (origin?.replay !== replay) return;
    this.remember(origin);
    void this.link.resume(this.options);
  }

  async start(game: PlayedGame, seat: number, replay: string, at: number): Promise<void> {
    const words = "你在另一次复盘里续打的牌局还没结束，会被这一局换掉。";
    if (this.unfinished() && !(await confirmSheet("接着打", words, "换掉"))) return;
    const record = { ...game.record, actions: game.record.actions.slice(0, at) };
    const people = game.players.map((player, each) => ({
      type: "join" as const,
      seat: each,
      level: each === seat ? null : player || STAND_IN,
    }));
    await this.link.open(
      { op: "table.branch", record, people, options: this.options },
      async () => {
        this.remember({ replay, at });
        return true;
      },
    );
  }

  stop(): void {
    this.link.close();
  }

  private async quit(): Promise<void> {
    if (
      this.link.frame?.can_undo &&
      !(await confirmSheet("回到复盘", "接着打的这几步不保留。", "不打了"))
    )
      return;
    this.link.close();
    this.shelf.clear();
    this.host.requestUpdate();
  }

  render(): unknown {
    const { course, origin } = this;
    const { frame, busy } = this.link;
    if (!frame || !origin) return waiting("正在摆牌桌…");
    const over = frame.phase === "settled";
    const again = html`<a class="kz-button kz-primary" href=${learnUrl(course, "replay=branch")}>复盘这一局</a>`;
    const coach = html`<div class="kz-coach-words" aria-live="polite">
        <p>${over ? "打完了。" : `从第 ${origin.at + 1} 步接着打，别家由电脑接手。`}这一局不计分，也不动你牌桌上的那一局。</p>
      </div>
      <div class="kz-coach-foot" data-state="branch">
        ${button("回到复盘", () => this.quit())}${over ? again : nothing}
      </div>`;
    return stage(course, { coach, board: this.play.render(frame), busy });
  }
}
