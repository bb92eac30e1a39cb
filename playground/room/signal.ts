import { html } from "lit";

const WORDS = ["掉线了", "信号差", "信号一般", "信号好"];

/** `bars` is 1 to 3, or 0 for someone who is not connected. */
export function signalIcon(bars: number): unknown {
  return html`<span class="kz-signal" data-bars=${bars} role="img" aria-label=${WORDS[bars] ?? ""}
    ><i></i><i></i><i></i></span>`;
}
