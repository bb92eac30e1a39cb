/** Playing on from a move of a replay. It is stored apart, so the table's own game is untouched. */
import { html, nothing } from "lit";
import * as v from "valibot";
import { button } from "../ui/controls";
import { PERSON, type Player, type Saved, Session } from "../ui/session";
import { confirmSheet } from "../ui/sheet";
import { writeStored } from "../ui/store";
import type { Host, Kit, Table } from "./kit";
import type { PlayedGame } from "./replay-link";
import { learnUrl, stage, waiting } from "./stage";

/** The replay's link, how many of its moves were kept, and whether the branch has been played out. */
const originSchema = v.object({ replay: v.string(), at: v.number(), over: v.boolean() });
type Origin = v.InferOutput<typeof originSchema>;

/** Takes the seat of anyone else who played. */
const STAND_IN: Player = 2;

export class Branch<View, Action> {
  private readonly key: string;
  private readonly session: Session<View, Action, Origin>;

  constructor(
    host: Host,
    private readonly kit: Kit<View, Action>,
    private readonly table: Table<View, Action>,
  ) {
    this.key = `branch:${kit.game}`;
    this.session = new Session(host, {
      game: kit.game,
      key: this.key,
      extraSchema: originSchema,
      botDelay: (view) => kit.pause(view),
      onSight: () => {
        const { saved, sight } = this.session;
        if (saved && sight?.over && !saved.extra.over)
          this.session.setExtra({ ...saved.extra, over: true });
      },
    });
  }

  get active(): boolean {
    return Boolean(this.session.saved);
  }

  /** After a reload, if this replay's branch was left unfinished. */
  resume(replay: string): void {
    const origin = this.session.stored()?.extra;
    if (origin?.replay === replay && !origin.over) void this.session.resume();
  }

  async start(
    { record, players }: PlayedGame,
    seat: number,
    replay: string,
    at: number,
  ): Promise<void> {
    const words = "你在另一次复盘里续打的牌局还没结束，会被这一局换掉。";
    const unfinished = this.session.stored()?.extra.over === false;
    if (unfinished && !(await confirmSheet("接着打", words, "换掉"))) return;
    const saved: Saved<Origin> = {
      format: 1,
      record: { ...record, actions: record.actions.slice(0, at) },
      players: players.map((player, each) => (each === seat ? PERSON : player || STAND_IN)),
      extra: { replay, at, over: false },
    };
    writeStored(this.key, saved);
    await this.session.resume();
  }

  stop(): void {
    this.session.hostDisconnected();
  }

  private async quit(): Promise<void> {
    const { session } = this;
    const words = "接着打的这几步不保留。";
    const nothingToLose = session.sight?.over || !this.hasMoved;
    if (nothingToLose || (await confirmSheet("回到复盘", words, "不打了"))) session.quit();
  }

  private get hasMoved(): boolean {
    const { saved, people } = this.session;
    return Boolean(
      saved?.record.actions.slice(saved.extra.at).some(({ seat }) => seat === people[0]),
    );
  }

  render(): unknown {
    const { session, kit } = this;
    const { saved, sight } = session;
    if (!saved || !sight) return waiting("正在摆牌桌…");
    const again = html`<a class="kz-button kz-primary" href=${learnUrl(kit, "replay=branch")}>复盘这一局</a>`;
    const undo = button("悔一步", () => session.undo(), { disabled: !this.hasMoved });
    const coach = html`<div class="kz-coach-words" aria-live="polite">
        <p>${sight.over ? "打完了。" : `从第 ${saved.extra.at + 1} 步接着打，别家由电脑接手。`}这一局不计分，也不动你牌桌上的那一局。</p>
      </div>
      <div class="kz-coach-foot" data-state="branch">
        ${button("回到复盘", () => this.quit())}${undo}${sight.over ? again : nothing}
      </div>`;
    const board = this.table.draw({
      view: sight.view,
      act: session.actor === undefined ? undefined : (action) => session.act(action),
      refusal: session.refusal,
      settled: true,
    });
    return stage(kit, { coach, board, busy: session.busy });
  }
}
