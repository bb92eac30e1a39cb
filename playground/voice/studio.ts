/** Where a tongue's calls are read, recorded, heard, exported and imported. */
import { html, LitElement, nothing } from "lit";
import type { ScriptLine, Tongue } from "../table/kit";
import { button, folded } from "../ui/controls";
import { fileText } from "../ui/file-text";
import { saveFile } from "../ui/share";
import { problem } from "../ui/verdict";
import { clipsIn, type Pack, readPack, toClip, writePack } from "./pack";
import { playRecorded } from "./playback";
import { record, whyNotRecord } from "./recorder";

class Studio extends LitElement {
  static override properties = { tongue: { attribute: false } };
  declare tongue: Tongue;
  private recording?: { call: string; listening: boolean };
  private note?: unknown;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  private tell(note?: unknown): void {
    this.note = note;
    this.requestUpdate();
  }

  private add(clips: Pack["clips"]): void {
    const pack = readPack(this.tongue.name);
    writePack({ ...pack, clips: { ...pack.clips, ...clips } });
  }

  private async record(call: string): Promise<void> {
    this.recording = { call, listening: false };
    this.tell();
    const samples = await record(() => {
      this.recording = { call, listening: true };
      this.tell();
    });
    this.recording = undefined;
    if (typeof samples === "string") return this.tell(problem(samples));
    this.add({ [call]: toClip(samples) });
    playRecorded(this.tongue, call);
    this.tell();
  }

  private async import(source: Blob): Promise<void> {
    const { name, script = [] } = this.tongue;
    const read = await fileText(source);
    const calls = script.map((line) => line.calls[0]);
    const clips = read.problem === undefined ? clipsIn(read.text, name, calls) : read.problem;
    if (typeof clips === "string") return this.tell(problem(clips));
    this.add(clips);
    this.tell(html`<p role="status">导入了 ${Object.keys(clips).length} 句。</p>`);
  }

  private row({ calls: [call], label, words, reading }: ScriptLine, pack: Pack): unknown {
    const { recording, tongue } = this;
    const kept = call in pack.clips;
    const state = recording?.call === call && (recording.listening ? "请说…" : "稍等…");
    return html`<li>
      <span>${label}</span><b>${words}</b><small>${reading}</small>
      ${kept ? button("试听", () => playRecorded(tongue, call), { quiet: true, name: `试听：${label}` }) : nothing}
      ${
        whyNotRecord()
          ? nothing
          : button(state || (kept ? "重录" : "录音"), () => recording || this.record(call), {
              primary: Boolean(state),
              disabled: recording && !state,
              name: state || `${kept ? "重录" : "录音"}：${label}`,
            })
      }
    </li>`;
  }

  override render(): unknown {
    const { name, label, script = [] } = this.tongue;
    const pack = readPack(name);
    const chosen = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      if (input.files?.[0]) void this.import(input.files[0]);
      input.value = "";
    };
    const pasted = (): unknown =>
      this.import(new Blob([this.querySelector("textarea")?.value ?? ""]));
    const save = (): unknown =>
      saveFile(`${label}语音包.json`, JSON.stringify(pack), "application/json");
    return html`<div class="kz-form kz-studio">
      <p class="kz-note">${whyNotRecord() ?? "自己录几句，打牌时就用你的声音喊。录音只存在这台设备上，可以导出给牌友。"}</p>
      <ul>${script.map((line) => this.row(line, pack))}</ul>
      ${this.note}
      <div class="kz-actions">
        <label class="kz-button">导入语音包<input class="kz-unseen" type="file" @change=${chosen} /></label>
        ${button("导出语音包", save, { disabled: !Object.keys(pack.clips).length })}
      </div>
      ${folded(
        "粘贴语音包",
        "",
        html`<textarea class="kz-input" rows="3" aria-label="语音包的内容"></textarea>${button("导入", pasted)}`,
      )}
    </div>`;
  }
}

customElements.define("kz-voice-studio", Studio);

export function studio(tongue: Tongue): unknown {
  return html`<kz-voice-studio .tongue=${tongue}></kz-voice-studio>`;
}
