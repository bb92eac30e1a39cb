/** The base of every element. It draws in the page's own DOM, at build time and in the browser. */
import { LitElement } from "lit";
import { engine } from "../engine/engine";
import type { Ask } from "../engine/protocol";
import { type RulesChoice, rulesInUse, watchShelf } from "./house-rules";
import { currentPage } from "./page";

export abstract class Widget<Props extends object> extends LitElement {
  /** The arguments of `widget(...)` in the page, with what `bake` added. */
  props = {} as Props;
  protected readonly needsEngine: boolean = true;
  private unwatchShelf?: () => void;

  /** At build time: ask the engine for whatever the first picture needs, as more props. */
  async bake(_ask: Ask): Promise<Partial<Props>> {
    return {};
  }

  /** Set the first state from `props` alone. Runs under Node too, so it must not touch the page. */
  begin(): void {}

  /** In the browser, after `begin`: take up the URL and what is stored. */
  protected wake(): void {}

  /** Other rules have been chosen, here or in another tab. A redraw follows. */
  protected rulesChosen(_rules: RulesChoice, _before: RulesChoice): void {}

  abstract override render(): unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    const { game } = currentPage();
    if (!game) return;
    let before = rulesInUse(game);
    this.unwatchShelf = watchShelf(game, () => {
      const rules = rulesInUse(game);
      if (JSON.stringify(rules) !== JSON.stringify(before)) this.rulesChosen(rules, before);
      before = rules;
      this.requestUpdate();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.unwatchShelf?.();
  }

  protected override createRenderRoot(): HTMLElement {
    if (this.dataset.props) this.props = JSON.parse(this.dataset.props);
    this.classList.add("kz");
    this.replaceChildren();
    this.begin();
    this.wake();
    // On a rules page, this is what first fetches Python. A touch that scrolls makes no click.
    for (const type of ["click", "input"]) {
      this.addEventListener(type, ({ target }) => {
        if (this.needsEngine && target instanceof Element && !target.closest("a")) engine.start();
      });
    }
    return this;
  }
}
