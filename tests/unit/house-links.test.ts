import { expect, test } from "vitest";
import { differences } from "../../playground/house/changes";
import type { RulesDescription } from "../../playground/ui/rules-form";

const description = {
  defaults: { bombs: true, units: { 70: 1, 80: 1 }, factors: { plain: 2 } },
  switches: [
    { name: "bombs", kind: "flag" },
    { name: "units", kind: "table" },
    { name: "factors", kind: "table" },
  ],
  presets: [],
} as unknown as RulesDescription;

test("a link carries only the switches and rows that differ", () => {
  const rules = { bombs: false, units: { 70: 1, 80: 3 }, factors: { plain: 2 } };
  expect(differences(description, rules)).toEqual({ bombs: false, units: { 80: 3 } });
});
