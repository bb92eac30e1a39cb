/** Typed tiles or cards, read by the engine as they are typed, to be shown before they are used. */
import { html, nothing, type ReactiveControllerHost } from "lit";
import { engine } from "../engine/engine";
import type { GameName, Op, Outcome, Reply, Request } from "../engine/protocol";
import { refusal } from "./verdict";

/** Half-typed text is often unreadable, so it is read once the typing pauses. */
const PAUSE_MS = 400;

export class Reading<O extends Op> {
  private request?: Request<O>;
  private outcome?: Outcome<Reply<O>>;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly game: GameName,
  ) {}

  /** The text has changed. Undefined if there is none. */
  typed(request?: Request<O>): void {
    clearTimeout(this.timer);
    this.request = request;
    this.outcome = undefined;
    this.host.requestUpdate();
    if (request) this.timer = setTimeout(() => this.read(request), PAUSE_MS);
  }

  /** Reads at once. Undefined if the text is refused, or changes meanwhile. */
  async read(request: Request<O>): Promise<Reply<O> | undefined> {
    clearTimeout(this.timer);
    this.request = request;
    const outcome = await engine.ask<O>(request);
    if (this.request !== request) return undefined;
    this.outcome = outcome;
    this.host.requestUpdate();
    return outcome.ok ? outcome : undefined;
  }

  render(draw: (reply: Reply<O>) => unknown): unknown {
    const { outcome } = this;
    if (!outcome) return this.request ? html`<p class="kz-note">正在读…</p>` : nothing;
    if (!outcome.ok) return refusal(this.game, outcome.error);
    return html`<div role="status" aria-label="读成的牌">${draw(outcome)}</div>`;
  }
}
