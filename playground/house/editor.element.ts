/** Setting, choosing and receiving a game's house rules. */
import { html, nothing } from "lit";
import { engine } from "../engine/engine";
import type { Ask } from "../engine/protocol";
import { button, field, toggle } from "../ui/controls";
import { chatAppNote } from "../ui/device";
import {
  type HouseRules,
  houseRulesSchema,
  type RulesChoice,
  readShelf,
  rulesInUse,
} from "../ui/house-rules";
import { pageUrl } from "../ui/links";
import { describeRules, startingPointPicker, switchFields } from "../ui/rules-form";
import { confirmSheet } from "../ui/sheet";
import { readFromUrl, writeToUrl } from "../ui/url-state";
import { problem } from "../ui/verdict";
import { Widget } from "../ui/widget";
import { changeList, type HouseProps } from "./changes";
import { LINK_NAME, shareHouseRules } from "./sharing";
import { discard, keep, namesake, use } from "./shelf";

const MAX_NAME_LENGTH = 30;

class HouseEditor extends Widget<HouseProps> {
  /** What the form holds while it is open, and the name of the rules that it will replace. */
  private draft?: HouseRules;
  private editing?: string;
  /** From a link, once the engine has passed it. */
  private received?: HouseRules;
  private trouble?: string;
  private busy = false;

  override async bake(ask: Ask): Promise<Partial<HouseProps>> {
    return { description: await describeRules(ask, this.props.game) };
  }

  protected override wake(): void {
    const linked = readFromUrl(LINK_NAME, houseRulesSchema);
    this.trouble = linked?.problem;
    if (linked?.value) void this.check(linked.value, (house) => (this.received = house));
  }

  private get blank(): HouseRules {
    return { name: "", rules: rulesInUse(this.props.game) };
  }

  private set(change: () => unknown): void {
    this.trouble = undefined;
    change();
    this.requestUpdate();
  }

  /** Hands `accept` the rules with every switch resolved, or shows why the engine refused them. */
  private async check(house: HouseRules, accept: (house: HouseRules) => unknown): Promise<void> {
    const name = [...house.name.trim()].slice(0, MAX_NAME_LENGTH).join("") || "我们的家规";
    this.set(() => (this.busy = true));
    const { draft } = this;
    const reply = await engine.ask({
      op: "rules.resolve",
      game: this.props.game,
      rules: house.rules,
    });
    this.set(() => {
      this.busy = false;
      // The form was changed or closed while the engine loaded.
      if (draft !== this.draft) return;
      if (reply.ok) accept({ name, rules: reply.rules });
      else this.trouble = `这份家规用不了：${reply.error.message}`;
    });
  }

  private close(): void {
    this.draft = this.editing = this.received = undefined;
    writeToUrl(LINK_NAME, undefined);
    scrollTo(0, 0);
  }

  private save(house: HouseRules, replacing = this.editing): void {
    keep(this.props.game, house, replacing);
    this.close();
  }

  private offer(house: HouseRules): unknown {
    const old = namesake(this.props.game, house);
    const save = (replacing?: string) => (): void => this.set(() => this.save(house, replacing));
    return html`<section class="kz-panel kz-form kz-house" data-active>
      <h2>收到一份家规：${house.name}</h2>
      ${changeList(this.props, house.rules)}
      ${old ? html`<h3>你已经有一份同名的，内容是：</h3>${changeList(this.props, old.rules)}` : nothing}
      <div class="kz-actions">
        ${button("不用", () => this.set(() => this.close()))}
        ${old ? button("两份都留", save()) : nothing}
        ${button(old ? "替换并使用" : "保存并使用", save(old?.name), { primary: true })}
      </div>
    </section>`;
  }

  private form(draft: HouseRules, cancellable: boolean): unknown {
    const { game, description } = this.props;
    const edit = (changes: Partial<HouseRules>): void =>
      this.set(() => (this.draft = { ...draft, ...changes }));
    const setRules = (rules: RulesChoice): void => edit({ rules });
    const save = (): void => {
      this.draft = draft;
      void this.check(draft, (house) => this.save(house));
    };
    const name = html`<input
      class="kz-input"
      aria-label="家规的名字"
      placeholder="比如：周五老地方"
      maxlength=${MAX_NAME_LENGTH}
      .value=${draft.name}
      @input=${(event: Event) => edit({ name: (event.target as HTMLInputElement).value })}
    />`;
    return html`<div class="kz-panel kz-form kz-house-form">
      ${field("起个名字", name)} ${startingPointPicker(game, description, draft.rules, ({ rules }) => setRules(rules))}
      ${switchFields(game, description, draft.rules, setRules)}
      <div class="kz-actions kz-house-save">
        ${this.draft && this.trouble ? problem(this.trouble) : nothing}
        ${cancellable ? button("取消", () => this.set(() => this.close())) : nothing}
        ${button("保存并使用", save, { primary: true, disabled: this.busy })}
      </div>
    </div>`;
  }

  private card(house: HouseRules, active: boolean): unknown {
    const { game } = this.props;
    const edit = (): void => {
      this.draft = house;
      this.editing = house.name;
    };
    const remove = async (): Promise<void> => {
      if (await confirmSheet("删除家规", `删除“${house.name}”？已经记下的局不受影响。`, "删除"))
        this.set(() => discard(game, house.name));
    };
    const choose = (on: boolean): void => this.set(() => use(game, on ? house.name : null));
    return html`<section class="kz-panel kz-form kz-house" ?data-active=${active} aria-label=${house.name}>
      <div class="kz-row">
        <h2>${house.name}</h2>
        <small>${active ? "正在用" : "没在用"}</small>${toggle(`用“${house.name}”`, active, choose)}
      </div>
      ${changeList(this.props, house.rules)}
      <div class="kz-actions">
        ${button("删除", remove)}${button("修改", () => this.set(edit))}
        ${button("分享", () => shareHouseRules(this.props, house), { primary: active })}
      </div>
      ${active ? html`<a href=${pageUrl(`${game}/`)}>看这一桌的完整规则，或打印出来</a>` : nothing}
    </section>`;
  }

  private body(): unknown {
    const { saved, active } = readShelf(this.props.game);
    if (this.received) return this.offer(this.received);
    if (this.busy && !this.draft) return html`<p role="status">正在核对收到的家规…</p>`;
    if (this.draft || !saved.length) return this.form(this.draft ?? this.blank, saved.length > 0);
    return html`${saved.map((house) => this.card(house, house.name === active))}
      ${button("再订一份", () => this.set(() => (this.draft = this.blank)))}`;
  }

  override render(): unknown {
    return html`<div class="kz-form kz-house-shelf" aria-busy=${this.busy}>
      ${!this.draft && this.trouble ? problem(this.trouble) : nothing} ${this.body()} ${chatAppNote()}
    </div>`;
  }
}

customElements.define("kz-house-editor", HouseEditor);
