/** Many Android phones in China have a browser some years behind Chrome's. */
import { hideBanner, showBanner } from "../ui/banner";

function copying(change: "sort" | "reverse" | "splice") {
  return function (this: unknown[], ...given: unknown[]): unknown[] {
    const copy = [...this];
    Reflect.apply(copy[change], copy, given);
    return copy;
  };
}

/** All that tsconfig.json's `lib` allows and Chrome 97 lacks. Chrome has them from 110. */
const ARRAY_METHODS = {
  toSorted: copying("sort"),
  toReversed: copying("reverse"),
  toSpliced: copying("splice"),
  with(this: unknown[], index: number, value: unknown): unknown[] {
    return this.toSpliced(index, 1, value);
  },
};

const LAYOUT = ["height: 1svh", "container-type: size", "selector(:has(a))"];
let warned = false;

export function mendArrays(): void {
  for (const [name, value] of Object.entries(ARRAY_METHODS)) {
    if (name in Array.prototype) continue;
    Object.defineProperty(Array.prototype, name, { value, writable: true, configurable: true });
  }
}

/** Without these the sums are still right, so it only warns. */
export function warnOfOldLayout(): void {
  if (warned || LAYOUT.every((feature) => CSS.supports(feature))) return;
  warned = true;
  showBanner(
    "old",
    "这个浏览器版本太旧，牌桌可能排不整齐。最好换 Safari 16.4、Chrome 108 以上的浏览器。",
    [["知道了", () => hideBanner("old")]],
  );
}
