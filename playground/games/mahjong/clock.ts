/** A countdown that stands still while the player cannot see the table. */
import { html, nothing, type ReactiveController, type ReactiveControllerHost } from "lit";

const TICK_MS = 200;
export const URGENT_SECONDS = 5;

export interface Countdown {
  /** Names the decision: the clock starts afresh when it changes. */
  key: string;
  seconds: number;
  paused: boolean;
  expire(): unknown;
  /** Called as each second goes, with those that are left. */
  tick?(seconds: number): void;
}

export class Clock implements ReactiveController {
  private countdown?: Countdown;
  private leftMs = 0;
  private timer?: ReturnType<typeof setInterval>;

  /** `wanted` is asked before each render what is being timed, if anything. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly wanted: () => Countdown | undefined,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.timer = setInterval(() => this.tick(), TICK_MS);
  }

  hostDisconnected(): void {
    clearInterval(this.timer);
  }

  hostUpdate(): void {
    const [old, now] = [this.countdown, this.wanted()];
    this.countdown = now;
    if (now?.key !== old?.key || now?.seconds !== old?.seconds)
      this.leftMs = (now?.seconds ?? 0) * 1000;
  }

  private get seconds(): number {
    return Math.ceil(this.leftMs / 1000);
  }

  private tick(): void {
    const { countdown, seconds } = this;
    if (!countdown || countdown.paused || seconds === 0) return;
    if (document.hidden || document.querySelector("dialog[open]")) return;
    this.leftMs -= TICK_MS;
    if (this.seconds === seconds) return;
    this.host.requestUpdate();
    if (this.seconds === 0) countdown.expire();
    else countdown.tick?.(this.seconds);
  }

  render(): unknown {
    const { countdown, seconds } = this;
    if (!countdown) return nothing;
    return html`<span
      class="mj-clock"
      role="timer"
      aria-label="还剩 ${seconds} 秒"
      ?data-urgent=${seconds <= URGENT_SECONDS}
      style="--left: ${seconds / countdown.seconds}"
    >${seconds}</span>`;
  }
}
