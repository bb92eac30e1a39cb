/** The player's own settings for a game's table, kept on the device, and their form. */
import { html, nothing } from "lit";
import * as v from "valibot";
import type { GameName } from "../engine/protocol";
import type { Options } from "../engine/types/table";
import { choice, field, toggle } from "../ui/controls";
import { findVoice, UNHEARD } from "../ui/speech";
import { readStored, writePreference } from "../ui/store";
import { studio } from "../voice/studio";
import type { Kit, Tongue } from "./kit";
import { VOLUMES } from "./sound";

const SECONDS = [0, 10, 20, 40];
const PACES = { slow: "慢", normal: "适中", fast: "快", instant: "不等" };
const paceSchema = v.picklist(["slow", "normal", "fast", "instant"]);

const common = {
  /** 1 to 5, or 0 for silence. */
  music: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(VOLUMES.length)),
  effects: v.boolean(),
  voice: v.boolean(),
  tongue: v.string(),
  seconds: v.picklist(SECONDS),
};
const currentSchema = v.object({ format: v.literal(2), ...common, pace: paceSchema });
export type Settings = v.InferOutput<typeof currentSchema>;
type Change = (changes: Partial<Settings>) => void;
type Voices = Pick<Kit<GameName>, "game" | "seconds" | "tongues">;

const storedSchema = v.union([
  currentSchema,
  v.pipe(
    v.object({ format: v.literal(1), ...common, brisk: v.boolean() }),
    v.transform(
      ({ brisk, ...old }): Settings => ({ ...old, format: 2, pace: brisk ? "fast" : "normal" }),
    ),
  ),
]);

export function usualSettings({ seconds = 0, tongues }: Voices): Settings {
  const tongue = tongues?.[0]?.name ?? "";
  return { format: 2, music: 0, effects: true, voice: true, tongue, seconds, pace: "normal" };
}

/** A game that had only a bot speed kept it under a key of its own. */
export function readSettings(kit: Voices): Settings {
  const stored = readStored(`settings:${kit.game}`, storedSchema);
  return (
    stored ?? {
      ...usualSettings(kit),
      pace: readStored(`speed:${kit.game}`, paceSchema) ?? "normal",
    }
  );
}

export function writeSettings({ game }: Voices, settings: Settings): void {
  writePreference(`settings:${game}`, settings);
}

export function optionsOf({ seconds, pace }: Settings): Options {
  return { seconds, pace };
}

export function tongueOf({ tongues }: Voices, { tongue }: Settings): Tongue | undefined {
  return tongues?.find(({ name }) => name === tongue);
}

export function clockField(
  { seconds }: Options,
  change: (to: { seconds: number }) => unknown,
): unknown {
  const options = SECONDS.map((value) => ({ value, label: value ? `${value} 秒` : "不限" }));
  return field(
    "思考时间",
    choice("思考时间", options, seconds, (next) => change({ seconds: next })),
  );
}

function voiceFields(kit: Voices, settings: Settings, change: Change): unknown {
  if (!settings.voice) return nothing;
  const tongue = tongueOf(kit, settings);
  const tongues = kit.tongues?.map(({ name, label }) => ({ value: name, label }));
  return html`${tongues ? choice("用语", tongues, settings.tongue, (next) => change({ tongue: next })) : nothing}
    <p class="kz-note">${findVoice(tongue?.tags) ? UNHEARD : `这台设备没有${tongue?.label ?? "中文"}语音，${tongue?.script ? "没录的" : ""}只显示文字。`}</p>
    ${tongue?.script ? studio(tongue) : nothing}`;
}

export function paceField(
  { pace }: Options,
  change: (to: Pick<Options, "pace">) => unknown,
  without?: Options["pace"],
): unknown {
  const paces = paceSchema.options
    .filter((value) => value !== without || value === pace)
    .map((value) => ({ value, label: PACES[value] }));
  return field(
    "电脑快慢",
    choice("电脑快慢", paces, pace, (next) => change({ pace: next })),
  );
}

export function settingsForm(kit: Voices, settings: Settings, change: Change): unknown {
  return html`${paceField(settings, change)} ${clockField(settings, change)}
    ${soundFields(kit, settings, change)}`;
}

export function soundFields(kit: Voices, settings: Settings, change: Change): unknown {
  const volumes = ["关", ...VOLUMES.map((_, at) => at + 1)].map((label, value) => ({
    value,
    label,
  }));
  const flag = (name: string, key: "effects" | "voice"): unknown =>
    field(
      name,
      toggle(name, settings[key], (on) => change({ [key]: on })),
      { inline: true },
    );
  return html`${field(
    "音乐",
    choice("音乐音量", volumes, settings.music, (music) => change({ music })),
  )}
    ${flag("音效", "effects")} ${flag("语音报牌", "voice")} ${voiceFields(kit, settings, change)}`;
}
