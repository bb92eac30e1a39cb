/** Keeps the screen on. Plain HTTP has no Wake Lock, and a phone may refuse one to save power. */
import { wakeLockIsIdle } from "./device";

export class Awake {
  private lock?: Promise<WakeLockSentinel | undefined>;
  held = false;

  /** A lock ends when the page is hidden, so call this again when it is shown. */
  keep(wanted: boolean): void {
    if (wanted && !document.hidden) {
      this.lock ??= this.request();
      return;
    }
    void this.lock?.then((lock) => lock?.release());
    this.lock = undefined;
  }

  private async request(): Promise<WakeLockSentinel | undefined> {
    if (wakeLockIsIdle()) return undefined;
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    this.held = Boolean(lock);
    lock?.addEventListener("release", () => (this.held = false));
    return lock;
  }

  /** Safari grants a lock only on a tap, so one that was refused or taken away is asked for again. */
  retry(): void {
    if (this.lock && !this.held) this.lock = this.request();
  }
}
