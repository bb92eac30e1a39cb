/** Asks who is here: paste a list or give a head count, then check and correct what was read. */

import { html, isServer, nothing, render } from "lit";
import { live } from "lit/directives/live.js";
import { engine } from "../engine/engine";
import type { Answer, Question, Reading, Skipped } from "../engine/types/roster";
import { button } from "../ui/controls";
import { closeSheet, openSheet } from "../ui/sheet";
import { problem } from "../ui/verdict";
import { isAbout, leftOut, openQuestions, questionAbout } from "./doubts";
import { forgetRoster, rememberedRosters } from "./remembered";
import type { UnfinishedRoster } from "./unfinished";

const MAX_NAME = 32;
const MAX_NAMES = 100;

interface Row {
  name: string;
  id?: string;
  /** An answer to this replaces the row. */
  question?: Question;
}

export interface PickerOptions {
  names?: readonly string[];
  /** Who each of `names` is. An id stays with its row however the name is retyped. */
  ids?: readonly string[];
  /** Called after every change, so that a draft can be stored. */
  changed?: (names: string[]) => void;
  unfinished?: UnfinishedRoster;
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

function toldApart(rows: Row[]): Row[] {
  const names = distinct(rows.map((row) => row.name));
  return rows.map((row, index) => ({ ...row, name: row.name && (names[index] ?? row.name) }));
}

export class RosterPicker {
  private rows: Row[];
  private text = "";
  private skipped: Skipped[] = [];
  private questions: Question[] = [];
  private notes: string[] = [];
  private problem?: string;
  private reading?: Promise<void>;
  /** What 清空 removed, until the list is next changed. */
  private cleared?: { rows: Row[]; skipped: Skipped[]; questions: Question[] };

  constructor(
    private readonly redraw: () => void,
    private readonly options: PickerOptions = {},
  ) {
    const { names = [], ids, unfinished } = options;
    const kept = isServer ? undefined : unfinished?.read(names);
    this.text = kept?.text ?? "";
    this.skipped = kept?.skipped ?? [];
    this.questions = kept?.questions ?? [];
    this.rows = names.map((name, index) => ({
      name,
      id: ids?.[index],
      question: this.questions[kept?.asked[index] ?? -1],
    }));
  }

  /** No name is blank, and no two are alike. */
  get names(): string[] {
    return distinct(this.rows.map((row) => row.name.trim()).filter(Boolean));
  }

  /** One for each of `names`: undefined for a name added here. */
  get ids(): (string | undefined)[] {
    return this.rows.filter((row) => row.name.trim()).map((row) => row.id);
  }

  /** False if text was still in the box: it is read now, and the user should see the result first. */
  async settled(): Promise<boolean> {
    if (!this.text.trim() && !this.reading) return true;
    await this.read();
    return false;
  }

  /** The names have been put to use, so nothing more is kept. */
  done(): void {
    this.options.unfinished?.forget();
  }

  private keep(): void {
    const { text, skipped, questions } = this;
    const named = this.rows.filter((row) => row.name.trim());
    const asked = named.map(({ question }) => (question ? questions.indexOf(question) : -1));
    this.options.unfinished?.write(this.names, { text, skipped, questions, asked });
  }

  private set(rows: Row[]): void {
    this.rows = rows;
    this.cleared = undefined;
    this.keep();
    this.options.changed?.(this.names);
    this.redraw();
  }

  private read(text = this.text): Promise<void> {
    this.reading ??= engine.ask({ op: "roster.read", text }).then((reply) => {
      this.reading = undefined;
      this.problem = reply.ok ? undefined : reply.error.message;
      if (reply.ok && this.hasRoom(reply.names.length)) {
        if (this.text === text) this.text = "";
        this.take(reply);
      }
      this.redraw();
    });
    this.redraw();
    return this.reading;
  }

  private hasRoom(more: number): boolean {
    const fits = this.rows.length + more <= MAX_NAMES;
    this.problem = fits ? undefined : `名单最多 ${MAX_NAMES} 人。`;
    this.redraw();
    return fits;
  }

  private take({ names, skipped, questions, notes }: Reading): void {
    const again = new Set(names.filter((name) => this.rows.some((row) => row.name === name)));
    this.notes = [...notes, ...(again.size ? [`名单里已经有${[...again].join("、")}。`] : [])];
    // Adding to a list must not hide what was left out of it.
    const keep = this.rows.length > 0;
    this.skipped = [...(keep ? this.skipped : []), ...skipped];
    this.questions = [...(keep ? this.questions : []), ...questions];
    const rows = names.map((name, index) => ({ name, question: questionAbout(index, questions) }));
    this.set(toldApart([...this.rows, ...rows]));
  }

  private answer(question: Question, answer: Answer): void {
    const others = this.rows.filter((row) => row.question !== question);
    if (!this.hasRoom(others.length + answer.names.length - this.rows.length)) return;
    const at = this.rows.findIndex((row) => row.question === question);
    const { line, text } = question;
    this.questions = this.questions.filter((each) => each !== question);
    const listed = this.skipped.find((each) => isAbout(question, each));
    const names = question.answers.flatMap((each) => each.names).slice(0, 1);
    if (answer.names.length) this.skipped = this.skipped.filter((each) => each !== listed);
    else if (!listed) this.skipped = [...this.skipped, { line, text, why: "没算上", names }];
    const rows = answer.names.map((name) => ({ name }));
    this.set(toldApart(others.toSpliced(at < 0 ? others.length : at, 0, ...rows)));
  }

  private restore(line: Skipped): void {
    if (!this.hasRoom(line.names.length)) return;
    this.skipped = this.skipped.filter((each) => each !== line);
    this.set(toldApart([...this.rows, ...line.names.map((name) => ({ name }))]));
  }

  /** Retyping or removing a name answers any question about it. */
  private edit(index: number, name?: string): void {
    const row = this.rows[index];
    this.questions = this.questions.filter((each) => each !== row?.question);
    this.set(this.rows.toSpliced(index, 1, ...(name === undefined ? [] : [{ ...row, name }])));
  }

  private clear(): void {
    const { rows, skipped, questions } = this;
    this.questions = [];
    this.skipped = [];
    this.notes = [];
    this.set([]);
    this.cleared = { rows, skipped, questions };
  }

  private box(): unknown {
    const typed = (event: InputEvent): void => {
      this.text = (event.target as HTMLTextAreaElement).value;
      this.keep();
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
    const unclear = (): void => {
      if (!cleared) return;
      this.skipped = cleared.skipped;
      this.questions = cleared.questions;
      this.set(cleared.rows);
    };
    return html`${cleared ? button("撤销清空", unclear, { quiet: true }) : nothing}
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
                  ${button(html`<b>${roster.length} 人</b><span>${roster.join("、")}</span>`, () => this.set(roster.map((name) => ({ name }))))}
                  ${button("×", forget(roster), { quiet: true, name: `不再记住${roster[0]}等人的名单` })}
                </li>`,
              )}
            </ul>`
          : nothing
      }`;
  }

  private list(): unknown {
    const rename = (index: number) => (event: Event) =>
      this.edit(index, (event.target as HTMLInputElement).value);
    return html`<div class="kz-roster-head">
        <span role="status"><b>${this.names.length} 人</b>点名字可以改</span>
        ${button("清空", () => this.clear(), { quiet: true })}
      </div>
      <ol class="kz-roster-names">
        ${this.rows.map(
          (
            { name, question },
            index,
          ) => html`<li ?data-unsure=${this.questions.some((each) => each === question)}>
            <input aria-label="第 ${index + 1} 位" maxlength=${MAX_NAME} .value=${live(name)} @input=${rename(index)} />
            ${button("×", () => this.edit(index), { quiet: true, name: `删掉${name}` })}
          </li>`,
        )}
      </ol>
      ${this.notes.map((note) => html`<p class="kz-note">${note}</p>`)}`;
  }

  render(): unknown {
    const some = this.rows.length > 0;
    return html`<div class="kz-roster" aria-busy=${Boolean(this.reading)}>
      ${some ? this.list() : nothing}
      ${openQuestions(this.questions, (question, answer) => this.answer(question, answer))}
      ${this.box()}
      ${this.problem ? problem(this.problem) : nothing} 
      ${leftOut(this.skipped, this.questions, (line) => this.restore(line))}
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
