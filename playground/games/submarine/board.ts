/** The table top for any view: a game in play, a lesson or a replay. */
import { html, nothing, type ReactiveControllerHost } from "lit";
import type { Step } from "../../engine/protocol";
import type { Scene } from "../../table/kit";
import { refusal, ruleLink } from "../../ui/verdict";
import { battle } from "./battle";
import { deploying, drawing, throwing } from "./opening";
import type { Action, View } from "./types";

export class Board {
  /** A deployment not yet handed in. */
  private ranks: string[] = [];
  private deployer?: string | null;
  private view?: View;
  private advice?: { action: Action; reason?: Step };

  constructor(private readonly host: ReactiveControllerHost) {}

  private readonly propose = (ranks: string[]): void => {
    this.ranks = ranks;
    this.host.requestUpdate();
  };

  suggest(action: Action, reason?: Step): void {
    this.advice = { action, reason };
    this.propose(action.type === "deploy" ? action.ranks : this.ranks);
  }

  draw(scene: Scene<"submarine">): unknown {
    if (scene.view !== this.view) this.advice = undefined;
    this.view = scene.view;
    return html`<div class="kz-sea-board">${this.phase(scene)}</div>`;
  }

  private phase(options: Scene<"submarine">): unknown {
    const { view, act, cover } = options;
    const { advice } = this;
    const deployer = view.phase === "deploy" ? view.team : null;
    if (deployer !== this.deployer) this.ranks = [];
    this.deployer = deployer;
    const reason =
      advice?.reason &&
      html`<p class="kz-advice" role="status">${advice.reason.text} ${ruleLink("submarine", advice.reason.rule)}</p>`;
    const warning = options.refusal ? refusal("submarine", options.refusal) : reason;
    const aim = advice?.action.type === "fire" ? advice.action : undefined;
    if (view.phase === "fire" || view.phase === "over") return battle(options, warning, aim);
    const opening = {
      throw: () => throwing(view, act),
      draw: () => drawing(view, act),
      deploy: () => deploying(view, this.ranks, this.propose, act),
    }[view.phase];
    return html`<div class="kz-opening" data-phase=${view.phase}>${opening()}${warning ?? nothing}${cover}</div>`;
  }
}
