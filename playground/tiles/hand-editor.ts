/** Entering a hand by tapping. It counts places and copies; what wins is the engine's to say. */

import { html, nothing } from "lit";
import * as v from "valibot";
import { button, choice } from "../ui/controls";
import type { RulesChoice } from "../ui/house-rules";
import { remember } from "./remember";
import { KINDS, sorted, tile, tileName, tileRow, without } from "./tiles";
import { fullSize, type Variant } from "./variant";

export const tilesSchema = v.pipe(v.string(), v.regex(new RegExp(`^[${KINDS.join("")}]{0,56}$`)));
const setsSchema = v.optional(v.pipe(v.array(tilesSchema), v.maxLength(2)), []);
export const handEntries = { hand: tilesSchema, melds: setsSchema, concealed_kongs: setsSchema };

export interface HandInput {
  hand: string;
  melds: string[];
  concealed_kongs: string[];
  /** Only where the editor should take the tiles already seen. */
  seen?: string;
}

export interface EditorLook {
  variant: Variant;
  /** They say which sets can lie open. */
  rules: RulesChoice;
  /** How many tiles fill the hand, a kong counting as three. */
  size?: number;
  /** For an example: no sets to add, and no keys until the hand is touched. */
  brief?: boolean;
  /** Clears whatever else belongs to the hand, when 清空 has cleared its tiles. */
  clearRest?(): void;
}

type Limits = { variant: Variant; size: number };
type Change = (changes: Partial<HandInput>) => void;

export const EMPTY_HAND: HandInput = { hand: "", melds: [], concealed_kongs: [] };
const KONG = 4;
const RUNS = ["將士象", "車馬包", "帥仕相", "俥傌炮"];
const TARGETS = {
  hand: "手牌",
  chow: "吃",
  pung: "碰",
  kong: "明杠",
  concealed: "暗杠",
  seen: "已见",
};
type Target = keyof typeof TARGETS;

function setsOf(input: HandInput): string[] {
  return [...input.melds, ...input.concealed_kongs];
}

/** How many more tiles the hand has room for. */
export function room(input: HandInput, size: number): number {
  return size - input.hand.length - 3 * setsOf(input).length;
}

function copies(input: HandInput, face: string): number {
  return [input.hand, ...setsOf(input), input.seen ?? ""].join("").split(face).length - 1;
}

/** The hand with these tiles added, or undefined if they do not fit. */
function adding(
  input: HandInput,
  target: Target,
  tiles: string,
  { variant, size }: Limits,
): HandInput | undefined {
  const fits = (next: HandInput): boolean =>
    room(next, size) >= 0 && [...tiles].every((face) => copies(next, face) <= variant.copies(face));
  if (target === "hand" || target === "seen") {
    return [{ ...input, [target]: sorted((input[target] ?? "") + tiles) }].find(fits);
  }
  const key = target === "concealed" ? "concealed_kongs" : "melds";
  const declared = { ...input, [key]: [...input[key], tiles] };
  // Someone who tapped in all the tiles first is now saying which of them lay open.
  return [declared, { ...declared, hand: without(input.hand, tiles) }].find(fits);
}

function loose(tiles: string, name: string, change: (tiles: string) => void): unknown {
  return [...tiles].map(
    (face) => html`<button
      type="button"
      class="mj-press"
      aria-label="${name}${tileName(face)}"
      @click=${() => change(without(tiles, face))}
    >${tile(face)}</button>`,
  );
}

function declaredSets(input: HandInput, key: "melds" | "concealed_kongs", change: Change): unknown {
  return input[key].map((tiles, index) => {
    const open = tiles.length === KONG ? "明杠" : tiles[0] === tiles[1] ? "碰" : "吃";
    const kind = key === "melds" ? open : "暗杠";
    return html`<button
      type="button"
      class="mj-press mj-declared"
      @click=${() => change({ [key]: input[key].filter((_, at) => at !== index) })}
    ><span class="kz-unseen">拿掉</span>${tileRow(tiles)}<small>${kind}</small></button>`;
  });
}

function keys(input: HandInput, target: Target, limits: Limits, add: Change): unknown {
  const count = { hand: 1, seen: 1, chow: 1, pung: 3, kong: KONG, concealed: KONG }[target];
  const key = (faces: string): unknown => {
    const next = adding(input, target, faces.repeat(count), limits);
    const used = faces.length === 1 ? copies(input, faces) : 0;
    return html`<button
      type="button"
      class="mj-press"
      aria-disabled=${!next}
      data-used=${used || nothing}
      @click=${() => next && add(next)}
    >${tileRow(faces)}</button>`;
  };
  const offered = target === "chow" ? RUNS : KINDS.filter((x) => limits.variant.copies(x) >= count);
  return html`<div class="mj-keys" data-repeat=${target} ?data-runs=${offered.length < KINDS.length} role="group" aria-label="加到${TARGETS[target]}">
    ${offered.map(key)}
  </div>`;
}

function guidance(input: HandInput, target: Target, { variant, size }: Limits): string {
  if (target === "seen") return "点海底和别家亮出的牌。";
  if (target !== "hand") {
    return setsOf(input).length < variant.sets
      ? `点${TARGETS[target]}的是哪${target === "chow" ? "一组" : "种牌"}。`
      : "不能再亮一组了。";
  }
  return room(input, size) > 0
    ? "点下面的牌加入，点上面的牌拿掉。"
    : "牌齐了。点上面的牌可以拿掉。";
}

function tray(input: HandInput, size: number, change: Change): unknown {
  const gaps = Array.from(
    { length: Math.max(0, room(input, size)) },
    () => html`<i class="mj-gap"></i>`,
  );
  return html`<div class="mj-tray" role="group" aria-label="手牌">
      ${loose(input.hand, "拿掉", (hand) => change({ hand }))}${gaps}
      ${declaredSets(input, "melds", change)}${declaredSets(input, "concealed_kongs", change)}
    </div>
    ${
      input.seen
        ? html`<div class="mj-seen" role="group" aria-label="已见的牌">
            <small>已见</small>${loose(input.seen, "拿掉已见的", (seen) => change({ seen }))}
          </div>`
        : nothing
    }`;
}

export function handEditor(input: HandInput, change: Change, look: EditorLook): unknown {
  const { variant, size = fullSize(variant), brief } = look;
  const limits = { variant, size };
  const offered = ["hand", ...variant.melds(look.rules), input.seen === undefined ? "" : "seen"];
  const targets = Object.entries(TARGETS)
    .filter(([value]) => offered.includes(value))
    .map(([value, label]) => ({ value, label }));
  return html`<div class="mj-editor">${remember((chosen, choose) => {
    const target = (chosen && offered.includes(chosen) ? chosen : "hand") as Target;
    const edit: Change = (changes) => {
      choose(target === "seen" ? target : "hand");
      change(changes);
    };
    if (brief) {
      const open = chosen || room(input, size) > 0;
      return html`${tray(input, size, edit)}${open ? keys(input, "hand", limits, edit) : nothing}`;
    }
    const clear = (): void => {
      choose("hand");
      change(input.seen ? { ...EMPTY_HAND, seen: "" } : EMPTY_HAND);
      look.clearRest?.();
    };
    return html`${tray(input, size, edit)}
      <div class="mj-guidance"><small>${guidance(input, target, limits)}</small>${button("清空", clear, { quiet: true })}</div>
      ${targets.length > 1 ? choice("要加什么", targets, target, choose) : nothing} ${keys(input, target, limits, edit)}`;
  })}</div>`;
}
