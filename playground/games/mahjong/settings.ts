/** The player's own settings, kept on the device, and their form. */
import { html, nothing } from "lit";
import * as v from "valibot";
import { choice, field, toggle } from "../../ui/controls";
import { findVoice } from "../../ui/speech";
import { readStored, writePreference } from "../../ui/store";
import { VOLUMES } from "./sound";
import { CALLS, TAIWANESE, type Tongue } from "./wording";

const KEY = "settings:mahjong";
const THINKING_SECONDS = [0, 10, 20, 40];
const TAIWANESE_TAGS = [/^nan\b/i, /^zh.min.nan/i];

const schema = v.object({
  format: v.literal(1),
  /** 1 to 5, or 0 for silence. */
  music: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(VOLUMES.length)),
  effects: v.boolean(),
  voice: v.boolean(),
  tongue: v.picklist(["mandarin", "taiwanese"]),
  /** Thinking time; 0 is no limit. */
  seconds: v.picklist(THINKING_SECONDS),
  brisk: v.boolean(),
});
export type Settings = v.InferOutput<typeof schema>;
type Change = (changes: Partial<Settings>) => void;

export const DEFAULT_SETTINGS: Settings = {
  format: 1,
  music: 0,
  effects: true,
  voice: true,
  tongue: "mandarin",
  seconds: 20,
  brisk: false,
};

export function readSettings(): Settings {
  return readStored(KEY, schema) ?? DEFAULT_SETTINGS;
}

export function writeSettings(settings: Settings): void {
  writePreference(KEY, settings);
}

export function voiceFor(tongue: Tongue): SpeechSynthesisVoice | undefined {
  return tongue === "taiwanese" ? findVoice(TAIWANESE_TAGS) : findVoice();
}

export function thinkingField({ seconds }: Settings, change: Change): unknown {
  const options = THINKING_SECONDS.map((value) => ({
    value,
    label: value ? `${value} 秒` : "不限",
  }));
  return field(
    "思考时间",
    choice("思考时间", options, seconds, (next) => change({ seconds: next })),
  );
}

function tongueNote({ tongue }: Settings): unknown {
  const silent = !voiceFor(tongue);
  if (tongue === "mandarin")
    return silent ? html`<p class="kz-note">这台设备没有国语语音，叫牌只显示文字。</p>` : nothing;
  const wording = (["chow", "pung", "kong", "win", "self_draw"] as const).map(
    (call) =>
      html`<li>${CALLS[call]}<b>${TAIWANESE[call][0]}</b><small lang="nan-Latn">${TAIWANESE[call][1]}</small></li>`,
  );
  return html`${silent ? html`<p class="kz-note">这台设备没有台语语音，叫牌只显示台语的说法：</p>` : nothing}
    <ul class="mj-wording">${wording}</ul>`;
}

export function settingsForm(settings: Settings, change: Change): unknown {
  const volumes = ["关", ...VOLUMES.map((_, at) => at + 1)].map((label, value) => ({
    value,
    label,
  }));
  const tongues = [
    { value: "mandarin", label: "国语" },
    { value: "taiwanese", label: "台语" },
  ] as const;
  const flag = (name: string, key: "effects" | "voice" | "brisk"): unknown =>
    field(
      name,
      toggle(name, settings[key], (on) => change({ [key]: on })),
      { inline: true },
    );
  return html`${field(
    "音乐",
    choice("音乐音量", volumes, settings.music, (music) => change({ music })),
  )}
    ${flag("音效", "effects")} ${flag("语音叫牌", "voice")}
    ${choice("叫牌用语", tongues, settings.tongue, (tongue) => change({ tongue }))}
    ${tongueNote(settings)} ${thinkingField(settings, change)} ${flag("加快节奏", "brisk")}
    <p class="kz-note mj-keys-note">键盘：← → 选牌，Enter 打出；C 吃，P 碰，G 杠，H 胡，X 过。</p>`;
}
