/** The table top for any view: a hand in play, a lesson or a replay. */
import { html, nothing, type ReactiveController, type ReactiveControllerHost } from "lit";
import type { Step } from "../engine/protocol";
import type { Scene } from "../table/kit";
import { ruleLink } from "../ui/verdict";
import { centre, dice } from "./centre";
import { melds, plate, rack } from "./seats";
import { tile, tileName, tileRow, without } from "./tiles";
import type { Action, TileGame } from "./variant";
import { CALLS, entryInWords, handName, sideOf } from "./wording";

type BoardOptions = Scene<TileGame>;

/** Each call's key, in the order of the buttons. */
const KEYS = {
  chow: "C",
  pung: "P",
  kong: "G",
  concealed_kong: "G",
  added_kong: "G",
  pick_up: "J",
  ready: "T",
  win: "H",
  pass: "X",
};
type CallAction = Action & { type: keyof typeof KEYS };

/** It fades by itself. */
function dealNotice({ view, places }: BoardOptions): unknown {
  const { standing, match, history } = view;
  if (history.length > 1 || places[0]?.total === undefined) return nothing;
  return html`<div class="mj-deal" role="status">
    <h2>${handName(standing)}</h2>
    ${dice(view)}
    <p>${places[match.dealer]?.name}${match.streak ? `连庄，连 ${match.streak}` : "坐庄"}</p>
    ${standing.minimum === null ? nothing : html`<p>本局最低点数 <b>${standing.minimum}</b></p>`}
  </div>`;
}

export class Board implements ReactiveController {
  private options?: BoardOptions;
  /** The hand as it lies, the drawn tile last. */
  private faces: string[] = [];
  private chosen?: number;
  private suggested?: Action;
  private reason?: Step;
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
  suggest(action: Action, reason?: Step): void {
    this.suggested = action;
    this.reason = reason;
    const at =
      ["discard", "ready"].includes(action.type) && "tile" in action
        ? this.faces.lastIndexOf(action.tile)
        : -1;
    this.choose(at < 0 ? undefined : at);
    this.focus();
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
      .filter((call) => call.type !== "ready" || call.tile === this.chosenFace)
      .sort((a, b) => order.indexOf(a.type) - order.indexOf(b.type));
  }

  private get discarding(): boolean {
    return this.allowed.some(({ type }) => type === "discard");
  }

  private get chosenFace(): string | undefined {
    return this.faces[this.chosen ?? -1];
  }

  private discardOf(face: string | undefined): Action | undefined {
    return this.allowed.find((action) => action.type === "discard" && action.tile === face);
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
    if (moment !== this.moment) this.suggested = this.reason = undefined;
    this.options = options;
    this.faces = faces;
    this.moment = moment;
  }

  private hand({ view }: BoardOptions): unknown {
    const seat = view.seats[view.seat ?? -1];
    const last = this.faces.length - 1;
    return html`<div class="mj-hand" data-repeat=${this.moment} role="group" aria-label="我的手牌" ?data-turn=${this.discarding}>
      ${this.faces.map((face, at) => {
        const drawn = Boolean(view.own?.drawn) && at === last;
        const ready = Boolean(this.discardOf(face) && view.own?.waits_after[face]?.length);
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
    if (call.type === "ready") return "报听";
    if (call.type === "pass")
      return this.allowed.some(({ type }) => type === "pick_up") ? "摸" : "过";
    return CALLS[call.type === "win" && this.discarding ? "self_draw" : call.type];
  }

  private callButton(call: CallAction): unknown {
    const { suggested } = this;
    return html`<button
      type="button"
      class="mj-call"
      data-call=${call.type}
      aria-keyshortcuts=${KEYS[call.type]}
      ?data-suggested=${JSON.stringify(suggested) === JSON.stringify(call)}
      @click=${() => this.options?.act?.(call)}
    >${this.callLabel(call)}${"tile" in call ? tile(call.tile) : nothing}<kbd aria-hidden="true">${KEYS[call.type]}</kbd></button>`;
  }

  private guidance({ view }: BoardOptions): unknown {
    const face = this.chosenFace;
    const waiting = (waits: string[] = []): unknown =>
      waits.length ? html`<span class="mj-waits">听 ${tileRow(waits.join(""))}</span>` : nothing;
    if (!this.discarding) return view.result ? nothing : waiting(view.own?.waits);
    if (!face || !this.discardOf(face)) return "轮到你，点一张牌";
    if (this.calls.some(({ type }) => type === "ready")) return "再点一下打出，或者";
    return html`再点一下打出 ${waiting(view.own?.waits_after[face])}`;
  }

  private notice({ view, refusal }: BoardOptions): unknown {
    const standing = view.result ? undefined : (view.own?.barred ?? view.own?.notices.at(-1));
    const shown = refusal
      ? { text: refusal.message, rule: refusal.rule }
      : (this.reason ?? standing);
    if (!shown) return nothing;
    return html`<p><span>${shown.text}</span>${shown.rule ? ruleLink(view.game, shown.rule) : nothing}</p>`;
  }

  private spoken({ view, places }: BoardOptions): string {
    const said = view.history.findLast(({ type }) => type !== "draw");
    const drawn = this.discarding && view.own?.drawn;
    const calls = this.calls.map((call) => this.callLabel(call)).join("、");
    return [
      said &&
        entryInWords(
          said,
          places.map(({ name }) => name),
        ),
      drawn && `摸到${tileName(drawn)}`,
      calls && `可以${calls}`,
      this.discarding && "轮到你打牌",
    ]
      .filter(Boolean)
      .join("。");
  }

  draw(options: BoardOptions): unknown {
    this.take(options);
    const { view, places, tongue, cover } = options;
    const { standing, match } = view;
    const bottom = view.seat ?? options.facing;
    const seats = view.seats.map((each, seat) => {
      const side = sideOf(seat, bottom, view.seats);
      return html`${plate(view, seat, side, places[seat])}${seat === view.seat || (cover && side === "bottom") ? nothing : rack(each, side)}`;
    });
    return html`<div class="mj-board" data-game=${view.game} data-first-focus role="group" aria-label="牌桌" tabindex="-1" @keydown=${this.onKey}>
      <div class="mj-layout">
        <p class="mj-round">
          <b>${handName(standing)}</b> <small>第${standing.game_number}将</small>
          <small>底 ${match.base} · 台 ${match.per_tai}</small>
        </p>
        ${seats} ${centre(view, bottom, tongue, this.chosenFace)}
        <div class="mj-notice" role="status">${this.notice(options)}</div>
        <div class="mj-prompt">
          <p class="mj-guide">${this.guidance(options)}</p>
          ${this.calls.map((call) => this.callButton(call))}
        </div>
        ${view.seat === null ? nothing : this.hand(options)}
        ${cover ? html`<div class="mj-cover">${cover}</div>` : nothing} ${dealNotice(options)}
      </div>
      <p class="kz-unseen" role="status">${this.spoken(options)}</p>
    </div>`;
  }
}
