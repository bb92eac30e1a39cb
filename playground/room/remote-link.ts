/** A table in a room: the server runs it, and this carries orders there and frames back. */
import type { GameName, Outcome, Refusal, Reply } from "../engine/protocol";
import type { RulesDescription } from "../engine/types/core";
import type { Company, Message, Say, Timing } from "../engine/types/server";
import type { PlayedGame } from "../learn/replay-link";
import type { Command, Frame, Link } from "../table/link";
import { LANG } from "../ui/links";
import { roomsUrl, type Trouble } from "./server";
import { Socket } from "./socket";

const PROTOCOL = 1;
const CUT_OFF: Outcome<never> = {
  ok: false,
  error: { code: "request", message: "网络断了，正在重连。" },
};
/** Refusals after which the server closes the socket, and another try would fare no better. */
const FINAL = ["room", "token", "protocol", "removed", "replaced"];

export type RoomFrame<G extends GameName> = Frame<G> & { room: Company; timing?: Timing };
export interface Who {
  name: string;
  token?: string;
  sit: boolean;
  screen?: boolean;
  /** The owner's token, which lets a big screen into a locked room. */
  voucher?: string;
}
export interface Welcome {
  token: string;
  build: string;
  member: number;
}
export interface About {
  description: RulesDescription;
  top_level: number;
}

type Incoming<G extends GameName> =
  | ({ type: "welcome" } & Welcome)
  | ({ type: "frame" } & RoomFrame<G>)
  | { type: "answer"; ok: true; id: number }
  | { type: "refused"; error: Refusal; id?: number }
  | { type: "said"; member: number; phrase: Say["phrase"] }
  | { type: "pong" | "left" };

export interface Hearer<G extends GameName> {
  welcomed(welcome: Welcome): void;
  /** With each new frame, or nothing when only the link's own state has changed. */
  changed(frame?: RoomFrame<G>): void;
  said(member: number, phrase: Say["phrase"]): void;
  /** Something went wrong that was no order's fault, such as a full disk. */
  warned(trouble: Trouble): void;
  /** The link has stopped for good; with no `trouble`, because this person left. */
  ended(trouble?: Trouble): void;
}

export class RemoteLink<G extends GameName> implements Link<G> {
  frame?: RoomFrame<G>;
  busy = false;
  refusal?: Refusal;
  /** A room's clock stops for nobody. */
  paused = false;
  connected = false;
  /** Whether a connection has ever failed or been lost. */
  faltered = false;
  member?: number;
  private received = 0;
  private sent = 0;
  private readonly waiting = new Map<number, (reply: Outcome<object>) => void>();
  private readonly socket: Socket<Incoming<G>>;

  constructor(
    code: string,
    private readonly who: Who,
    private readonly hearer: Hearer<G>,
  ) {
    this.socket = new Socket(roomsUrl(`/${code}`).replace(/^http/, "ws"), {
      opened: () => this.socket.send({ type: "join", protocol: PROTOCOL, lang: LANG, ...who }),
      heard: (message) => this.hear(message),
      lost: () => this.lose(),
    });
  }

  get elapsed(): number {
    return (performance.now() - this.received) / 1000;
  }

  close(): void {
    this.socket.close();
  }

  /** Nothing is sent twice: after a lost connection, the next frame shows what became of it. */
  request<Reply extends object = object>(message: Message): Promise<Outcome<Reply>> {
    const id = ++this.sent;
    if (!this.connected || !this.socket.send({ ...message, id })) return Promise.resolve(CUT_OFF);
    return new Promise((resolve) => this.waiting.set(id, resolve as (reply: unknown) => void));
  }

  async send(command: Command<G>): Promise<void> {
    if (this.busy) return;
    // The token says who is speaking.
    const { person: _, ...order } = { person: null, ...command };
    this.busy = true;
    this.refusal = undefined;
    this.hearer.changed();
    const reply = await this.request(order as Message);
    this.busy = false;
    if (!reply.ok && reply !== CUT_OFF) this.refusal = reply.error;
    this.hearer.changed();
  }

  hint(): Promise<Outcome<Reply<"table.hint", G>>> {
    return this.request({ type: "hint" });
  }

  lines(previous = false): Promise<Outcome<Reply<"table.lines", G>>> {
    return this.request({ type: "lines", previous });
  }

  book(title: string, date: string, previous = false): Promise<Outcome<Reply<"table.book", G>>> {
    return this.request({ type: "book", title, date, previous });
  }

  hand(number: number, previous = false): Promise<Outcome<{ kept: PlayedGame }>> {
    return this.request({ type: "hand", number, previous });
  }

  private lose(): void {
    this.connected = false;
    this.faltered = true;
    for (const resolve of this.waiting.values()) resolve(CUT_OFF);
    this.waiting.clear();
    this.hearer.changed();
  }

  private end(trouble?: Trouble): void {
    this.close();
    this.hearer.ended(trouble);
  }

  private answer(id: number, reply: Outcome<object>): void {
    this.waiting.get(id)?.(reply);
    this.waiting.delete(id);
  }

  private hear(message: Incoming<G>): void {
    if (message.type === "welcome") {
      this.connected = true;
      this.member = message.member;
      this.who.token = message.token;
      this.hearer.welcomed(message);
    } else if (message.type === "frame") this.accept(message);
    else if (message.type === "answer") this.answer(message.id, message);
    else if (message.type === "said") this.hearer.said(message.member, message.phrase);
    else if (message.type === "left") this.end();
    else if (message.type === "refused") {
      const { id, error } = message;
      if (id !== undefined) this.answer(id, { ok: false, error });
      else if (this.member === undefined || FINAL.includes(error.code)) this.end(error);
      else this.hearer.warned(error);
    }
  }

  private accept(frame: RoomFrame<G>): void {
    const before = this.frame;
    // A board keeps what the player has picked for as long as it is given the same view.
    if (before && JSON.stringify(before.view) === JSON.stringify(frame.view))
      frame.view = before.view;
    else this.refusal = undefined;
    this.frame = frame;
    this.received = performance.now();
    this.hearer.changed(frame);
  }
}
