/** At the top of a rules page: the rules in use, the others on offer, and the ways to paper. */
import { html, nothing } from "lit";
import { button } from "../ui/controls";
import { activeHouseRules, rulesInUse } from "../ui/house-rules";
import { pageUrl } from "../ui/links";
import { presetPicker, rulesName } from "../ui/rules-form";
import { changeList } from "./changes";
import { HouseWidget } from "./widget";

class HouseNotice extends HouseWidget {
  private choice(): unknown {
    const { game, description } = this.props;
    const house = activeHouseRules(game);
    if (house) {
      return html`<section class="kz-panel kz-form kz-house" data-active aria-label="本桌家规">
        <h2>本桌家规：${house.name}</h2>
        ${changeList(this.props, house.rules)}
        <p class="kz-note">下面的正文和例子都照这份家规。<a class="kz-no-print" href=${pageUrl(`${game}/house/`)}>换一份</a></p>
      </section>`;
    }
    if (!description.presets.length) return nothing;
    const rules = rulesInUse(game);
    return html`<section class="kz-panel kz-form kz-house kz-no-print" aria-label="选玩法">
        <p><b>按哪种玩法？</b><small>正文、计分、牌桌都照它。</small></p>
        ${presetPicker(game, description, rules)}
      </section>
      <p class="kz-print-only">下面按“${rulesName(game, description, rules)}”玩法写。</p>`;
  }

  override render(): unknown {
    return html`<div class="kz-form">
      ${this.choice()}
      <div class="kz-actions kz-no-print">
        <a class="kz-button" href=${pageUrl(`${this.props.game}/sheet/`)}>一页速查、记分表</a>
        ${button("打印规则", () => print())}
      </div>
    </div>`;
  }
}

customElements.define("kz-house-notice", HouseNotice);
