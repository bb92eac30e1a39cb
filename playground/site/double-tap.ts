/**
 * Drops the second half of a double tap, which would repeat the first or land on whatever the
 * first brought up. It goes by time and place, since iOS never counts taps in `event.detail`.
 *
 * Keys that are meant to be tapped in quick succession lie inside `[data-repeat]`. Its value, if
 * it has one, says what they now stand for: a tap that changes it is not repeated.
 */

/** From the first lift to the second touch. */
const GAP_MS = 350;
const NEAR_PIXELS = 40;

interface Tap {
  time: number;
  x: number;
  y: number;
  control: Element;
  keys: Element | null;
  meaning?: string | null;
}

function tapOf({ timeStamp, clientX, clientY }: MouseEvent, target: Element): Tap {
  const keys = target.closest("[data-repeat]");
  return {
    time: timeStamp,
    x: clientX,
    y: clientY,
    control: target.closest("button, a, label, summary, input") ?? target,
    keys,
    meaning: keys?.getAttribute("data-repeat"),
  };
}

function isSecondHalf(first: Tap, second: Tap): boolean {
  if (Math.hypot(second.x - first.x, second.y - first.y) > NEAR_PIXELS) return false;
  if (second.keys && second.keys === first.keys) return second.meaning !== first.meaning;
  const stillThere = first.control.contains(document.elementFromPoint(first.x, first.y));
  return !stillThere || second.control === first.control;
}

export function guardDoubleTaps(): void {
  let last: Tap | undefined;
  /** Cleared by its click, so that one made by a key, a label or a script is never dropped. */
  let touched: number | undefined;
  const click = (event: MouseEvent): void => {
    const since = touched;
    touched = undefined;
    if (since === undefined || !event.detail || !(event.target instanceof Element)) return;
    const tap = tapOf(event, event.target);
    if (last && since - last.time < GAP_MS && isSecondHalf(last, tap)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else last = tap;
  };
  addEventListener("pointerdown", ({ timeStamp }) => (touched = timeStamp), true);
  addEventListener("click", click, true);
}
