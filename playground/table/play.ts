/** Draws frames: the game's board, and all that every table has around it. */
import { html, nothing } from "lit";
import type { GameName, ViewOf } from "../engine/protocol";
import { toast } from "../ui/banner";
import { button, chip } from "../ui/controls";
import { savePicture } from "../ui/share";
import { closeSheet, openSheet } from "../ui/sheet";
import { announce } from "./announce";
import { Countdown } from "./countdown";
import { cover } from "./cover";
import type { Board, Host } from "./kit";
import type { Command, Frame } from "./link";
import { openMenu, type Surroundings } from "./menu";
import { nameOf, placesOf, sitters } from "./places";
import { resultCard } from "./result-card";
import { careerNote, type History, handsSoFar, localHistory, standings } from "./scores";
import { playEffect } from "./sound";
import { showTracker } from "./tracker";

export class Play<G extends GameName> {
  private readonly board: Board<G>;
  private readonly countdown: Countdown;
  private last?: Frame<G>;
  /** Stays at the bottom while a shared phone shows no hand. */
  private facing = 0;
  private hinting = false;
  /** The settlement is put aside to look at the table. */
  private peeking = false;
  private lapse?: string;
  private hands?: unknown;
  private readonly history: History;

  constructor(
    private readonly host: Host,
    private readonly around: Surroundings<G>,
  ) {
    this.board = around.kit.board(host);
    this.history = around.room?.history ?? localHistory(around.kit.game, around.link);
    this.countdown = new Countdown(
      host,
      () => this.secondsLeft(),
      () => this.last?.ask && this.sound("tick"),
    );
  }

  /** Call once with each new frame. */
  follow(frame: Frame<G>): void {
    const { kit } = this.around;
    const { last } = this;
    this.last = frame;
    announce(kit, frame, this.around.settings());
    const first = frame.seats.findIndex(({ people }) => people.some(({ level }) => !level));
    this.facing = frame.seat ?? (last ? this.facing : Math.max(0, first));
    if (frame.phase !== "settled") this.peek(false);
    if (frame.phase !== "ended") this.hands = undefined;
    else if (!this.hands || !this.around.room) this.hands = handsSoFar(kit, this.history);
    this.tellOfLapse(frame, last);
  }

  private tellOfLapse(frame: Frame<G>, last?: Frame<G>): void {
    const { lapsed, view, shared } = frame;
    const late = frame.events.find(({ call }) => call === "lapse");
    if (late && shared) toast(`${frame.seats[late.seat ?? 0]?.name}超时了，已经代打。`);
    if (!lapsed || !view) this.lapse = undefined;
    else if (late || JSON.stringify(lapsed) !== JSON.stringify(last?.lapsed)) {
      const played = this.around.kit.words(lapsed.action, false, view);
      this.lapse = `${shared ? "上一步" : ""}时间到了，替你选了“${played}”。${lapsed.missed_win ? "这一手本来能胡，超时不会替你胡。" : ""}`;
    }
    if (!lapsed?.idle || last?.lapsed?.idle || shared) return;
    this.sound("alarm");
    void openSheet(
      "还在吗？",
      html`<p>你连着几次都没动，${this.around.room ? "大家都在等你。走不开的话，可以点“托管”。" : "牌局先停在这里等你。"}</p>
        <div class="kz-actions">${button("我回来了", closeSheet, { primary: true })}</div>`,
    );
  }

  private sound(effect: "tick" | "alarm"): void {
    if (this.around.settings().effects) playEffect(effect);
  }

  private secondsLeft(): number | undefined {
    const { frame, elapsed } = this.around.link;
    const seconds = frame?.ask?.seconds ?? frame?.seconds;
    return typeof seconds === "number" ? seconds - elapsed : undefined;
  }

  private readonly send = (command: Command<G>): Promise<void> => this.around.link.send(command);

  private peek(peeking: boolean): void {
    this.peeking = this.around.link.paused = peeking;
    this.host.requestUpdate();
  }

  private async hint({ person, ask }: Frame<G>): Promise<void> {
    const { link } = this.around;
    if (this.hinting || person === null) return;
    this.hinting = link.paused = true;
    this.host.requestUpdate();
    const advice = await link.hint(person);
    this.hinting = link.paused = false;
    this.host.requestUpdate();
    if (link.frame?.person !== person || link.frame.ask?.id !== ask?.id) return;
    if (advice.ok) this.board.suggest(advice.action, advice.reason);
    else toast(advice.error.message);
  }

  private tools(frame: Frame<G>): unknown {
    const { around, send } = this;
    const { person, ask, shared } = frame;
    const { room } = around;
    const menu = (): void => (room ? room.openMenu() : openMenu(around, frame));
    const common = html`${button("菜单", menu)}${button("记牌", async () => showTracker(around.kit, room ? { ...frame, unseen: await room.unseen() } : frame))}${room?.tools()}`;
    if (frame.phase === "settled")
      return html`${common}${this.peeking ? button("看结算", () => this.peek(false), { primary: true }) : nothing}`;
    const clock = this.countdown.render();
    if (person === null) return html`${common}${clock}`;
    if (shared && !ask)
      return html`${common}${button("收起手牌", () => send({ type: "put_down" }), { primary: true })}${clock}`;
    const auto = sitters(frame).some((each) => each.person === person && each.auto);
    return html`${common}
      ${
        frame.can_rush
          ? button(html`直接打完<small>输赢已定</small>`, () => send({ type: "rush", person }), {
              primary: true,
            })
          : chip("托管", auto, () => send({ type: "auto", person, on: !auto }))
      }
      ${shared || room ? nothing : button("悔一步", () => send({ type: "undo", person }), { disabled: !frame.can_undo })}
      ${room && !room.hints() ? nothing : button(this.hinting ? "想想" : "提示", () => this.hint(frame), { disabled: !ask })}${clock}`;
  }

  private notices(frame: Frame<G>): unknown {
    const here = sitters(frame).filter(
      ({ person }) => !this.around.room || person === frame.person,
    );
    const away = frame.phase === "playing" ? here.filter(({ auto }) => auto) : [];
    const dismiss = (): void => {
      this.lapse = undefined;
      this.host.requestUpdate();
    };
    const back = away.map(
      ({ person }) => html`<button type="button" class="kz-auto" ?data-whole=${!frame.shared}
        @click=${() => this.send({ type: "auto", person, on: false })}
      ><span>${frame.shared ? nameOf(frame, person) : ""}托管中，点一下自己打</span></button>`,
    );
    return html`<div class="kz-table-notices">
      ${this.lapse ? html`<p class="kz-lapse" role="alert"><span>${this.lapse}</span>${button("知道了", dismiss, { quiet: true })}</p>` : nothing}
      ${back}
    </div>`;
  }

  private pictureButton(): unknown {
    const save = (): unknown => {
      const card = this.host.querySelector<HTMLElement>(".kz-result-card");
      return card && savePicture(card, this.around.kit.title);
    };
    return button("存图", save);
  }

  private settlement(frame: Frame<G>, view: ViewOf<G>): unknown {
    const { kit, match, room } = this.around;
    const { ending, seat, person, scores } = frame;
    const next = (wish?: Record<string, unknown>) => (): unknown =>
      this.send({ type: "next", person, wish });
    const wishes = seat === null || frame.shared || ending ? undefined : kit.wishes?.(seat);
    const label = html`${ending ? "看总成绩" : "下一局"}${this.countdown.render()}`;
    const upcoming = frame.upcoming.map(({ text }) => text).join("");
    const note = ending?.text ?? `${frame.counted ? "" : "这一局不计分。"}下一局：${upcoming}`;
    const onward = html`<div class="kz-actions">
      ${wishes?.map(({ label, wish }) => button(label, next(wish)))}
      ${button(label, next(), { primary: true })}
    </div>`;
    return html`<section class="kz-settled" aria-label="结算" tabindex="-1">
      ${resultCard(kit, { view, places: placesOf(frame), facing: this.facing, scores: scores ?? [] })}
      <div class="kz-settled-foot">
        ${match || room ? html`<p class="kz-note">${note}</p>` : nothing}
        <div class="kz-actions">
          ${button("看牌桌", () => this.peek(true))}${this.pictureButton()}
          ${match || room ? this.history.review(frame.kept, "kz-button", "复盘") : nothing}
        </div>
        ${match ? onward : room?.onward(label)}
      </div>
    </section>`;
  }

  private farewell(frame: Frame<G>): unknown {
    const { kit, match, room } = this.around;
    const rest = room && html`${button("菜单", room.openMenu)}${room.again()}`;
    return html`<div class="${kit.felt} kz-lobby" data-screen="final">
      <div class="kz-form">
        <div class="${kit.felt} kz-result-card kz-standings">${standings(kit.game, frame)}</div>
        <div class="kz-actions">${this.pictureButton()}${match ? button("再开一桌", match.restart, { primary: true }) : rest}</div>
        ${careerNote(frame.career)} ${this.hands}
      </div>
    </div>`;
  }

  render(frame: Frame<G>): unknown {
    const { kit, link } = this.around;
    const { view, person, ask } = frame;
    if (!view) return this.farewell(frame);
    const settled = frame.phase === "settled" && !this.peeking;
    const board = this.board.draw({
      view,
      places: this.around.room?.places() ?? placesOf(frame),
      facing: this.facing,
      act:
        ask && person !== null
          ? (action) => this.send({ type: "act", person, ask: ask.id, action })
          : undefined,
      refusal: link.refusal,
      cover: cover(frame, kit.duty(view), this.send),
      tongue: this.around.settings().tongue,
    });
    const screen = settled ? "settlement" : frame.handover ? "cover" : "table";
    return html`<div class="${kit.felt} kz-table" data-game=${kit.game} data-screen=${screen} ?data-asked=${ask} aria-busy=${link.busy}>
      <div class="kz-table-top">
        <div class="kz-board" ?inert=${settled}>${board}</div>
        ${settled ? this.settlement(frame, view) : nothing} ${this.notices(frame)}
      </div>
      <div class="kz-table-tools" role="group" aria-label="牌桌工具">${this.tools(frame)}</div>
    </div>`;
  }
}
