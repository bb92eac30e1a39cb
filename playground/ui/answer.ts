/** The engine's answer to what a form holds now. An answer to anything else is withdrawn. */
import { engine } from "../engine/engine";
import type { Op, Outcome, Reply, Request } from "../engine/protocol";

/** An answer that comes within this takes the last one's place with no blank between them. */
export const GRACE_MS = 150;

export function questionOf(request: object | undefined): string {
  return request ? JSON.stringify(request) : "";
}

export class Answer<O extends Op> {
  outcome?: Outcome<Reply<O>>;
  private question = "";
  private answered?: string = "";
  private asking = false;
  private grace?: ReturnType<typeof setTimeout>;

  constructor(private readonly redraw: () => void) {}

  get waiting(): boolean {
    return this.question !== this.answered;
  }

  /** The last answer is seeing out its grace. */
  get lingering(): boolean {
    return this.grace !== undefined;
  }

  /** Take an answer that needs no asking. */
  know(request: Request<O> | undefined, outcome: Outcome<Reply<O>> | undefined): void {
    this.question = questionOf(request);
    this.hold(this.question, outcome);
  }

  withdraw(): void {
    this.hold(undefined, undefined);
  }

  /** Call whenever the form is drawn. It never starts Python, so call again once that starts. */
  follow(request: Request<O> | undefined): void {
    this.question = questionOf(request);
    if (!request || !this.waiting) {
      this.know(request, request && this.outcome);
      return;
    }
    if (engine.state.name !== "ready") this.withdraw();
    else if (this.answered !== undefined) {
      this.grace ??= setTimeout(() => {
        this.withdraw();
        this.redraw();
      }, GRACE_MS);
    }
    if (engine.state.name !== "idle" && !this.asking) void this.ask();
  }

  private hold(answered: string | undefined, outcome: Outcome<Reply<O>> | undefined): void {
    clearTimeout(this.grace);
    this.grace = undefined;
    this.answered = answered;
    this.outcome = outcome;
  }

  /** One request at a time: taps made meanwhile are answered together when it returns. */
  private async ask(): Promise<void> {
    this.asking = true;
    while (this.waiting) {
      const { question } = this;
      const outcome = await engine.ask<O>(JSON.parse(question));
      if (question === this.question) this.hold(question, outcome);
    }
    this.asking = false;
    this.redraw();
  }
}
