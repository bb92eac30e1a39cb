/** The fields for 底, 台 and the streak. */
import { html } from "lit";
import * as v from "valibot";
import { field, stepper, type Typed, typedSchema } from "../../ui/controls";
import { rulesSchema } from "../../ui/house-rules";
import { readStored, writePreference } from "../../ui/store";

export const stakeEntries = {
  base: typedSchema,
  per_tai: typedSchema,
  rules: v.optional(rulesSchema, {}),
};

interface Amounts {
  base: Typed;
  per_tai: Typed;
}

const KEY = "stakes:mahjong";
const storedSchema = v.object({ format: v.literal(1), base: v.number(), per_tai: v.number() });

/** The 底 and 每台 last set in the calculator. */
export function keptAmounts(): Amounts | undefined {
  const kept = readStored(KEY, storedSchema);
  return kept && { base: kept.base, per_tai: kept.per_tai };
}

/** A field that is half typed leaves the last whole figures in place. */
export function keepAmounts({ base, per_tai }: Amounts): void {
  const amounts = { format: 1, base, per_tai };
  if (v.is(storedSchema, amounts)) writePreference(KEY, amounts);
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
