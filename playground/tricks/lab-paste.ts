/** A position typed or pasted as text. What was typed stays in the form whatever the engine says. */

import { html, nothing, type ReactiveControllerHost } from "lit";
import { live } from "lit/directives/live.js";
import type { Request } from "../engine/protocol";
import type { Pasted } from "../engine/types/tricks";
import { card } from "../ui/cards";
import { folded } from "../ui/controls";
import { Reading } from "../ui/reading";
import { suitLabel } from "./faces";
import { positionName } from "./lab-result";
import type { Trump } from "./ladder";
import type { TrickGame } from "./view";

const BLANK = { trump: "", trick: "", hand: "", play: "" };
type Texts = typeof BLANK;
type Read = `${TrickGame}.read`;

/** What the empty fields suggest. */
export type Examples = Record<"title" | "trick" | "hand" | "play", string>;

interface Setting {
  game: TrickGame;
  examples: Examples;
  /** The one to keep when none is typed. */
  trump: Trump;
}

function preview({ trump, plays, hand, play }: Pasted): unknown {
  const row = (name: string, cards: string[]): unknown =>
    cards.length ? html`<dt>${name}</dt><dd>${cards.map((code) => card(code))}</dd>` : nothing;
  return html`<dl class="sdy-read">
    <dt>主</dt><dd>${suitLabel(trump)}</dd>
    ${plays.map((cards, at) => row(positionName(at), cards))}${row("手牌", hand)}${row("想出", play)}
  </dl>`;
}

export class PasteForm {
  private texts = BLANK;
  private reader?: Reading<Read>;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly setting: () => Setting,
    private readonly take: (position: Pasted) => void,
  ) {}

  /** Made on first use, when the host knows its game. */
  private get reading(): Reading<Read> {
    this.reader ??= new Reading(this.host, this.setting().game);
    return this.reader;
  }

  private get request(): Request<Read> {
    const { game, trump } = this.setting();
    return { op: `${game}.read`, ...this.texts, trump: this.texts.trump.trim() || trump };
  }

  /** With no changes it reads the same text again, as it must under another trump. */
  write(changes: Partial<Texts> = {}): void {
    this.texts = { ...this.texts, ...changes };
    this.reading.typed(Object.values(this.texts).join("").trim() ? this.request : undefined);
  }

  clear(): void {
    this.write(BLANK);
  }

  private async submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const read = await this.reading.read(this.request);
    if (!read) return;
    form.closest("details")?.removeAttribute("open");
    this.take(read);
  }

  render(): unknown {
    const { texts } = this;
    const { examples } = this.setting();
    const typed = ({ target }: Event): void => {
      const { name, value } = target as HTMLInputElement;
      this.write({ [name]: value });
    };
    const line = (name: keyof Texts, label: string, example: string): unknown =>
      html`<label>${label}<input class="kz-input" name=${name} placeholder=${example} autocomplete="off" .value=${live(texts[name])} /></label>`;
    return folded(
      "打字或粘贴",
      examples.title,
      html`<form class="kz-form sdy-paste" @input=${typed} @submit=${(event: SubmitEvent) => this.submit(event)}>
        ${line("trump", "主", "不填就照现在的")}
        <label>桌上的牌<textarea class="kz-input" name="trick" rows="3" placeholder=${examples.trick} .value=${live(texts.trick)}></textarea></label>
        ${line("hand", "手牌", `可以不填：${examples.hand}`)} ${line("play", "想出", `可以不填：${examples.play}`)}
        ${this.reading.render(preview)}
        <button class="kz-button kz-primary">摆上去</button>
      </form>`,
    );
  }
}
