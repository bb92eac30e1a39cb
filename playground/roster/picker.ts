/** Asks who is here: paste a list or give a head count, then check and correct what was read. */
import { html, isServer, nothing, render } from "lit";
import { live } from "lit/directives/live.js";
import { engine } from "../engine/engine";
import { button } from "../shared/controls";
import { closeSheet, openSheet } from "../shared/sheet";
import { problem } from "../shared/verdict";
import { forgetRoster, rememberedRosters } from "./remembered";

const MAX_NAME = 32;
const MAX_NAMES = 100;

interface Skipped {
  text: string;
  why: string;
}

interface Reading {
  names: string[];
  skipped: Skipped[];
  notes: string[];
}

export interface PickerOptions {
  names?: readonly string[];
  /** Who each of `names` is. An id stays with its row however the name is retyped. */
  ids?: readonly string[];
  /** Called after every change, so that a draft can be stored. */
  changed?: (names: string[]) => void;
  /** Head counts to offer as one tap each. */
  counts?: readonly number[];
}

/** Tells apart people with one name: 小明, 小明②. */
export function distinct(names: readonly string[]): string[] {
  const taken = new Set(names);
  const seen = new Set<string>();
  return names.map((name) => {
    let unique = name;
    for (let n = 2; seen.has(name) && taken.has(unique); n++) {
      unique = name + (n <= 20 ? String.fromCharCode(0x245f + n) : `(${n})`);
    }
    seen.add(name);
    taken.add(unique);
    return unique;
  });
}

export class RosterPicker {
  private rows: string[];
  private rowIds: readonly string[];
  private text = "";
  private skipped: Skipped[] = [];
  private notes: string[] = [];
  private problem?: string;
  private reading?: Promise<void>;
  /** What 清空 removed, until the list is next changed. */
  private cleared?: string[];

  constructor(
    private readonly redraw: () => void,
    private readonly options: PickerOptions = {},
  ) {
    this.rows = [...(options.names ?? [])];
    this.rowIds = options.ids ?? [];
  }

  /** No name is blank, and no two are alike. */
  get names(): string[] {
    return distinct(this.rows.map((row) => row.trim()).filter(Boolean));
  }

  /** One for each of `names`: undefined for a name added here. */
  get ids(): (string | undefined)[] {
    return this.rows.flatMap((row, index) => (row.trim() ? [this.rowIds[index]] : []));
  }

  /** False if text was still in the box: it is read now, and the user should see the result first. */
  async settled(): Promise<boolean> {
    if (!this.text.trim() && !this.reading) return true;
    await this.read();
    return false;
  }

  private set(rows: string[], ids = this.rowIds): void {
    this.rows = rows;
    this.rowIds = ids.slice(0, rows.length);
    this.cleared = undefined;
    this.options.changed?.(this.names);
    this.redraw();
  }

  private read(text = this.text): Promise<void> {
    this.reading ??= engine.ask<Reading>({ op: "roster.read", text }).then((reply) => {
      this.reading = undefined;
      this.problem = reply.ok ? undefined : reply.error.message;
      if (reply.ok && this.rows.length + reply.names.length > MAX_NAMES) {
        this.problem = `名单最多 ${MAX_NAMES} 人。`;
      } else if (reply.ok) {
        if (this.text === text) this.text = "";
        this.skipped = reply.skipped;
        const again = new Set(reply.names.filter((name) => this.rows.includes(name)));
        this.notes = [
          ...reply.notes,
          ...(again.size ? [`名单里已经有${[...again].join("、")}。`] : []),
        ];
        this.set(distinct([...this.rows, ...reply.names]));
      }
      this.redraw();
    });
    this.redraw();
    return this.reading;
  }

  private clear(): void {
    const { rows } = this;
    this.skipped = [];
    this.notes = [];
    this.set([]);
    this.cleared = rows;
  }

  private box(): unknown {
    const typed = (event: InputEvent): void => {
      this.text = (event.target as HTMLTextAreaElement).value;
      if (event.inputType === "insertFromPaste") void this.read();
    };
    const some = this.rows.length > 0;
    return html`<div class="kz-roster-box" ?data-more=${some}>
      <textarea
        class="kz-input"
        rows=${some ? 1 : 4}
        aria-label=${some ? "再加几位" : "名单"}
        placeholder=${some ? "再加几位" : "粘贴群里的接龙，或输入名字，用逗号、空格或换行隔开。只写人数也行。"}
        .value=${isServer ? nothing : live(this.text)}
        @input=${typed}
      ></textarea>
      ${button(this.reading ? "正在读…" : some ? "加入" : "读名单", () => this.read())}
    </div>`;
  }

  private shortcuts(): unknown {
    const { counts = [] } = this.options;
    const rosters = isServer ? [] : rememberedRosters();
    const forget = (roster: string[]) => (): void => {
      forgetRoster(roster);
      this.redraw();
    };
    const { cleared } = this;
    return html`${cleared ? button("撤销清空", () => this.set(cleared), { quiet: true }) : nothing}
      ${
        counts.length
          ? html`<div class="kz-roster-counts" role="group" aria-label="只报人数">
              <span>只报人数</span>
              ${counts.map((count) => button(count, () => this.read(`${count}`), { name: `${count} 人` }))}
            </div>`
          : nothing
      }
      ${
        rosters.length
          ? html`<ul class="kz-roster-saved" aria-label="用过的名单">
              ${rosters.map(
                (roster) => html`<li>
                  ${button(html`<b>${roster.length} 人</b><span>${roster.join("、")}</span>`, () => this.set(roster))}
                  ${button("×", forget(roster), { quiet: true, name: `不再记住${roster[0]}等人的名单` })}
                </li>`,
              )}
            </ul>`
          : nothing
      }`;
  }

  private list(): unknown {
    const rename = (index: number) => (event: Event) =>
      this.set(this.rows.with(index, (event.target as HTMLInputElement).value));
    const remove = (index: number) => () =>
      this.set(this.rows.toSpliced(index, 1), this.rowIds.toSpliced(index, 1));
    return html`<div class="kz-roster-head">
        <span role="status"><b>${this.names.length} 人</b>点名字可以改</span>
        ${button("清空", () => this.clear(), { quiet: true })}
      </div>
      <ol class="kz-roster-names">
        ${this.rows.map(
          (name, index) => html`<li>
            <input aria-label="第 ${index + 1} 位" maxlength=${MAX_NAME} .value=${live(name)} @input=${rename(index)} />
            ${button("×", remove(index), { quiet: true, name: `删掉${name}` })}
          </li>`,
        )}
      </ol>
      ${this.notes.map((note) => html`<p class="kz-note">${note}</p>`)}`;
  }

  private leftOut(): unknown {
    if (!this.skipped.length) return nothing;
    const restore = (line: Skipped) => () => {
      this.skipped = this.skipped.filter((each) => each !== line);
      this.set([...this.rows, [...line.text.replace(/\s+/g, " ")].slice(0, MAX_NAME).join("")]);
    };
    return html`<div class="kz-roster-skipped">
      <p>这些没算作名字</p>
      <ul>
        ${this.skipped.map(
          (line) => html`<li>
            <span>${line.text}</span><small>${line.why}</small>
            ${button("加回", restore(line), { quiet: true, name: `加回${line.text}` })}
          </li>`,
        )}
      </ul>
    </div>`;
  }

  render(): unknown {
    const some = this.rows.length > 0;
    return html`<div class="kz-roster" aria-busy=${Boolean(this.reading)}>
      ${some ? this.list() : nothing} ${this.box()}
      ${this.problem ? problem(this.problem) : nothing} ${this.leftOut()}
      ${some ? nothing : this.shortcuts()}
    </div>`;
  }
}

/** The picker in a sheet. Undefined if it is closed without 好了. */
export async function pickRoster(
  title: string,
  names: readonly string[] = [],
): Promise<string[] | undefined> {
  let picked: string[] | undefined;
  const body = document.createElement("div");
  const done = async (): Promise<void> => {
    if (!(await picker.settled())) return;
    picked = picker.names;
    closeSheet();
  };
  const draw = (): void => {
    const actions = html`<div class="kz-actions">${button("好了", done, { primary: true })}</div>`;
    render([picker.render(), actions], body);
  };
  const picker = new RosterPicker(draw, { names });
  draw();
  await openSheet(title, body);
  return picked;
}
