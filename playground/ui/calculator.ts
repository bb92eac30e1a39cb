/** A form that the engine judges as it is filled in: a calculator, a lab or a live example. */
import { html, noChange, nothing } from "lit";
import type * as v from "valibot";
import { engine } from "../engine/engine";
import {
  type Ask,
  type GameName,
  granted,
  type Op,
  type Outcome,
  type Reply,
  type Request,
} from "../engine/protocol";
import { Answer, questionOf } from "./answer";
import { button } from "./controls";
import { activeHouseRules, presetRules, type RulesChoice, rulesInUse } from "./house-rules";
import { describeRules, type RulesDescription, sameRules } from "./rules-form";
import { readFromUrl, writeToUrl } from "./url-state";
import { problem, refusal } from "./verdict";
import { Widget } from "./widget";

export interface CalculatorProps<Input, O extends Op> {
  input: Input;
  /** Its key in the URL, unique on its page. A page's main calculator is "hand", the default. */
  name?: string;
  /** Makes it an example in the text, with this caption. */
  example?: string;
  /** An example of a refusal. Any other refusal at build time stops the build. */
  refused?: boolean;
  outcome?: Outcome<Reply<O>>;
  /** By preset, where that changes the outcome: a rules page follows one without Python. */
  underPresets?: Record<string, Outcome<Reply<O>>>;
  description: RulesDescription;
}

export abstract class Calculator<
  Input extends object,
  O extends Op,
  Extra extends object = object,
> extends Widget<CalculatorProps<Input, O> & Extra> {
  protected abstract readonly game: GameName;
  /** The shape of an input, for reading a link. Whether it makes sense is the engine's to say. */
  protected abstract readonly schema: v.GenericSchema<unknown, Input>;

  protected input = {} as Input;
  /** `input` as it was before the reader changed anything. */
  private untouched = this.input;
  private linkProblem?: string;
  /** The result's height when it was last drawn, kept while it is blank so that nothing jumps. */
  private heldHeight = 0;
  private readonly redraw = (): void => this.requestUpdate();
  private readonly answer = new Answer<O>(this.redraw);

  protected get outcome(): Outcome<Reply<O>> | undefined {
    return this.answer.outcome;
  }

  /** Undefined while there is too little to judge. */
  protected abstract request(input: Input): Request<O> | undefined;
  protected abstract form(): unknown;
  protected abstract verdict(reply: Reply<O>): unknown;

  /** The result in a line, which stays in sight at the foot of a long form. */
  protected headline(_reply: Reply<O>): unknown {
    return nothing;
  }

  /** What to show while `request` is undefined. */
  protected prompt(): unknown {
    return nothing;
  }

  /** For an input with no `rules`: the first one as the table's own rules would have it. */
  protected underHouseRules(_rules: RulesChoice): Input {
    return this.input;
  }

  private under(rules: RulesChoice, input = this.props.input): Input {
    return "rules" in input ? { ...input, rules } : input;
  }

  override async bake(ask: Ask): Promise<Partial<CalculatorProps<Input, O> & Extra>> {
    const request = this.request(this.props.input);
    const outcome = request && (await ask<O>(request));
    if (outcome && !this.props.refused) granted(outcome);
    if (outcome?.ok && this.props.refused) throw new Error(`${this.name} was not refused`);
    const description = await describeRules(ask, this.game);
    const underPresets: Record<string, Outcome<Reply<O>>> = {};
    for (const { name } of description.presets) {
      const varied = this.request(this.under(presetRules(name)));
      const other = varied && (await ask<O>(varied));
      if (other && JSON.stringify(other) !== JSON.stringify(outcome)) underPresets[name] = other;
    }
    return { ...this.props, outcome, underPresets, description };
  }

  override begin(): void {
    this.input = this.untouched = this.props.input;
    this.answer.know(this.request(this.input), this.props.outcome);
  }

  protected override wake(): void {
    const linked = readFromUrl(this.name, this.schema);
    const house = this.props.example ? undefined : activeHouseRules(this.game);
    this.linkProblem = linked?.problem;
    this.untouched = this.under(rulesInUse(this.game), house && this.underHouseRules(house.rules));
    this.input = linked?.value ?? this.untouched;
    if (linked?.value) engine.start();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    engine.addEventListener("change", this.redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    engine.removeEventListener("change", this.redraw);
  }

  /** A link's own rules, and switches set by hand, stay as they are. */
  protected override rulesChosen(rules: RulesChoice, before: RulesChoice): void {
    const { input, untouched } = this;
    const held = (input as { rules?: RulesChoice }).rules;
    this.untouched = this.under(rules, untouched);
    if (input === untouched) this.input = this.untouched;
    else if (held && sameRules(this.props.description, held, before))
      this.change(this.under(rules, input));
  }

  private baked(request: Request<O> | undefined): Outcome<Reply<O>> | undefined {
    const { description, outcome, underPresets } = this.props;
    const preset = ["", ...description.presets.map(({ name }) => name)].find(
      (name) => questionOf(this.request(this.under(presetRules(name)))) === questionOf(request),
    );
    return preset === undefined ? undefined : (underPresets?.[preset] ?? outcome);
  }

  protected override willUpdate(): void {
    const request = this.request(this.input);
    const baked = this.baked(request);
    // A rules page fetches Python only for what was not worked out at build time.
    if (request && !baked) engine.start();
    if (baked) this.answer.know(request, baked);
    else this.answer.follow(request);
    if (!this.hasUpdated && this.answer.waiting) this.answer.withdraw();
    const blank = this.answer.waiting && !this.answer.lingering;
    if (!blank) this.heldHeight = 0;
    else this.heldHeight ||= this.querySelector(".kz-result")?.clientHeight ?? 0;
  }

  protected override firstUpdated(): void {
    const result = this.querySelector(".kz-result");
    const watcher = new IntersectionObserver(
      (entries) => this.toggleAttribute("data-result-in-sight", entries.at(-1)?.isIntersecting),
      { rootMargin: "100000px 0px -46px" },
    );
    if (result) watcher.observe(result);
  }

  protected get name(): string {
    return this.props.name ?? "hand";
  }

  protected readonly change = (changes: Partial<Input>): void => {
    this.input = { ...this.input, ...changes };
    this.linkProblem = undefined;
    writeToUrl(this.name, this.input);
    engine.start();
    this.requestUpdate();
  };

  private restore(): void {
    this.change(this.untouched);
    this.input = this.untouched;
    writeToUrl(this.name, undefined);
  }

  private askAgain(): void {
    this.answer.withdraw();
    this.requestUpdate();
  }

  private get pendingWords(): string {
    return engine.state.name === "failed" ? "规则引擎没加载好，还没算。" : "正在算…";
  }

  private result(): unknown {
    const { outcome } = this;
    if (outcome?.ok) return this.verdict(outcome);
    if (outcome) {
      const retry = outcome.error.stopped ? button("重试", () => this.askAgain()) : nothing;
      return html`${refusal(this.game, outcome.error)}${retry}`;
    }
    if (!this.answer.waiting) return this.prompt();
    return html`<p class="kz-note kz-pending">${this.pendingWords}</p>`;
  }

  private line(): unknown {
    const { outcome } = this;
    if (outcome && !outcome.ok) return outcome.error.message;
    if (this.props.example) return nothing;
    if (outcome) return this.headline(outcome);
    return this.answer.waiting ? this.pendingWords : nothing;
  }

  private foot(): unknown {
    const line = this.line();
    if (line === nothing) return nothing;
    return html`<div class="kz-headline-hook" aria-hidden="true">
      <div class="kz-headline" ?data-refused=${this.outcome?.ok === false}>${line}</div>
    </div>`;
  }

  override render(): unknown {
    const { example } = this.props;
    const changed = this.input !== this.untouched;
    // A lingering answer is left as it was drawn, never mixed with the new input.
    const { waiting, lingering } = this.answer;
    const held = this.heldHeight ? `min-height:${this.heldHeight}px` : nothing;
    return html`<div class=${example ? "kz-example" : "kz-calculator"} ?data-waiting=${waiting}>
      ${
        example
          ? html`<div class="kz-caption">
              <span><b>例</b>${example}</span>
              ${changed ? button("还原", () => this.restore(), { quiet: true }) : html`<small>点一点，改改看</small>`}
            </div>`
          : nothing
      }
      <div class="kz-form">
        ${this.linkProblem ? problem(this.linkProblem) : nothing} ${this.form()} ${lingering ? noChange : this.foot()}
      </div>
      <div class="kz-result" aria-live="polite" aria-busy=${waiting} style=${held}>${lingering ? noChange : this.result()}</div>
    </div>`;
  }
}
