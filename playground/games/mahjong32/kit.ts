/** The 32-tile game at the table. */
import { TERMS, termsFields, tileKit } from "../../tiles/kit";
import { VARIANT } from "./variant";

export const KIT = tileKit(VARIANT, {
  terms: TERMS,
  fields: (terms, _rules, change) => termsFields(terms, (next) => change({ terms: next })),
});
