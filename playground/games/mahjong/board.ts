/** The table top for any view: a hand in play, a lesson or a replay. */
import { html, nothing, type ReactiveController, type ReactiveControllerHost } from "lit";
import type { Refusal, Step } from "../../engine/protocol";
import { ruleLink } from "../../ui/verdict";
import { centre } from "./centre";
import { melds, plate, rack } from "./seats";
import { tile, tileName, tileRow, without } from "./tiles";
import type { Action, View } from "./view";
import { CALLS, entryInWords, handName, sideOf, type Tongue } from "./wording";

export interface BoardOptions {
  view: View;
  /** By seat. */
  names: readonly string[];
  /** Given while the person looking may act. */
  act?: (action: Action) => unknown;
  refusal?: Pick<Refusal, "message" | "rule">;
  /** A hint's reason, or other words to float above the hand. */
  note?: Step;
  /** The seat at the bottom when the view is an onlooker's. */
  bottom?: number;
  tongue?: Tongue;
  /** What each discard would leave the hand waiting on. */
  waitsAfter?: Record<string, string[]>;
  /** Drawn in the top corner. */
  menu?: unknown;
  /** Drawn at the end of the player's own bar. */
  tools?: unknown;
}

/** Each call's key, in the order of the buttons. */
const KEYS = {
  chow: "C",
  pung: "P",
  kong: "G",
  concealed_kong: "G",
  added_kong: "G",
  win: "H",
  pass: "X",
};
type CallAction = Action & { type: keyof typeof KEYS };

export class Board implements ReactiveController {
  private options?: BoardOptions;
  /** The hand as it lies, the drawn tile last. */
  private faces: string[] = [];
  private chosen?: number;
  private suggested?: Action;
  private moment = "";
  private hadFocus = false;

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    host.addController(this);
  }

  hostUpdate(): void {
    this.hadFocus = Boolean(this.root?.contains(document.activeElement));
  }

  /** A pressed button often goes away, and the keyboard must not be left behind with it. */
  hostUpdated(): void {
    if (this.hadFocus && document.activeElement === document.body) this.focus();
  }

  focus(): void {
    this.root?.focus({ preventScroll: true });
  }

  /** Point out an action, as a hint does. It lasts until the hand moves on. */
  suggest(action: Action | undefined): void {
    this.suggested = action;
    const at = action?.type === "discard" ? this.faces.lastIndexOf(action.tile) : -1;
    this.choose(at < 0 ? undefined : at);
  }

  private get root(): HTMLElement | null {
    return this.host.querySelector(".mj-board");
  }

  private get allowed(): Action[] {
    return (this.options?.act && this.options.view.own?.options) || [];
  }

  private get calls(): CallAction[] {
    const order = Object.keys(KEYS);
    return this.allowed
      .filter((action): action is CallAction => action.type !== "discard")
      .sort((a, b) => order.indexOf(a.type) - order.indexOf(b.type));
  }

  private get discarding(): boolean {
    return this.allowed.some(({ type }) => type === "discard");
  }

  private get chosenFace(): string | undefined {
    return this.faces[this.chosen ?? -1];
  }

  private discardOf(face: string | undefined): Action | undefined {
    return this.allowed.find(({ type, tile }) => type === "discard" && tile === face);
  }

  private choose(at: number | undefined): void {
    this.chosen = at;
    this.host.requestUpdate();
  }

  private press(at: number): void {
    const discard = at === this.chosen && this.discardOf(this.faces[at]);
    if (discard) this.options?.act?.(discard);
    else this.choose(at === this.chosen ? undefined : at);
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const count = this.faces.length;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const call = this.calls.find(({ type }) => KEYS[type] === event.key.toUpperCase());
    if (step && count) {
      const at = ((this.chosen ?? (step > 0 ? -1 : 0)) + step + count) % count;
      this.choose(at);
      this.root?.querySelectorAll<HTMLElement>(".mj-hand button")[at]?.focus();
    } else if (call) this.options?.act?.(call);
    else if (event.key === "Enter" && event.target === this.root && this.chosen !== undefined)
      this.press(this.chosen);
    else return;
    event.preventDefault();
    // The page's own shortcuts turn the page on P.
    event.stopPropagation();
  };

  private take(options: BoardOptions): void {
    const { view } = options;
    const held = view.seats[view.seat ?? -1]?.tiles ?? "";
    const drawn = view.own?.drawn ?? "";
    const faces = [...without(held, drawn), ...drawn];
    const moment = `${view.seat} ${view.history.length}`;
    if (faces.join("") !== this.faces.join("")) this.chosen = undefined;
    if (moment !== this.moment) this.suggested = undefined;
    this.options = options;
    this.faces = faces;
    this.moment = moment;
  }

  private hand({ view, waitsAfter }: BoardOptions): unknown {
    const seat = view.seats[view.seat ?? -1];
    const last = this.faces.length - 1;
    return html`<div class="mj-hand" data-repeat=${this.moment} role="group" aria-label="我的手牌" ?data-turn=${this.discarding}>
      ${this.faces.map((face, at) => {
        const drawn = Boolean(view.own?.drawn) && at === last;
        const ready = Boolean(this.discardOf(face) && waitsAfter?.[face]?.length);
        return html`<button
          type="button"
          class="mj-press"
          aria-label="${tileName(face)}${drawn ? "，刚摸的" : ""}${ready ? "，打了就听牌" : ""}"
          aria-pressed=${at === this.chosen}
          ?data-drawn=${drawn}
          ?data-ready=${ready}
          ?data-barred=${this.discarding && !this.discardOf(face)}
          @click=${() => this.press(at)}
        >${tile(face, at === this.chosen)}</button>`;
      })}
      ${seat ? melds(seat) : nothing}
    </div>`;
  }

  private callLabel(call: CallAction): string {
    if (call.type === "pass") return "过";
    return CALLS[call.type === "win" && this.discarding ? "self_draw" : call.type];
  }

  private callButton(call: CallAction): unknown {
    const { suggested } = this;
    return html`<button
      type="button"
      class="mj-call"
      data-call=${call.type}
      aria-keyshortcuts=${KEYS[call.type]}
      ?data-suggested=${suggested?.type === call.type && suggested.tile === call.tile}
      @click=${() => this.options?.act?.(call)}
    >${this.callLabel(call)}${call.tile ? tile(call.tile) : nothing}<kbd aria-hidden="true">${KEYS[call.type]}</kbd></button>`;
  }

  private guidance({ view, waitsAfter }: BoardOptions): unknown {
    const face = this.chosenFace;
    const waiting = (waits: string[] = []): unknown =>
      waits.length ? html`<span class="mj-waits">听 ${tileRow(waits.join(""))}</span>` : nothing;
    if (!this.discarding) return view.result ? nothing : waiting(view.own?.waits);
    if (!face || !this.discardOf(face)) return "轮到你，点一张牌";
    return html`再点一下打出 ${waiting(waitsAfter?.[face])}`;
  }

  private notice({ view, refusal, note }: BoardOptions): unknown {
    const standing = view.result ? undefined : (view.own?.barred ?? view.own?.notices.at(-1));
    const shown = refusal ? { text: refusal.message, rule: refusal.rule } : (note ?? standing);
    if (!shown) return nothing;
    return html`<p><span>${shown.text}</span>${shown.rule ? ruleLink("mahjong", shown.rule) : nothing}</p>`;
  }

  private spoken({ view, names }: BoardOptions): string {
    const said = view.history.findLast(({ type }) => type !== "draw");
    const drawn = this.discarding && view.own?.drawn;
    const calls = this.calls.map((call) => this.callLabel(call)).join("、");
    return [
      said && entryInWords(said, names),
      drawn && `摸到${tileName(drawn)}`,
      calls && `可以${calls}`,
      this.discarding && "轮到你打牌",
    ]
      .filter(Boolean)
      .join("。");
  }

  /** It sizes itself; set `--mj-height` on an ancestor to change that. */
  render(options: BoardOptions): unknown {
    this.take(options);
    const { view, names, tongue = "mandarin" } = options;
    const { standing, match } = view;
    const bottom = view.seat ?? options.bottom ?? 0;
    const seats = view.seats.map((each, seat) => {
      const side = sideOf(seat, bottom);
      return html`${plate(view, seat, side, names[seat] ?? "")}${seat === view.seat ? nothing : rack(each, side)}`;
    });
    return html`<div class="kz-felt mj-board" role="group" aria-label="牌桌" tabindex="-1" @keydown=${this.onKey}>
      <div class="mj-layout">
        <p class="mj-round">
          <b>${handName(standing)}</b> <small>第${standing.game_number}将</small>
          <small>底 ${match.base} · 台 ${match.per_tai}</small>
        </p>
        <div class="mj-menu">${options.menu}</div>
        ${seats} ${centre(view, bottom, tongue, this.chosenFace)}
        <div class="mj-notice" role="status">${this.notice(options)}</div>
        <div class="mj-prompt">
          <p class="mj-guide">${this.guidance(options)}</p>
          ${this.calls.map((call) => this.callButton(call))}
        </div>
        ${view.seat === null ? nothing : this.hand(options)}
        <div class="mj-tools">${options.tools}</div>
      </div>
      <p class="kz-unseen" role="status">${this.spoken(options)}</p>
    </div>`;
  }
}
