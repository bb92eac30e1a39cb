/** The table's menu: bot speed, the rules in force, the evening's scores and the ways out. */
import { html, nothing, render } from "lit";
import * as v from "valibot";
import { button, choice, field } from "../../ui/controls";
import { pageUrl } from "../../ui/links";
import { openSheet } from "../../ui/sheet";
import { readStored, writePreference } from "../../ui/store";
import { type Evening, totals } from "./evening";
import { legend } from "./faces";
import { ledger } from "./settlement";

const SPEED_KEY = "speed:sandayi";
const SPEEDS = [
  { value: "slow", label: "慢", scale: 1.7 },
  { value: "normal", label: "适中", scale: 1 },
  { value: "fast", label: "快", scale: 0.45 },
  { value: "instant", label: "不等", scale: 0 },
];

function speed(): string {
  return readStored(SPEED_KEY, v.string()) ?? "normal";
}

/** What to multiply a bot's pause by. */
export function pauseScale(): number {
  const chosen = speed();
  return SPEEDS.find(({ value }) => value === chosen)?.scale ?? 1;
}

export interface Menu {
  names: readonly string[];
  evening: Evening;
  /** The rules in force, in words. */
  rules: string;
  quit: () => unknown;
}

export function openMenu({ names, evening, rules, quit }: Menu): void {
  const body = document.createElement("div");
  const rows = evening.hands.map((scores, index) => ({ title: `第 ${index + 1} 局`, scores }));
  const draw = (): void => {
    const setSpeed = (value: string): void => {
      writePreference(SPEED_KEY, value);
      draw();
    };
    render(
      html`<div class="kz-form sdy-menu">
        ${field("电脑出牌", choice("电脑出牌", SPEEDS, speed(), setSpeed))}
        <div class="kz-actions">
          <a class="kz-button" href=${pageUrl("sandayi/")}>去看规则</a>${button("重新开桌", quit)}
        </div>
        ${rows.length ? ledger(names, [{ title: "累计", scores: totals(evening) }, ...rows.reverse()]) : nothing}
        ${field("玩法", html`<p class="kz-note">${rules}</p>`)}
        ${field(
          "选牌",
          html`<p class="kz-note">点一下选中，横着划可以连选。用键盘：方向键移动，空格选牌，回车出牌。</p>
            ${legend()}`,
        )}
      </div>`,
      body,
    );
  };
  draw();
  void openSheet("牌桌", body);
}
