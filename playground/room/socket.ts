/**
 * A socket that comes back by itself.
 *
 * After a screen lock iOS leaves a socket open but dead, so silence counts as a close, and a page
 * that is shown again always takes a fresh one.
 */

const PING_MS = 5000;
const SILENCE_MS = 8000;
const RETRY_MS = [300, 1000, 2000, 4000];

export interface Listener<Incoming> {
  opened(): void;
  heard(message: Incoming): void;
  lost(): void;
}

export class Socket<Incoming extends { type: string }> {
  private socket?: WebSocket;
  private retries = 0;
  /** Whichever comes next: a ping, giving up on an answer, or a new try. */
  private timer?: ReturnType<typeof setTimeout>;
  private pingedAt?: number;
  private roundTrip?: number;
  private readonly watching = new AbortController();

  constructor(
    private readonly url: string,
    private readonly listener: Listener<Incoming>,
  ) {
    const { signal } = this.watching;
    const afresh = (): unknown => document.hidden || this.connect();
    document.addEventListener("visibilitychange", afresh, { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && afresh(), { signal });
    addEventListener("online", afresh, { signal });
    addEventListener("offline", this.retry, { signal });
    this.connect();
  }

  /** False if there is no connection to send it on. */
  send(message: object): boolean {
    const open = this.socket?.readyState === WebSocket.OPEN;
    if (open) this.socket?.send(JSON.stringify(message));
    return open;
  }

  /** For good. */
  close(): void {
    this.watching.abort();
    this.drop();
  }

  private after(milliseconds: number, next: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(next, milliseconds);
  }

  private drop(): void {
    const { socket } = this;
    clearTimeout(this.timer);
    this.socket = this.pingedAt = this.roundTrip = undefined;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.listener.lost();
  }

  private connect(): void {
    this.drop();
    this.socket = Object.assign(new WebSocket(this.url), {
      onopen: () => this.listener.opened(),
      onmessage: ({ data }: MessageEvent<string>) => this.hear(JSON.parse(data)),
      onclose: this.retry,
    });
    this.after(SILENCE_MS, this.retry);
  }

  /** The spread keeps a server that has just restarted from meeting every phone at once. */
  private readonly retry = (): void => {
    this.drop();
    const wait = RETRY_MS[Math.min(this.retries++, RETRY_MS.length - 1)] ?? 0;
    this.after(wait * (0.75 + Math.random() / 2), () => this.connect());
  };

  private hear(message: Incoming): void {
    if (message.type === "pong" && this.pingedAt !== undefined) {
      this.roundTrip = Math.round(performance.now() - this.pingedAt);
      this.pingedAt = undefined;
    }
    if (message.type === "welcome") this.retries = 0;
    if (message.type === "welcome" || message.type === "pong") this.after(PING_MS, this.ping);
    // On a slow line the answer waits behind frames, which show that it is alive.
    else if (this.pingedAt !== undefined) this.after(SILENCE_MS, this.retry);
    this.listener.heard(message);
  }

  private readonly ping = (): void => {
    this.pingedAt = performance.now();
    this.send({ type: "ping", ms: this.roundTrip });
    this.after(SILENCE_MS, this.retry);
  };
}
