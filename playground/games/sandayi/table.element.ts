/** 三打一 against bots or around one phone: the set-up, each hand and the running totals. */
import { html, nothing } from "lit";
import { engine } from "../../engine/engine";
import type { LooseAsk, Step } from "../../engine/protocol";
import { button } from "../../ui/controls";
import { type RulesChoice, rulesInUse } from "../../ui/house-rules";
import { currentPage } from "../../ui/page";
import {
  describeRules,
  type RulesDescription,
  rulesForm,
  rulesName,
  valueInWords,
} from "../../ui/rules-form";
import { RulesNotice } from "../../ui/rules-notice";
import {
  BOT_SECONDS,
  PERSON,
  type Player,
  type Saved,
  Session,
  type Sight,
} from "../../ui/session";
import { confirmSheet } from "../../ui/sheet";
import { coverScreen, playerFields, replayLink } from "../../ui/table-parts";
import { refusal } from "../../ui/verdict";
import { Widget } from "../../ui/widget";
import { Board } from "./board";
import {
  captions,
  type Evening,
  eveningSchema,
  loneSeat,
  seatNames,
  totals,
  WINDS,
} from "./evening";
import { openMenu } from "./menu";
import { botPause } from "./pace";
import { VERBS } from "./prompt";
import { settlement } from "./settlement";
import type { Action, View } from "./view";

interface Props {
  description: RulesDescription;
}

/** With the hand on the table, once it is over and if it counts. */
function eveningSoFar({ extra }: Saved<Evening>, { view, scores }: Sight<View>): Evening {
  return scores && view.score && !view.practice ? { hands: [...extra.hands, scores] } : extra;
}

class SandayiTable extends Widget<Props> {
  private players: Player[] = [PERSON, 1, 1, 1];
  private rules: RulesChoice = {};
  private resumable = false;
  private seated = false;
  private hinting = false;
  /** Stays at the bottom while a shared phone shows no hand. */
  private facing = 0;
  private readonly board = new Board(this);
  private readonly session: Session<View, Action, Evening> = new Session(this, {
    game: "sandayi",
    extraSchema: eveningSchema,
    botDelay: botPause,
  });
  protected readonly notice = new RulesNotice(this, "sandayi", this.session);

  override async bake(ask: LooseAsk): Promise<Props> {
    return { description: await describeRules(ask, "sandayi") };
  }

  protected override wake(): void {
    this.rules = rulesInUse("sandayi");
    // A rules page does not start Python until it is asked to.
    if (currentPage().way) void this.session.resume();
    else this.resumable = Boolean(this.session.stored());
  }

  protected override rulesChosen(rules: RulesChoice): void {
    this.rules = rules;
  }

  /** The board is as tall as the screen, so sitting down brings all of it into sight. */
  protected override updated(): void {
    const board = this.querySelector(".sdy-board");
    if (board && !this.seated) board.scrollIntoView();
    this.seated = Boolean(board);
  }

  private set(change: () => unknown): void {
    change();
    this.requestUpdate();
  }

  private async sitDown(practice?: number): Promise<void> {
    const words = "上次没打完的一局和累计的分数都会清掉。";
    if (this.resumable && !(await confirmSheet("重新开桌", words, "重新开桌"))) return;
    await this.session.start(this.players, { hands: [] }, this.rules, { practice });
  }

  private setUp(): unknown {
    const { session, players, resumable } = this;
    const own = loneSeat(players);
    const seats = WINDS.map((name) => ({ name }));
    const disabled = session.busy;
    return html`<div class="kz-form">
      ${resumable ? button("接着上次的打", () => session.resume(), { primary: true }) : nothing}
      ${playerFields(seats, players, (next) => this.set(() => (this.players = next)))}
      <p>上桌推荐选<b>“均衡”</b>：叫分有高有低，庄闲都有得打。</p>
      ${rulesForm("sandayi", this.props.description, this.rules, (next) => this.set(() => (this.rules = next)))}
      ${session.refusal ? refusal("sandayi", session.refusal) : nothing}
      <div class="kz-actions">
        ${own === undefined ? nothing : button("练习坐庄", () => this.sitDown(own), { disabled })}
        ${button(disabled ? "正在发牌…" : "发牌", () => this.sitDown(), { primary: !resumable, disabled })}
      </div>
    </div>`;
  }

  private async quit({ players }: Saved<Evening>): Promise<void> {
    if (!(await confirmSheet("重新开桌", "这一局和累计的分数都会清掉。", "重新开桌"))) return;
    this.players = players;
    this.resumable = false;
    this.session.quit();
  }

  private rulesInWords(rules: RulesChoice): string {
    const { description } = this.props;
    const switches = description.switches.map(
      (spec) => `${spec.label}：${valueInWords(spec, rules[spec.name])}`,
    );
    return `${rulesName("sandayi", description, rules)}。${switches.join("；")}。`;
  }

  private async hint(view: View): Promise<void> {
    if (this.hinting) return;
    this.set(() => (this.hinting = true));
    const advice = await engine.looseAsk<{ action: Action; reason: Step }>({
      op: "sandayi.hint",
      view,
      seconds: BOT_SECONDS,
    });
    this.set(() => (this.hinting = false));
    if (advice.ok && view === this.session.sight?.view)
      this.board.suggest(advice.action, advice.reason);
  }

  private tools(view: View): unknown {
    const { session } = this;
    const undo = button("悔牌", () => session.undo(), { disabled: !session.canUndo });
    const hint = button(this.hinting ? "想想" : "提示", () => this.hint(view), {
      disabled: session.actor === undefined,
    });
    return html`${session.people.length === 1 ? undo : nothing}${view.seat === null ? nothing : hint}`;
  }

  private ending(saved: Saved<Evening>, sight: Sight<View>): unknown {
    const { view, scores = [] } = sight;
    const { players } = saved;
    const evening = eveningSoFar(saved, sight);
    const own = loneSeat(players);
    const deal = (practice?: number): unknown =>
      this.session.start(players, evening, view.rules, { ...view.next, practice });
    const actions = html`${view.score ? replayLink("sandayi") : nothing}
      ${own === undefined ? nothing : button("练习坐庄", () => deal(own))}
      ${button(view.score ? "下一局" : "重新发牌", () => deal(), { primary: true })}`;
    return settlement({
      view,
      names: seatNames(players),
      scores,
      totals: totals(evening),
      actions,
    });
  }

  private game(saved: Saved<Evening>, sight: Sight<View>): unknown {
    const { session } = this;
    const { view } = sight;
    const { covered } = session;
    const names = seatNames(saved.players);
    const evening = eveningSoFar(saved, sight);
    const menu = (): void =>
      openMenu({
        names,
        evening,
        rules: this.rulesInWords(view.rules),
        quit: () => this.quit(saved),
      });
    this.facing = view.seat ?? this.facing;
    return this.board.render({
      view,
      names,
      facing: this.facing,
      captions: captions(saved.players, evening),
      act: session.actor === undefined ? undefined : (action) => session.act(action),
      refusal: session.refusal,
      menu: button("菜单", menu, { quiet: true }),
      tools: this.tools(view),
      cover:
        covered === undefined
          ? undefined
          : coverScreen(names[covered], `轮到你${VERBS[view.phase]}，`, () => session.uncover()),
      overlay: sight.over ? this.ending(saved, sight) : undefined,
    });
  }

  override render(): unknown {
    const { saved, sight, busy } = this.session;
    if (saved && sight) return html`<div aria-busy=${busy}>${this.game(saved, sight)}</div>`;
    return html`<div class="kz-felt sdy-lobby">${saved ? html`<p role="status">正在摆牌桌…</p>` : this.setUp()}</div>`;
  }
}

customElements.define("kz-sandayi-table", SandayiTable);
