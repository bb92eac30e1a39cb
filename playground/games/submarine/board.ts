/** The table top for any view: a game in play, a lesson or a replay. */
import { html, nothing, type ReactiveControllerHost } from "lit";
import type { Refusal, Step } from "../../engine/protocol";
import { refusal, ruleLink } from "../../ui/verdict";
import { battle } from "./battle";
import { type Act, deploying, drawing, throwing } from "./opening";
import type { Action, View } from "./view";

export interface BoardOptions {
  /** Given while the person looking may act. */
  act?: Act;
  refusal?: Pick<Refusal, "message" | "rule">;
  /** A move to point out, and why. */
  advice?: { action: Action; reason?: Step };
}

export class Board {
  /** A deployment not yet handed in. */
  private ranks: string[] = [];
  private deployer?: string | null;

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Fill in the deployment, as a hint does. */
  readonly propose = (ranks: string[]): void => {
    this.ranks = ranks;
    this.host.requestUpdate();
  };

  /** Goes inside an element of class `kz-felt kz-waters`. */
  draw(view: View, options: BoardOptions = {}): unknown {
    const { act, advice } = options;
    const deployer = view.phase === "deploy" ? view.team : null;
    if (deployer !== this.deployer) this.ranks = [];
    this.deployer = deployer;
    const reason =
      advice?.reason &&
      html`<p class="kz-advice" role="status">${advice.reason.text} ${ruleLink("submarine", advice.reason.rule)}</p>`;
    const warning = options.refusal ? refusal("submarine", options.refusal) : reason;
    const aim = advice?.action.type === "fire" ? advice.action : undefined;
    if (view.phase === "fire" || view.phase === "over") return battle(view, act, warning, aim);
    const opening = {
      throw: () => throwing(view, act),
      draw: () => drawing(view, act),
      deploy: () => deploying(view, this.ranks, this.propose, act),
    }[view.phase];
    return html`<div class="kz-opening" data-phase=${view.phase}>${opening()}${warning ?? nothing}</div>`;
  }
}
