/** The 56-tile game at the table, where everyone begins with points in hand. */
import { html } from "lit";
import { TERMS, type Terms, termsFields, tileKit } from "../../tiles/kit";
import { field, stepper, type Typed } from "../../ui/controls";
import { VARIANT } from "./variant";

const each = (points: Typed): Typed[] => Array.from({ length: 4 }, () => points);

export const KIT = tileKit<Terms & { balances: Typed[] }>(VARIANT, {
  terms: { ...TERMS, balances: each(3000) },
  fields(terms, _rules, change) {
    const [start = ""] = terms.balances;
    const set = (next: Typed): void => change({ terms: { ...terms, balances: each(next) } });
    const points = stepper("起始点数", start, set, { step: 500 });
    return termsFields(terms, (next) => change({ terms: next }), {
      summary: `，起始 ${start}`,
      fields: html`${field("起始点数", points, { inline: true })}`,
    });
  },
});
