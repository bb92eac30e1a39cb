/** Draws the time that a frame says is left. The table itself decides when it is up. */
import { html, nothing, type ReactiveController, type ReactiveControllerHost } from "lit";

const TICK_MS = 200;
const URGENT_SECONDS = 5;

export class Countdown implements ReactiveController {
  private shown?: number;
  /** The most that this countdown has shown, which is a full ring. */
  private whole = 1;
  private timer?: ReturnType<typeof setInterval>;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly left: () => number | undefined,
    private readonly urgent: () => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.timer = setInterval(() => {
      const { seconds } = this;
      if (seconds === this.shown) return;
      if (seconds && seconds > (this.shown ?? 0)) this.whole = seconds;
      this.shown = seconds;
      this.host.requestUpdate();
      if (seconds && seconds <= URGENT_SECONDS) this.urgent();
    }, TICK_MS);
  }

  hostDisconnected(): void {
    clearInterval(this.timer);
  }

  private get seconds(): number | undefined {
    const left = this.left();
    return left === undefined ? undefined : Math.max(0, Math.ceil(left));
  }

  render(): unknown {
    const { seconds } = this;
    if (seconds === undefined) return nothing;
    return html`<span class="kz-clock" role="timer" aria-label="还剩 ${seconds} 秒"
      ?data-urgent=${seconds <= URGENT_SECONDS} style="--left: ${seconds / Math.max(seconds, this.whole)}">${seconds}</span>`;
  }
}
