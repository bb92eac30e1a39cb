import { html } from "lit";
import type { BookKit } from "../../book/kit";
import { type Input, tileBook } from "../../tiles/book";
import { field, stepper, type Typed } from "../../ui/controls";
import { VARIANT } from "./variant";

export function makeKit(): BookKit<Input> {
  const kit = tileBook(VARIANT);
  return {
    ...kit,
    setupFields(setup, edit) {
      const start = (setup.start ?? 0) as Typed;
      const control = stepper("起始点数", start, (next) => edit({ start: next }), { step: 500 });
      return html`${kit.setupFields?.(setup, edit)}
        ${field("起始点数", control, { inline: true, help: "填 0 就只记输赢。" })}`;
    },
  };
}
