/** The head of `/<game>/sheet/`: whose rules these are, and a QR code that leads back to them. */
import { html, isServer, nothing } from "lit";
import { button } from "../ui/controls";
import { activeHouseRules, rulesInUse } from "../ui/house-rules";
import { pageUrl, toShare } from "../ui/links";
import { presetPicker, rulesName, sameRules } from "../ui/rules-form";
import { changesOf } from "./changes";
import { houseLink, qrCode } from "./sharing";
import { HouseWidget } from "./widget";

class HouseSheet extends HouseWidget {
  override render(): unknown {
    const { game, description } = this.props;
    const rules = rulesInUse(game);
    const name = rulesName(game, description, rules);
    const changes = changesOf(description, rules).map(({ spec, now }) => `${spec.label}：${now}`);
    // Whoever scans the code must read these rules, not the standard ones.
    const standard = sameRules(description, rules, {}) && !activeHouseRules(game);
    const link = standard ? pageUrl(`${game}/`) : houseLink(this.props, { name, rules });
    return html`<div class="kz-form kz-no-print">
        ${presetPicker(game, description, rules)}
        <div class="kz-actions">
          <a class="kz-button" href=${pageUrl(`${game}/house/`)}>改家规</a>
          ${button("打印这两页", () => print(), { primary: true })}
        </div>
      </div>
      <div class="kz-crib-head">
        <p><b>这一桌按“<bdi>${name}</bdi>”打</b>${changes.join("；")}</p>
        <figure>${isServer ? nothing : qrCode(toShare(link), "完整规则的二维码")}<figcaption>扫码查完整规则</figcaption></figure>
      </div>`;
  }
}

customElements.define("kz-house-sheet", HouseSheet);
