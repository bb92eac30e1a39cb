/** A position typed or pasted as text. What was typed stays in the form whatever the engine says. */

import { html, nothing, type ReactiveControllerHost } from "lit";
import { live } from "lit/directives/live.js";
import type { Request } from "../../engine/protocol";
import type { Pasted } from "../../engine/types/tricks";
import { card } from "../../ui/cards";
import { folded } from "../../ui/controls";
import { Reading } from "../../ui/reading";
import { suitLabel } from "./faces";
import { positionName } from "./lab-result";
import type { Trump } from "./ladder";

const BLANK = { trump: "", trick: "", hand: "", play: "" };
type Texts = typeof BLANK;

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
  private readonly reading: Reading<"sandayi.read">;

  /** `chosen` is the trump to keep when none is typed. */
  constructor(
    host: ReactiveControllerHost,
    private readonly chosen: () => Trump,
    private readonly take: (position: Pasted) => void,
  ) {
    this.reading = new Reading(host, "sandayi");
  }

  private get request(): Request<"sandayi.read"> {
    return { op: "sandayi.read", ...this.texts, trump: this.texts.trump.trim() || this.chosen() };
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
    const typed = ({ target }: Event): void => {
      const { name, value } = target as HTMLInputElement;
      this.write({ [name]: value });
    };
    const line = (name: keyof Texts, label: string, example: string): unknown =>
      html`<label>${label}<input class="kz-input" name=${name} placeholder=${example} autocomplete="off" .value=${live(texts[name])} /></label>`;
    return folded(
      "打字或粘贴",
      "♥AA、一对红桃5 都认",
      html`<form class="kz-form sdy-paste" @input=${typed} @submit=${(event: SubmitEvent) => this.submit(event)}>
        ${line("trump", "主", "不填就照现在的")}
        <label>桌上的牌<textarea class="kz-input" name="trick" rows="3" placeholder="一家一行，或用 / 隔开：♥AA / ♥3 ♥4" .value=${live(texts.trick)}></textarea></label>
        ${line("hand", "手牌", "可以不填：红桃559K 大王")} ${line("play", "想出", "可以不填：红桃9K")}
        ${this.reading.render(preview)}
        <button class="kz-button kz-primary">摆上去</button>
      </form>`,
    );
  }
}
