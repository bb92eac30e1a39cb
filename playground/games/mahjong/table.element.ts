/** 象棋麻將 against bots or around one phone: a match from its set-up to its standings. */

import { html, nothing } from "lit";
import * as v from "valibot";
import { engine } from "../../engine/engine";
import type { LooseAsk, Outcome } from "../../engine/protocol";
import { randomSeed } from "../../ui/chance";
import { button } from "../../ui/controls";
import { type RulesChoice, rulesInUse } from "../../ui/house-rules";
import { currentPage } from "../../ui/page";
import { describeRules, type RulesDescription } from "../../ui/rules-form";
import { RulesNotice } from "../../ui/rules-notice";
import { PERSON, Session } from "../../ui/session";
import { savePicture } from "../../ui/share";
import { openSheet } from "../../ui/sheet";
import { coverScreen, replayLink } from "../../ui/table-parts";
import { refusal, steps } from "../../ui/verdict";
import { Widget } from "../../ui/widget";
import { Advice } from "./advice";
import { announce, say, sound } from "./announce";
import { Board } from "./board";
import { Clock, type Countdown, URGENT_SECONDS } from "./clock";
import { dealNotice, endingOf, idleSheet, leavingSheet, nextHandNote } from "./notices";
import { Pace } from "./pace";
import { remember } from "./remember";
import { minimumRequest, namesOf, SetUp } from "./set-up";
import {
  DEFAULT_SETTINGS,
  readSettings,
  type Settings,
  settingsForm,
  thinkingField,
  writeSettings,
} from "./settings";
import { settlement } from "./settlement";
import { setMusic } from "./sound";
import { type Final, standings } from "./standings";
import { tileGroups } from "./tiles";
import type { Minimum } from "./types";
import type { Action, Match, Result, View } from "./view";

interface Props {
  description: RulesDescription;
  minimum: Outcome<Minimum>;
}

/** The points that everyone began with. The rest of the match is in the record. */
const extraSchema = v.object({ start: v.number() });
type Extra = v.InferOutput<typeof extraSchema>;

const IDLE_TURNS = 5;
const SETTLEMENT_SECONDS = 20;

class MahjongTable extends Widget<Props> {
  private settings = DEFAULT_SETTINGS;
  private resumable = false;
  private final?: Final;
  /** The settlement is put aside to look at the table. */
  private peeking = false;
  /** Time-outs in a row, by seat. */
  private idle: number[] = [];
  /** The person who last held the phone stays at the bottom. */
  private bottom = 0;
  private heard?: View;
  private screen = "set-up";

  private readonly setUp = new SetUp(this, () => (this.session.refusal = undefined));
  private readonly board = new Board(this);
  private readonly pace = new Pace(this);
  private readonly advice = new Advice(this);
  private readonly clock = new Clock(this, () => this.countdown());
  private readonly session: Session<View, Action, Extra> = new Session(this, {
    game: "mahjong",
    extraSchema,
    botDelay: (view) => this.pace.botDelay(view),
    onSight: (view) => this.follow(view),
  });
  protected readonly notice = new RulesNotice(this, "mahjong", this.session);

  override async bake(ask: LooseAsk): Promise<Props> {
    const minimum = await ask<Minimum>(minimumRequest(this.setUp.terms));
    return { description: await describeRules(ask, "mahjong"), minimum };
  }

  override begin(): void {
    this.setUp.minimum.know(minimumRequest(this.setUp.terms), this.props.minimum);
  }

  protected override rulesChosen(rules: RulesChoice): void {
    this.setUp.take({ rules });
  }

  protected override wake(): void {
    this.settings = readSettings();
    this.rulesChosen(rulesInUse("mahjong"));
    // A rules page does not start Python until it is asked to.
    if (currentPage().way) void this.session.resume();
    else this.resumable = Boolean(this.session.stored());
    // Music that was on can only start again with a tap.
    this.addEventListener("click", () => this.tune());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    setMusic(0);
  }

  /** Each new screen takes the keyboard's focus, and the first of a match comes into sight. */
  protected override updated(): void {
    const screen = this.querySelector<HTMLElement>("[data-screen]")?.dataset.screen ?? "";
    const before = this.screen;
    if (screen === before) return;
    this.screen = screen;
    if ([before, screen].some((each) => ["set-up", "resuming", "final"].includes(each)))
      this.scrollIntoView({ block: "nearest" });
    const { activeElement } = document;
    if (activeElement !== document.body && !this.contains(activeElement)) return;
    const target = this.querySelector<HTMLElement>(".kz-cover button, h2[tabindex]");
    if (target) target.focus({ preventScroll: true });
    else this.board.focus();
  }

  private get names(): string[] {
    return namesOf(this.session.saved?.players ?? []);
  }

  private tune(): void {
    this.pace.brisk = this.settings.brisk;
    setMusic(this.session.saved ? this.settings.music : 0);
  }

  private readonly adjust = (changes: Partial<Settings>): void => {
    this.settings = { ...this.settings, ...changes };
    writeSettings(this.settings);
    this.tune();
    if (changes.effects) sound("clack", this.settings);
    if (changes.voice || changes.tongue) say({ seat: 0, type: "pung", tile: null }, this.settings);
    this.requestUpdate();
  };

  private follow(view: View): void {
    this.tune();
    this.pace.follow(view);
    announce(view, this.heard, this.settings);
    void this.advice.follow(view);
    this.heard = view;
    this.bottom = view.seat ?? this.bottom;
    this.peeking = false;
  }

  private countdown(): Countdown | undefined {
    const { session, settings } = this;
    const view = session.sight?.view;
    if (!view || !settings.seconds || this.pace.pause) return undefined;
    const key = `${session.actor} ${session.saved?.record.actions.length}`;
    const { result, own } = view;
    if (result) {
      if (result.standing.ending) return undefined;
      const expire = (): unknown => this.goOn(view, result);
      return { key, seconds: SETTLEMENT_SECONDS, paused: this.peeking, expire };
    }
    const { actor } = session;
    const lapse = own?.on_timeout;
    if (actor === undefined || !lapse) return undefined;
    return {
      key,
      seconds: settings.seconds,
      paused: session.busy || this.advice.thinking,
      expire: () => this.timeOut(actor, lapse),
      tick: (left) => left <= URGENT_SECONDS && sound("tick", settings),
    };
  }

  private async timeOut(seat: number, lapse: Action): Promise<void> {
    void this.session.act(lapse);
    this.idle[seat] = (this.idle[seat] ?? 0) + 1;
    if (this.idle[seat] < IDLE_TURNS) return;
    sound("alarm", this.settings);
    await idleSheet(IDLE_TURNS);
    this.idle = [];
  }

  private act(seat: number, action: Action): void {
    this.idle[seat] = 0;
    void this.session.act(action);
  }

  private start(): void {
    const { players, rounds, base, per_tai, start, rules } = this.setUp.terms;
    const dealer = randomSeed() % players.length;
    const match = { dealer, rounds, base, per_tai, balances: players.map(() => start) };
    this.bottom = Math.max(0, players.indexOf(PERSON));
    void this.session.start(players, { start: Number(start) }, rules, match);
  }

  private goOn(view: View, result: Result): void {
    const { saved } = this.session;
    const ending = endingOf(result, this.names);
    if (ending) this.finish(result.next, ending);
    else if (saved) void this.session.start(saved.players, saved.extra, view.rules, result.next);
  }

  private finish(match: Match, ending: Pick<Final, "why" | "rule" | "penalty">): void {
    const start = this.session.saved?.extra.start ?? 0;
    this.final = { names: this.names, start, balances: match.balances ?? [], ...ending };
    this.resumable = false;
    this.heard = undefined;
    this.idle = [];
    this.pace.reset();
    this.session.quit();
    this.tune();
  }

  private async leave(): Promise<void> {
    const { session, names } = this;
    const asked = session.sight?.view;
    const { people } = session;
    const due = asked && !asked.result && people.length ? asked.standing.penalty : 0;
    const seat = await leavingSheet(people.length ? people : [0], names, due);
    // The bots play on behind the sheet, so the hand may have ended by now.
    const view = session.sight?.view;
    if (seat === undefined || !view) return;
    const ending = { why: "牌局提前结束。", rule: "leaving" };
    if (view.result || !due) return this.finish(view.result?.next ?? view.match, ending);
    const request = { op: "mahjong.leave", match: view.match, seat, rules: view.rules };
    const left = await engine.looseAsk<{ penalty: number; match: Match }>(request);
    if (left.ok) this.finish(left.match, { ...ending, penalty: { seat, points: left.penalty } });
  }

  private openSettings(): void {
    const form = remember((_, redraw) =>
      settingsForm(this.settings, (changes) => {
        this.adjust(changes);
        redraw(undefined);
      }),
    );
    void openSheet(
      "设置",
      html`<div class="kz-form mj-settings">${form}${button("离开牌桌", () => this.leave())}</div>`,
    );
  }

  private peek(peeking: boolean): void {
    this.peeking = peeking;
    this.requestUpdate();
  }

  private pictureButton(selector: string): unknown {
    const save = (): unknown => {
      const shown = this.querySelector<HTMLElement>(selector);
      return shown && savePicture(shown, "象棋麻将");
    };
    return button("存图", save);
  }

  private ending(view: View, result: Result): unknown {
    const { score } = result.outcome;
    const over = result.standing.ending !== null;
    const actions = html`${nextHandNote(result, this.names)}
      <div class="kz-actions">
        ${button("看牌桌", () => this.peek(true))}
        ${score ? button("怎么算", () => openSheet("怎么算的", steps("mahjong", score.steps))) : nothing}
        ${this.pictureButton(".mj-reckoning")}
      </div>
      <div class="kz-actions">
        ${over ? nothing : button("离开", () => this.leave())}
        ${replayLink("mahjong")}
        ${button(html`${over ? "看总成绩" : "继续"}${this.clock.render()}`, () => this.goOn(view, result), { primary: true })}
      </div>`;
    return settlement({ view, names: this.names, bottom: this.bottom, actions });
  }

  private tools(view: View, acting: boolean): unknown {
    if (view.result)
      return this.peeking ? button("看结算", () => this.peek(false), { primary: true }) : nothing;
    if (!acting) return nothing;
    const hint = async (): Promise<void> => {
      this.board.suggest(await this.advice.hint());
      this.board.focus();
    };
    return html`${this.clock.render()}${button(this.advice.thinking ? "想想…" : "提示", hint)}`;
  }

  private game(view: View): unknown {
    const { session, pace, names } = this;
    const actor = pace.pause ? undefined : session.actor;
    const covered = pace.pause ? undefined : session.covered;
    const result = pace.pause || this.peeking ? null : view.result;
    const screen = result ? "settlement" : covered === undefined ? "table" : "cover";
    const board = this.board.render({
      view,
      names,
      act: actor === undefined ? undefined : (action) => this.act(actor, action),
      refusal: session.refusal,
      note: this.advice.reason,
      waitsAfter: this.advice.waitsAfter,
      bottom: this.bottom,
      tongue: this.settings.tongue,
      menu: button("设置", () => this.openSettings()),
      tools: this.tools(view, actor !== undefined),
    });
    return html`<div class="mj-stage mj-match" data-screen=${screen} aria-busy=${session.busy}>
      <div ?inert=${screen !== "table"}>${board}</div>
      ${pace.pause === "deal" ? dealNotice(view, names) : nothing}
      ${covered === undefined ? nothing : html`<div class="kz-felt mj-overlay">${coverScreen(names[covered], "轮到你了，", () => session.uncover())}</div>`}
      ${result ? this.ending(view, result) : nothing}
    </div>`;
  }

  private lobby(): unknown {
    const { session, setUp, resumable } = this;
    return html`<div class="kz-felt mj-lobby" data-screen="set-up">
      <div class="kz-form">
        <div class="mj-emblem" aria-hidden="true">${tileGroups(["將士象", "俥傌炮", "兵兵"])}</div>
        ${resumable ? button("接着上次的打", () => session.resume(), { primary: true }) : nothing}
        ${setUp.render(this.props.description, thinkingField(this.settings, this.adjust))}
        ${session.refusal && setUp.minimum.outcome?.ok !== false ? refusal("mahjong", session.refusal) : nothing}
        ${button(session.busy ? "正在洗牌…" : "开桌", () => this.start(), { primary: !resumable })}
      </div>
    </div>`;
  }

  private farewell(final: Final): unknown {
    const again = (): void => {
      this.final = undefined;
      this.requestUpdate();
    };
    return html`<div class="kz-felt mj-lobby" data-screen="final">
      <div class="kz-form">
        ${standings(final)}
        <div class="kz-actions">${this.pictureButton(".mj-standings")}${button("再开一桌", again, { primary: true })}</div>
      </div>
    </div>`;
  }

  override render(): unknown {
    const view = this.session.sight && this.pace.shown;
    if (view) return this.game(view);
    if (this.final) return this.farewell(this.final);
    if (!this.session.saved) return this.lobby();
    return html`<div class="kz-felt mj-lobby" data-screen="resuming"><p>正在摆牌…</p></div>`;
  }
}

customElements.define("kz-mahjong-table", MahjongTable);
