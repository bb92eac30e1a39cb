/** The 大字 switch. docs/_theme/main.html applies the stored choice before the first paint. */
import * as v from "valibot";
import { readStored, watchStored, writePreference } from "../ui/store";
import { currentPlace, returnTo } from "./place";

const KEY = "large";

export function watchLargeType(): void {
  const control = document.querySelector(".kz-large");
  const apply = (): void => {
    const on = readStored(KEY, v.boolean()) ?? false;
    document.documentElement.toggleAttribute("data-large", on);
    control?.setAttribute("aria-pressed", String(on));
  };
  control?.addEventListener("click", () => {
    const place = scrollY ? currentPlace() : undefined;
    writePreference(KEY, !document.documentElement.hasAttribute("data-large"));
    apply();
    returnTo(place);
  });
  watchStored(KEY, apply);
  apply();
}
