/** The form for a game's house rules, drawn from the engine's description of them. */

import { html, nothing } from "lit";
import { type Ask, type GameName, granted } from "../engine/protocol";
import type {
  PresetDescription as Preset,
  RulesDescription,
  SwitchDescription as Switch,
} from "../engine/types/core";
import { chip, choice, field, folded, stepper, type Typed, toggle } from "./controls";
import { changeShelf, presetRules, type RulesChoice, readShelf, rulesInUse } from "./house-rules";
import { type Numbers, namedRows } from "./named-rows";
import { ruleLink } from "./verdict";

export type { RulesDescription };

/** A preset, or saved house rules. */
interface StartingPoint extends Preset {
  own: boolean;
}

export async function describeRules(ask: Ask, game: GameName): Promise<RulesDescription> {
  const { defaults, switches, presets } = granted(await ask({ op: "rules.describe", game }));
  return { defaults, switches, presets };
}

/** Every switch's value, for drawing. The engine resolves the same choice for itself. */
export function spelledOut(description: RulesDescription, rules: RulesChoice): RulesChoice {
  const { preset, ...switches } = rules;
  const base = description.presets.find((each) => each.name === preset)?.rules;
  const all = { ...description.defaults, ...base, ...switches };
  for (const { name, kind } of description.switches) {
    if (kind === "table")
      all[name] = { ...(description.defaults[name] as Numbers), ...(all[name] as Numbers) };
  }
  return all;
}

export function changedSwitches(
  description: RulesDescription,
  rules: RulesChoice,
  from: RulesChoice,
): Switch[] {
  const [now, then] = [spelledOut(description, rules), spelledOut(description, from)];
  return description.switches.filter(
    ({ name }) => JSON.stringify(now[name]) !== JSON.stringify(then[name]),
  );
}

export function sameRules(
  description: RulesDescription,
  one: RulesChoice,
  other: RulesChoice,
): boolean {
  return !changedSwitches(description, one, other).length;
}

function startingPoints(game: GameName, { presets }: RulesDescription): StartingPoint[] {
  const offered = presets.length ? presets : [{ name: "", label: "标准", help: "" }];
  return [
    ...offered.map((preset) => ({ ...preset, rules: presetRules(preset.name), own: false })),
    ...readShelf(game).saved.map((house) => ({
      ...house,
      label: house.name,
      help: "本桌家规。",
      own: true,
    })),
  ];
}

/** Of several that say the same, the house rules in use go first. */
export function matching(
  game: GameName,
  description: RulesDescription,
  rules: RulesChoice,
): StartingPoint | undefined {
  const { active } = readShelf(game);
  const alike = startingPoints(game, description).filter((each) =>
    sameRules(description, rules, each.rules),
  );
  return alike.find(({ own, name }) => own && name === active) ?? alike[0];
}

/** The preset's or house rules' name, or 自定义. */
export function rulesName(
  game: GameName,
  description: RulesDescription,
  rules: RulesChoice,
): string {
  return matching(game, description, rules)?.label ?? "自定义";
}

export function changedRows(table: unknown, standard: unknown): [string, Numbers[string]][] {
  return Object.entries((table ?? {}) as Numbers).filter(
    ([key, number]) => number !== (standard as Numbers | undefined)?.[key],
  );
}

/** A switch's value in words. A table gives only the rows that differ from `standard`. */
export function valueInWords(spec: Switch, value: unknown, standard?: unknown): string {
  if (spec.kind === "flag") return value ? "开" : "关";
  if (spec.kind === "number") return String(value).trim() || "没填";
  const labelOf = (key: unknown): string =>
    spec.choices.find((each) => each.value === key)?.label ?? String(key);
  if (spec.kind === "choice") return labelOf(value);
  const rows = changedRows(value, standard);
  const none = spec.kind === "table" ? "照标准" : "没有";
  return rows.map(([key, number]) => `${labelOf(key)} ${number}`).join("、") || none;
}

function holds(condition: Switch["only_with"] | undefined, all: RulesChoice): boolean {
  return Object.entries(condition ?? {}).every(([name, values]) =>
    values.some((value) => value === all[name]),
  );
}

/** The rows of a table that count under these rules, which have every switch spelled out. */
export function rowsInEffect(spec: Switch, all: RulesChoice): Switch["choices"] {
  return spec.choices.filter(({ value }) => holds(spec.rows_only_with[String(value)], all));
}

function switchField(
  game: GameName,
  spec: Switch,
  all: RulesChoice,
  change: (value: unknown) => void,
): unknown {
  const value = all[spec.name];
  const help = html`${spec.help} ${ruleLink(game, spec.rule)}`;
  const numbers = (value ?? {}) as Numbers;
  switch (spec.kind) {
    case "flag":
      return field(spec.label, toggle(spec.label, value === true, change), { help, inline: true });
    case "choice":
      return field(spec.label, choice(spec.label, spec.choices, value, change), { help });
    case "number":
      return field(spec.label, stepper(spec.label, value as Typed, change, spec), {
        help,
        inline: true,
      });
    case "named":
      return field(spec.label, namedRows(spec, numbers, change), { help });
    case "table": {
      const rows = rowsInEffect(spec, all).map(({ value: key, label }) => {
        const set = (next: Typed): void => change({ ...numbers, [String(key)]: next });
        return field(label, stepper(label, numbers[String(key)] ?? 0, set, spec), { inline: true });
      });
      return folded(spec.label, "", html`<p class="kz-note">${help}</p>${rows}`);
    }
  }
}

/** The presets and the saved house rules, with what the marked one changes. */
export function startingPointPicker(
  game: GameName,
  description: RulesDescription,
  rules: RulesChoice,
  pick: (point: StartingPoint) => void,
  remark = "",
): unknown {
  const presets = startingPoints(game, description);
  const chosen = matching(game, description, rules);
  if (presets.length === 1 && chosen) return nothing;
  const all = spelledOut(description, rules);
  // A preset's own help already says what it changes.
  const explained = chosen && !chosen.own;
  const changes = (explained ? [] : changedSwitches(description, rules, {})).map(
    (spec) =>
      `${spec.label}：${valueInWords(spec, all[spec.name], description.defaults[spec.name])}`,
  );
  return html`<div class="kz-field">
    <div class="kz-chips" role="group" aria-label="玩法">
      ${presets.map((preset) => chip(preset.label, preset.name === chosen?.name && preset.own === chosen.own, () => pick(preset)))}
    </div>
    <p class="kz-note">
      ${chosen?.help} ${changes.length ? `和“${presets[0]?.label}”不同的有：${changes.join("；")}。` : nothing}
      ${remark}
    </p>
  </div>`;
}

/** Picking here chooses the rules in use, for every page of the game. */
export function presetPicker(
  game: GameName,
  description: RulesDescription,
  rules: RulesChoice,
  change?: (rules: RulesChoice) => void,
): unknown {
  const pick = ({ own, name, rules: picked }: StartingPoint): void => {
    changeShelf(game, () => (own ? { active: name } : { active: null, preset: name || undefined }));
    change?.(picked);
  };
  const inUse = rulesInUse(game);
  const remark = sameRules(description, rules, inUse)
    ? ""
    : `只有这里这样算，别处仍按“${rulesName(game, description, inUse)}”。`;
  return startingPointPicker(game, description, rules, pick, remark);
}

export function switchFields(
  game: GameName,
  description: RulesDescription,
  rules: RulesChoice,
  change: (rules: RulesChoice) => void,
): unknown {
  const all = spelledOut(description, rules);
  const inEffect = description.switches.filter(({ only_with }) => holds(only_with, all));
  return inEffect.map((spec) =>
    switchField(game, spec, all, (value) => change({ ...all, [spec.name]: value })),
  );
}

/** The presets in sight, and every switch folded away under them. */
export function rulesForm(
  game: GameName,
  description: RulesDescription,
  rules: RulesChoice,
  change: (rules: RulesChoice) => void,
): unknown {
  return html`${presetPicker(game, description, rules, change)}
    ${folded("细则", rulesName(game, description, rules), switchFields(game, description, rules, change))}`;
}
