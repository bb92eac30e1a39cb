// @vitest-environment happy-dom
import * as v from "valibot";
import { expect, test } from "vitest";
import { pack, unpack } from "../../playground/ui/url-state";

const schema = v.object({ hand: v.string() });
const value = { hand: "將士象🀄" };

test.each(["", "。", "）快来看"])("a packed value followed by “%s” comes back whole", (tail) => {
  expect(unpack(pack(value) + tail, schema)).toEqual({ value });
});

test.each([
  [pack(value).slice(0, -5), "不完整"],
  [pack(value).replace("1.", "2."), "来自新版"],
  [pack({ hand: 3 }), "对不上"],
])("%s is refused with its cause", (packed, cause) => {
  expect(unpack(packed, schema).problem).toContain(cause);
});
