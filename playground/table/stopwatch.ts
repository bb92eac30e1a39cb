/** A table's time on this device. It stands still while the players cannot see the table. */

/** A longer gap between readings is a phone asleep, not thinking. */
const LONGEST_GAP_MS = 1000;

export class Stopwatch {
  paused = false;
  private milliseconds = 0;
  private readAt = performance.now();

  /** Read it several times a second. */
  get now(): number {
    const gap = performance.now() - this.readAt;
    this.readAt += gap;
    if (!this.paused && !document.hidden && !document.querySelector("dialog[open]"))
      this.milliseconds += Math.min(gap, LONGEST_GAP_MS);
    return Math.floor(this.milliseconds);
  }

  set(milliseconds: number): void {
    this.milliseconds = milliseconds;
    this.readAt = performance.now();
  }
}
