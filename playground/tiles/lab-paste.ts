/** Tiles typed or pasted as text. What was typed stays in the form whatever the engine says. */

import { html, nothing, type ReactiveControllerHost } from "lit";
import { live } from "lit/directives/live.js";
import { Reading } from "../ui/reading";
import { problem } from "../ui/verdict";
import { tile } from "./tiles";
import type { TileGame, Variant } from "./variant";

export class PasteForm {
  private text = "";
  private readonly reading: Reading<`${TileGame}.read`>;

  constructor(
    host: ReactiveControllerHost,
    private readonly variant: Variant,
    private readonly take: (changes: { hand: string } | { seen: string }) => void,
  ) {
    this.reading = new Reading(host, variant.game);
  }

  write(text: string): void {
    this.text = text;
    this.reading.typed(text.trim() ? { op: `${this.variant.game}.read`, text } : undefined);
  }

  private async submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const seen = event.submitter?.dataset.into === "seen";
    const read = await this.reading.read({ op: `${this.variant.game}.read`, text: this.text });
    if (read) this.take(seen ? { seen: read.tiles } : { hand: read.tiles });
  }

  /** A box of several lines, so that a pasted hand keeps its own. */
  render(): unknown {
    return html`<form class="kz-form mj-paste" @submit=${(event: SubmitEvent) => this.submit(event)}>
      <textarea
        class="kz-input"
        rows="2"
        required
        aria-label="用文字写的牌"
        placeholder="或者打字、粘贴：${this.variant.typedExample}"
        .value=${live(this.text)}
        @input=${(event: Event) => this.write((event.target as HTMLTextAreaElement).value)}
      ></textarea>
      ${this.reading.render(
        ({ tiles, hint }) =>
          html`<p class="mj-read"><small>读成 ${tiles.length} 张</small>${[...tiles].map((face) => tile(face))}</p>
            ${hint ? problem(hint) : nothing}`,
      )}
      <div class="kz-actions">
        <button class="kz-button">当手牌</button>
        <button class="kz-button" data-into="seen">当已见</button>
      </div>
    </form>`;
  }
}
