/** Tiles typed or pasted as text. What was typed stays in the form whatever the engine says. */
import { html, nothing, type ReactiveControllerHost } from "lit";
import { live } from "lit/directives/live.js";
import { Reading } from "../../ui/reading";
import { problem } from "../../ui/verdict";
import { tile } from "./tiles";

export class PasteForm {
  private text = "";
  private readonly reading: Reading<"mahjong.read">;

  constructor(
    host: ReactiveControllerHost,
    private readonly take: (changes: { hand: string } | { seen: string }) => void,
  ) {
    this.reading = new Reading(host, "mahjong");
  }

  write(text: string): void {
    this.text = text;
    this.reading.typed(text.trim() ? { op: "mahjong.read", text } : undefined);
  }

  private async submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const seen = event.submitter?.dataset.into === "seen";
    const read = await this.reading.read({ op: "mahjong.read", text: this.text });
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
        placeholder="或者打字、粘贴：红车马炮 三个兵 一对卒"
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
