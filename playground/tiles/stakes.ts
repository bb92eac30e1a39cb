/** The players, 底, 每台 and the streak: their fields, and the amounts that the calculators keep. */

import { html, nothing } from "lit";
import * as v from "valibot";
import type { Op } from "../engine/protocol";
import { Calculator } from "../ui/calculator";
import { choice, field, stepper, type Typed, typedSchema } from "../ui/controls";
import { type RulesChoice, rulesSchema } from "../ui/house-rules";
import { readStored, writePreference } from "../ui/store";
import { readFromUrl } from "../ui/url-state";
import { seatCount, type Variant } from "./variant";

export const stakeEntries = {
  base: typedSchema,
  per_tai: typedSchema,
  rules: v.optional(rulesSchema, {}),
};

interface Amounts {
  base: Typed;
  per_tai: Typed;
}

const storedSchema = v.object({ format: v.literal(1), base: v.number(), per_tai: v.number() });

const amountsSet = new EventTarget();

/** A calculator that opens on the 底 and 每台 last set in any of them. Examples keep their own. */
export abstract class StakedCalculator<Input extends Amounts, O extends Op> extends Calculator<
  Input,
  O
> {
  private takeAmounts(): void {
    const kept = this.props.example ? undefined : readStored(`stakes:${this.game}`, storedSchema);
    if (kept) this.input = { ...this.input, base: kept.base, per_tai: kept.per_tai };
  }

  private readonly followAmounts = (): void => {
    this.takeAmounts();
    // Only an input that is already in the address has to be written there again.
    if (readFromUrl(this.name, this.schema)?.value) this.change({});
    else this.requestUpdate();
  };

  protected override wake(): void {
    super.wake();
    if (!readFromUrl(this.name, this.schema)?.value) this.takeAmounts();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    amountsSet.addEventListener("change", this.followAmounts);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    amountsSet.removeEventListener("change", this.followAmounts);
  }

  /** A field that is half typed leaves the last whole figures in place. */
  protected readonly setAmounts = (changes: Partial<Amounts>): void => {
    this.change(changes as Partial<Input>);
    const amounts = { format: 1, base: this.input.base, per_tai: this.input.per_tai };
    if (this.props.example || !v.is(storedSchema, amounts)) return;
    writePreference(`stakes:${this.game}`, amounts);
    amountsSet.dispatchEvent(new Event("change"));
  };
}

export function amountFields(input: Amounts, change: (changes: Partial<Amounts>) => void): unknown {
  return html`${field(
    "底",
    stepper("底", input.base, (base) => change({ base }), { step: 10 }),
    { inline: true },
  )}
    ${field(
      "每台",
      stepper("每台", input.per_tai, (per_tai) => change({ per_tai }), { step: 5 }),
      { inline: true },
    )}`;
}

export function streakField(streak: Typed, change: (changes: { streak: Typed }) => void): unknown {
  const control = stepper("连庄", streak, (next) => change({ streak: next }));
  return field("连庄", control, { help: "刚上庄是 0。", inline: true });
}

export function playersField(
  variant: Variant,
  rules: RulesChoice,
  change: (changes: RulesChoice) => void,
): unknown {
  const { players } = variant;
  if (!players) return nothing;
  const options = players.choices.map((value) => ({ value, label: `${value} 人` }));
  const set = (count: number): void => change({ [players.name]: count });
  const control = choice("几个人玩", options, seatCount(variant, rules), set);
  return field("几个人玩", control, { inline: true });
}
