/** One exercise after another. The one on screen is in the address. */
import { html, nothing } from "lit";
import * as v from "valibot";
import { engine } from "../engine/engine";
import type { GameName } from "../engine/protocol";
import type { Titled } from "../engine/types/calls";
import type { Exercise, Option } from "../engine/types/learn";
import type { Host } from "../table/kit";
import { randomSeed } from "../ui/chance";
import { button, choice } from "../ui/controls";
import { type RulesChoice, rulesInUse, rulesSchema } from "../ui/house-rules";
import { presetPicker, type RulesDescription } from "../ui/rules-form";
import { copyLink } from "../ui/share";
import { linkTo, readFromUrl, writeToUrl } from "../ui/url-state";
import { problem, ruleLink, steps } from "../ui/verdict";
import type { Course } from "./course";
import { changeProgress, drawKind, noteAnswer, readProgress } from "./progress";
import { type Screen, setQuery, waiting } from "./stage";

const linkSchema = v.object({
  kind: v.string(),
  puzzle: v.record(v.string(), v.unknown()),
  rules: rulesSchema,
});
type Link = v.InferOutput<typeof linkSchema>;

type Part = Pick<Option, "text" | "cards" | "tiles">;

const ALL = "all";

export class Practice<G extends GameName> implements Screen {
  private posed?: { link: Link; exercise: Exercise };
  private picked = new Set<Option>();
  private correct?: boolean;
  private streak = 0;
  private trouble?: string;
  private run = 0;
  private busy = false;

  constructor(
    private readonly host: Host,
    private readonly course: Course<G>,
    private readonly kinds: Titled[],
    private readonly description: RulesDescription,
    private only: string,
  ) {
    if (!kinds.some(({ id }) => id === only)) this.only = ALL;
    const linked = readFromUrl("exercise", linkSchema);
    this.trouble = linked?.problem;
    if (!linked) this.next();
    else if (linked.value) void this.pose(linked.value);
  }

  stop(): void {
    this.run++;
  }

  private next(): void {
    const { game } = this.course;
    const among = this.kinds.map(({ id }) => id).filter((id) => [ALL, id].includes(this.only));
    const kind = drawKind(readProgress(game), among);
    void this.pose({ kind, rules: rulesInUse(game), seed: randomSeed() });
  }

  private async pose(
    asked: Link | { kind: string; rules: RulesChoice; seed: number },
  ): Promise<void> {
    const run = ++this.run;
    this.busy = true;
    this.host.requestUpdate();
    const reply = await engine.ask({ op: "learn.exercise", game: this.course.game, ...asked });
    if (run !== this.run) return;
    this.busy = false;
    this.picked.clear();
    this.correct = this.posed = undefined;
    this.trouble = reply.ok ? undefined : `这道题打不开：${reply.error.message}`;
    if (reply.ok) {
      const link = { kind: asked.kind, puzzle: reply.puzzle, rules: asked.rules };
      this.posed = { link, exercise: reply.exercise };
      writeToUrl("exercise", link);
    }
    await this.bringUp(".kz-question");
  }

  private async bringUp(selector: string): Promise<void> {
    this.host.requestUpdate();
    await this.host.updateComplete;
    const part = this.host.querySelector<HTMLElement>(selector);
    part?.focus({ preventScroll: true });
    part?.scrollIntoView({ block: "nearest" });
  }

  private answer(): void {
    if (!this.posed || this.correct !== undefined) return;
    const { link, exercise } = this.posed;
    const correct = exercise.options.every((option) => option.right === this.picked.has(option));
    this.correct = correct;
    this.streak = correct ? this.streak + 1 : 0;
    changeProgress(this.course.game, (progress) => noteAnswer(progress, link.kind, correct));
    void this.bringUp(".kz-marking");
  }

  private press(option: Option, several: boolean): void {
    if (this.correct !== undefined) return;
    if (!this.picked.delete(option)) this.picked.add(option);
    if (several) this.host.requestUpdate();
    else this.answer();
  }

  private part({ text, cards, tiles }: Part): unknown {
    const pieces = [...cards, ...tiles];
    return html`${text ? html`<span>${text}</span>` : nothing}${pieces.length ? this.course.pieces?.(pieces) : nothing}`;
  }

  private option(option: Option, several: boolean): unknown {
    const [marked, picked] = [this.correct !== undefined, this.picked.has(option)];
    const unpicked = several ? "漏了" : "答案";
    const verdict = option.right ? (picked ? "对" : unpicked) : picked ? "错" : "";
    const mark = marked ? verdict : "";
    const why = marked ? option.why : null;
    return html`<li>
      <button type="button" class="kz-option" aria-pressed=${picked} aria-disabled=${marked}
        data-mark=${mark ? (option.right ? "right" : "wrong") : nothing}
        @click=${() => this.press(option, several)}
      >${this.part(option)}${mark ? html`<b class="kz-mark">${mark}</b>` : nothing}</button>
      ${why ? html`<p class="kz-note">${why.text} ${ruleLink(this.course.game, why.rule)}</p>` : nothing}
    </li>`;
  }

  private sheet(link: Link, exercise: Exercise): unknown {
    const { game } = this.course;
    const { correct, streak } = this;
    const { question, rows, options, several } = exercise;
    const share = (): unknown => copyLink(linkTo(`${game}/learn/`, link, "exercise"));
    const marking = html`<div class="kz-marking" tabindex="-1" data-correct=${correct}>
      <h3>${correct ? "答对了" : "没答对"}<small>${correct ? (streak > 1 ? `连对 ${streak} 题` : "") : "这类题会多出几道"}</small></h3>
      ${exercise.steps.length ? steps(game, exercise.steps) : nothing}
    </div>`;
    const confirm = button("选好了", () => this.answer(), {
      primary: true,
      disabled: !this.picked.size,
    });
    return html`<h2 class="kz-question" tabindex="-1">${question}${several ? html`<small>可能不止一个</small>` : nothing}</h2>
      <dl class="kz-felt kz-position" data-game=${game}>
        ${rows.map((row) => html`<div ?data-long=${row.cards.length > 6 || row.tiles.join("").length > 6}><dt>${row.label}</dt><dd>${this.part(row)}</dd></div>`)}
      </dl>
      <ul class="kz-options" ?data-tiles=${options.some(({ tiles }) => tiles.length)}
        ?data-short=${options.every(({ text, cards }) => (text ? text.length < 8 && !cards.length : cards.length))}>
        ${options.map((option) => this.option(option, several))}
      </ul>
      ${correct === undefined ? nothing : marking}
      <div class="kz-actions kz-practice-foot">
        ${button("复制这道题", share)}
        ${correct !== undefined ? button("下一题", () => this.next(), { primary: true }) : several ? confirm : nothing}
      </div>
      ${this.course.fixedExercises ? nothing : presetPicker(game, this.description, link.rules, () => this.next())}`;
  }

  render(): unknown {
    const { posed, trouble } = this;
    const kinds = [{ id: ALL, title: "都练" }, ...this.kinds];
    const narrow = (only: string): void => {
      this.only = only;
      setQuery({ practice: only });
      this.next();
    };
    const failed = html`${problem(trouble)}${button("换一道题", () => this.next(), { primary: true })}`;
    return html`<div class="kz-form kz-practice" aria-busy=${this.busy}>
      ${choice(
        "练哪一类",
        kinds.map(({ id, title }) => ({ value: id, label: title })),
        this.only,
        narrow,
      )}
      ${posed ? this.sheet(posed.link, posed.exercise) : trouble ? failed : waiting("正在出题…")}
    </div>`;
  }
}
