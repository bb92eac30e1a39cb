/** At the top of a rules page: the rules in use, and the other ones on offer. */
import { html, nothing } from "lit";
import type { Ask } from "../engine/protocol";
import { button } from "../ui/controls";
import { activeHouseRules, rulesInUse } from "../ui/house-rules";
import { pageUrl } from "../ui/links";
import { describeRules, presetPicker } from "../ui/rules-form";
import { Widget } from "../ui/widget";
import { changeList, type HouseProps } from "./changes";
import { annotate } from "./margin-notes";

class HouseNotice extends Widget<HouseProps> {
  protected override readonly needsEngine = false;

  override async bake(ask: Ask): Promise<Partial<HouseProps>> {
    return { description: await describeRules(ask, this.props.game) };
  }

  protected override updated(): void {
    annotate(document);
  }

  override render(): unknown {
    const { game, description } = this.props;
    const house = activeHouseRules(game);
    if (!house) {
      if (!description.presets.length) return nothing;
      return html`<section class="kz-panel kz-form kz-house" aria-label="选玩法">
        <p><b>按哪种玩法？</b><small>正文、计分、牌桌都照它。</small></p>
        ${presetPicker(game, description, rulesInUse(game))}
      </section>`;
    }
    return html`<section class="kz-panel kz-form kz-house" data-active aria-label="本桌家规">
      <h2>本桌家规：${house.name}</h2>
      ${changeList(this.props, house.rules)}
      <p class="kz-note">下文改动的地方都有标注，例子也按这份家规算。</p>
      <div class="kz-actions kz-no-print">
        <a class="kz-button" href=${pageUrl(`${game}/house/`)}>换一份</a>
        ${button("打印这一桌的规则", () => print())}
      </div>
    </section>`;
  }
}

customElements.define("kz-house-notice", HouseNotice);
