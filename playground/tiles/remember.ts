/** Passing state of a form, such as its open tab, so that the form can stay a plain function. */
import { AsyncDirective, directive } from "lit/async-directive.js";

type Draw = (value: string | undefined, set: (value: string | undefined) => void) => unknown;

class Remember extends AsyncDirective {
  private value?: string;

  render(draw: Draw): unknown {
    return draw(this.value, (value) => {
      this.value = value;
      if (this.isConnected) this.setValue(this.render(draw));
    });
  }
}

export const remember = directive(Remember);
