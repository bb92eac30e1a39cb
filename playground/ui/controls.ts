/** Form controls for one thumb. Each draws a value and reports a new one; none keeps state. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import * as v from "valibot";

/** What was typed for a number. Text that is not one is kept, for the engine to refuse by name. */
export type Typed = number | string;
export const typedSchema = v.union([v.number(), v.string()]);

export interface Option<T> {
  value: T;
  label: unknown;
}

export interface ButtonLook {
  primary?: boolean;
  quiet?: boolean;
  disabled?: boolean;
  /** For screen readers, where the label is a symbol. */
  name?: string;
}

export function button(
  label: unknown,
  act: (event: MouseEvent) => unknown,
  look: ButtonLook = {},
): TemplateResult {
  const kind = look.primary ? " kz-primary" : look.quiet ? " kz-quiet" : "";
  return html`<button
    type="button"
    class="kz-button${kind}"
    aria-label=${look.name ?? nothing}
    ?disabled=${look.disabled}
    @click=${act}
  >${label}</button>`;
}

/** A control under its label, or beside it when `inline`. */
export function field(
  label: unknown,
  control: unknown,
  { help, inline }: { help?: unknown; inline?: boolean } = {},
): TemplateResult {
  return html`<div class="kz-field" ?data-inline=${inline}>
    <div class="kz-label">${label}${help ? html`<small>${help}</small>` : nothing}</div>
    ${control}
  </div>`;
}

/** A button that stays down. */
export function chip(
  label: unknown,
  pressed: boolean,
  act: () => void,
  name?: string,
): TemplateResult {
  return html`<button
    type="button"
    class="kz-chip"
    aria-pressed=${pressed}
    aria-label=${name ?? nothing}
    @click=${act}
  >${label}</button>`;
}

/** One of a few, all in sight. `name` is for screen readers. */
export function choice<T>(
  name: string,
  options: readonly Option<T>[],
  value: T | undefined,
  change: (value: T) => void,
): TemplateResult {
  return html`<div class="kz-chips" role="group" aria-label=${name}>
    ${options.map((option) => chip(option.label, option.value === value, () => change(option.value)))}
  </div>`;
}

export function toggle(name: string, on: boolean, change: (on: boolean) => void): TemplateResult {
  return html`<button
    type="button"
    class="kz-toggle"
    role="switch"
    aria-label=${name}
    aria-checked=${on}
    @click=${() => change(!on)}
  ></button>`;
}

export function readTyped(text: string): Typed {
  const plain = text.normalize("NFKC").replace("−", "-").trim();
  return /^[-+]?\d{1,15}$/.test(plain) && plain !== "-0" ? Number(plain) : text;
}

export function numberInput(
  name: string,
  value: Typed,
  change: (value: Typed) => void,
): TemplateResult {
  const typed = (event: Event): void => {
    if (!(event as InputEvent).isComposing)
      change(readTyped((event.target as HTMLInputElement).value));
  };
  return html`<input
    class="kz-input kz-number"
    inputmode="numeric"
    autocomplete="off"
    aria-label=${name}
    .value=${live(String(value))}
    @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
    @input=${typed}
    @compositionend=${typed}
  />`;
}

/** − and + keep within `low` and `high`; what is typed is passed on as it is. */
export function stepper(
  name: string,
  value: Typed,
  change: (value: Typed) => void,
  { low = 0, high = Number.MAX_SAFE_INTEGER, step = 1 } = {},
): TemplateResult {
  const move = (by: number) => (): void => {
    const next = typeof value === "number" ? value + by : low;
    change(Math.min(high, Math.max(low, next)));
  };
  return html`<div class="kz-stepper" data-repeat>
    ${button("−", move(-step), { name: `${name}减 ${step}` })}
    ${numberInput(name, value, change)}
    ${button("+", move(step), { name: `${name}加 ${step}` })}
  </div>`;
}

/** Settings that most people leave alone. `state` says how they stand while folded away. */
export function folded(title: string, state: unknown, content: unknown): TemplateResult {
  return html`<details class="kz-folded">
    <summary><span>${title}</span><small>${state}</small></summary>
    <div class="kz-form">${content}</div>
  </details>`;
}
