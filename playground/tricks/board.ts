/** Draws one view of a hand and takes the player's choice. It keeps only what is picked. */
import { html, nothing, type ReactiveController, type ReactiveControllerHost } from "lit";
import type { Step } from "../engine/protocol";
import type { Scene as TableScene } from "../table/kit";
import { button } from "../ui/controls";
import { ruleLink } from "../ui/verdict";
import { splitCards } from "./faces";
import { Hand } from "./hand";
import { showKitty, showTricks } from "./history";
import { giveButton, MOST_ROOMY, optionButtons, prompt } from "./prompt";
import { lastEvent, namesOf, ownPlate, statusBar, tableTop } from "./seats";
import { type Action, gameOf, type TrickGame, type View } from "./view";

type Scene = TableScene<TrickGame>;

export class Board implements ReactiveController {
  private readonly hand = new Hand(() => this.dismissNote());
  private view?: View;
  private refusal?: Scene["refusal"];
  private dismissed?: Scene["refusal"];
  private advice?: { action: Action; reason?: Step };
  private hadFocus = false;

  /** `kittyNote` says what buried points mean in this game. */
  constructor(
    private readonly host: ReactiveControllerHost & Element,
    private readonly kittyNote: string,
  ) {
    host.addController(this);
  }

  /** Lift an action's cards or light its button, and say why. */
  suggest(action: Action, reason?: Step): void {
    this.dismissNote();
    this.advice = { action, reason };
    if ("cards" in action && action.type !== "overcall") this.hand.pick(splitCards(action.cards));
  }

  hostUpdate(): void {
    const focused = document.activeElement;
    if (focused !== document.body)
      this.hadFocus = this.host.contains(focused) && Boolean(focused?.matches(":focus-visible"));
  }

  /** A card or button that is used goes away; the keyboard moves on to whatever is next. */
  hostUpdated(): void {
    if (!this.hadFocus || document.activeElement !== document.body) return;
    const next = [".kz-settled", ".kz-handover button", ".sdy-option", ".sdy-held[tabindex='0']"]
      .map((selector) => this.host.querySelector<HTMLElement>(selector))
      .find(Boolean);
    next?.focus({ preventScroll: true });
  }

  private dismissNote(): void {
    this.dismissed = this.refusal;
    this.advice = undefined;
    this.host.requestUpdate();
  }

  private take({ view, refusal, act }: Scene): void {
    this.refusal = refusal;
    if (view === this.view) return;
    this.view = view;
    this.advice = undefined;
    this.hand.hold(view);
    if (act && view.task?.only.length) this.hand.pick(view.task.only);
  }

  private note(view: View): unknown {
    const refusal = this.refusal === this.dismissed ? undefined : this.refusal;
    const { text, rule } = refusal
      ? { text: refusal.message, rule: refusal.rule }
      : (this.advice?.reason ?? {});
    if (!text) return nothing;
    return html`<p class="sdy-note" role="alert" ?data-refused=${refusal}>
      <span>${text}</span>${rule ? ruleLink(gameOf(view), rule) : nothing}
    </p>`;
  }

  private ownSide(scene: Scene): unknown {
    const { view, act } = scene;
    const names = namesOf(scene);
    const { phase, task } = view;
    const gives = act && task && (phase === "bury" || phase === "play" || phase === "top_up");
    const give = gives ? () => act({ type: phase, cards: this.hand.cards.join(" ") }) : undefined;
    const options =
      act && task?.options.length ? optionButtons(view, act, this.advice?.action) : undefined;
    return html`<div class="sdy-controls" ?data-options=${options}>
        ${this.note(view)}
        <p class="sdy-prompt" ?data-mine=${task}>${prompt(act ? view : { ...view, task: null }, names)}</p>
        ${options ? html`<div class="sdy-options" ?data-many=${(task?.options.length ?? 0) > MOST_ROOMY}>${options}</div>` : nothing}
        ${give ? html`<div class="sdy-buttons">${giveButton(view, this.hand.cards, give)}</div>` : nothing}
      </div>
      ${this.hand.render(view, give)}`;
  }

  draw(scene: Scene): unknown {
    this.take(scene);
    const { view, cover } = scene;
    const names = namesOf(scene);
    return html`<div class="sdy-board" data-phase=${view.phase}>
      <div class="sdy-layout">
        <div class="sdy-bar">${statusBar(view)}</div>
        ${ownPlate(scene)}
        <div class="sdy-table">
          ${tableTop(scene)}
          <div class="sdy-looks">
            ${view.tricks.length ? button("上一轮", () => showTricks(view, names), { quiet: true }) : html`<span></span>`}
            ${view.kitty.length || view.shown_kitty.length ? button("看底牌", () => showKitty(view, this.kittyNote), { quiet: true }) : nothing}
          </div>
        </div>
        ${cover ?? this.ownSide(scene)}
      </div>
      <p class="kz-unseen" role="status">${lastEvent(scene) + (view.task || view.actor === null ? prompt(view, names) : "")}</p>
    </div>`;
  }
}
