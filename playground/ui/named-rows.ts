/** A number for each of the user's own names. A name counts as soon as it is typed. */
import { html } from "lit";
import { Directive, directive } from "lit/directive.js";
import { live } from "lit/directives/live.js";
import { button, field, stepper, type Typed } from "./controls";

export type Numbers = Record<string, Typed>;

function without(numbers: Numbers, name: string | undefined): Numbers {
  return Object.fromEntries(Object.entries(numbers).filter(([other]) => other !== name));
}

class NamedRows extends Directive {
  private text = "";
  /** The name in the box. It is among the numbers already; 添加 only gives it a row. */
  private pending?: string;

  private emptyBox(): void {
    this.text = "";
    this.pending = undefined;
  }

  render(
    spec: { label: string; low: number; high: number },
    numbers: Numbers,
    change: (value: Numbers) => void,
  ): unknown {
    if (this.pending && !Object.hasOwn(numbers, this.pending)) this.emptyBox();
    const listed = without(numbers, this.pending);
    const type = ({ target }: Event): void => {
      this.text = (target as HTMLInputElement).value;
      const name = this.text.trim();
      this.pending = name && !Object.hasOwn(listed, name) ? name : undefined;
      change(this.pending ? { ...listed, [name]: 1 } : listed);
    };
    const add = (event: SubmitEvent): void => {
      event.preventDefault();
      this.emptyBox();
      change(numbers);
    };
    return html`${Object.entries(listed).map(([name, number]) =>
      field(
        html`${name}${button("删除", () => change(without(numbers, name)), { quiet: true, name: `删除${name}` })}`,
        stepper(name, number, (next) => change({ ...numbers, [name]: next }), spec),
        { inline: true },
      ),
    )}
      <form class="kz-row" @submit=${add}>
        <input class="kz-input" required placeholder="名字" aria-label="${spec.label}的名字" .value=${live(this.text)} @input=${type} />
        <button class="kz-button">添加</button>
      </form>`;
  }
}

export const namedRows = directive(NamedRows);
