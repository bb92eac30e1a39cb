/** A widget that keeps its page's text in step with the rules in use. It needs no Python. */
import type { Ask } from "../engine/protocol";
import { describeRules } from "../ui/rules-form";
import { Widget } from "../ui/widget";
import type { HouseProps } from "./changes";
import { annotate } from "./margin-notes";

export abstract class HouseWidget extends Widget<HouseProps> {
  protected override readonly needsEngine = false;

  override async bake(ask: Ask): Promise<Partial<HouseProps>> {
    return { description: await describeRules(ask, this.props.game) };
  }

  protected override updated(): void {
    annotate(document);
  }
}
