/** The table of every game on this device: its set-up, its match and its standings. */
import { html, isServer } from "lit";
import { engine } from "../engine/engine";
import { type Ask, type GameName, granted } from "../engine/protocol";
import { type RulesChoice, rulesInUse } from "../ui/house-rules";
import { currentPage } from "../ui/page";
import { describeRules } from "../ui/rules-form";
import { confirmSheet } from "../ui/sheet";
import { watchStored } from "../ui/store";
import { Widget } from "../ui/widget";
import type { Fields, Kit } from "./kit";
import type { Frame } from "./link";
import { Lobby, type LobbyProps } from "./lobby";
import { LocalLink } from "./local-link";
import { Play } from "./play";
import { RulesNotice } from "./rules-notice";
import { optionsOf, readSettings, type Settings, usualSettings, writeSettings } from "./settings";
import { Shelf } from "./shelf";
import { playEffect, setMusic } from "./sound";

const FOCUSED = ".kz-handover .kz-primary, .kz-settled, .kz-standings h2, [data-first-focus]";

class TableElement<G extends GameName, Terms extends Fields> extends Widget<LobbyProps> {
  private settings: Settings;
  private readonly shelf: Shelf;
  private readonly link: LocalLink<G>;
  private readonly lobby: Lobby<G, Terms>;
  private readonly play: Play<G>;
  private readonly notice: RulesNotice;
  private resuming = false;
  /** The id of the stored table that the players have agreed to give up. */
  private givenUp?: string;
  private screen = "set-up";
  private unwatch?: () => void;

  constructor(private readonly kit: Kit<G, Terms>) {
    super();
    const redraw = (): void => this.requestUpdate();
    this.settings = usualSettings(kit);
    this.shelf = new Shelf(kit.game);
    this.link = new LocalLink(kit.game, this.shelf, (frame) => this.follow(frame));
    this.lobby = new Lobby(kit, redraw, () => {
      engine.start();
      this.link.refusal = undefined;
      redraw();
    });
    this.play = new Play(this, {
      kit,
      link: this.link,
      settings: () => this.settings,
      adjust: this.adjust,
      match: { description: () => this.props.description, restart: () => this.restart() },
    });
    this.notice = new RulesNotice(this, kit.game, () =>
      this.link.frame?.view ? this.link.frame.rules : undefined,
    );
  }

  override async bake(ask: Ask): Promise<LobbyProps> {
    const about = granted(await ask(this.lobby.request));
    return { about, description: await describeRules(ask, this.kit.game) };
  }

  override begin(): void {
    this.lobby.know({ ok: true, ...this.props.about });
  }

  protected override wake(): void {
    this.settings = readSettings(this.kit);
    this.lobby.rules = rulesInUse(this.kit.game);
    // A rules page does not start Python until it is asked to.
    if (currentPage().way && this.shelf.read()) void this.resume();
    this.unwatch = watchStored(this.shelf.key, () => this.requestUpdate());
    // Music that was on can only start again with a tap.
    this.addEventListener("click", () => this.tune());
  }

  protected override rulesChosen(rules: RulesChoice): void {
    this.lobby.rules = rules;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.unwatch?.();
    this.link.close();
    setMusic(0);
  }

  /** Each new screen takes the keyboard's focus, and the table comes wholly into sight. */
  protected override updated(): void {
    const before = this.screen;
    this.screen = this.querySelector<HTMLElement>("[data-screen]")?.dataset.screen ?? "";
    if (this.screen === before) return;
    if ([before, this.screen].some((each) => ["set-up", "resuming", "final"].includes(each)))
      this.firstElementChild?.scrollIntoView();
    const { activeElement } = document;
    if (activeElement !== document.body && !this.contains(activeElement)) return;
    const targets = FOCUSED.split(", ").map((each) => this.querySelector<HTMLElement>(each));
    targets.find(Boolean)?.focus({ preventScroll: true });
  }

  private follow(frame?: Frame<G>): void {
    if (frame) this.play.follow(frame);
    this.tune();
    this.requestUpdate();
  }

  private tune(): void {
    setMusic(this.isConnected && this.link.frame?.view ? this.settings.music : 0);
  }

  private readonly adjust = (changes: Partial<Settings>): void => {
    this.settings = { ...this.settings, ...changes };
    writeSettings(this.kit, this.settings);
    if (changes.effects) playEffect("tile");
    if (this.link.frame && ("pace" in changes || "seconds" in changes))
      void this.link.send({ type: "adjust", options: optionsOf(this.settings) });
    this.follow();
  };

  private async resume(): Promise<void> {
    this.resuming = true;
    this.givenUp = undefined;
    await this.link.resume(optionsOf(this.settings));
    this.resuming = false;
    // It has been set aside, and the banner says why.
    if (this.link.refusal?.code !== "limit") {
      if (this.link.refusal) this.givenUp = this.shelf.read()?.id;
      this.link.refusal = undefined;
    }
    this.requestUpdate();
  }

  /** Asks about whichever table is stored now, which another tab may have begun. */
  private async mayReplace(): Promise<boolean> {
    for (
      let stored = this.shelf.read();
      stored && stored.id !== this.givenUp;
      stored = this.shelf.read()
    ) {
      const words =
        "这台设备上还有一桌没打完。重新开桌，那一桌的牌局、分数和复盘都会清掉；和电脑的战绩留着。";
      if (stored.phase !== "ended" && !(await confirmSheet("重新开桌", words, "重新开桌")))
        return false;
      this.givenUp = stored.id;
    }
    return true;
  }

  private async restart(): Promise<void> {
    if (!(await this.mayReplace())) return;
    this.lobby.seatAgain(this.link.frame?.seats ?? []);
    this.lobby.rules = rulesInUse(this.kit.game);
    this.link.close();
    this.follow();
  }

  private async start(wish?: Record<string, unknown>): Promise<void> {
    const { lobby, link } = this;
    if (link.busy || !(await this.mayReplace())) return;
    const people = lobby.people(this.props.description);
    const terms = {
      rules: lobby.rules,
      setup: { ...lobby.terms, ...wish },
      options: optionsOf(this.settings),
    };
    this.notice.chosenHere = true;
    await link.open({ op: "table.open", people, ...terms }, () => this.mayReplace());
    await this.updateComplete;
    this.notice.chosenHere = false;
  }

  override render(): unknown {
    const { kit, link } = this;
    if (link.frame) return this.play.render(link.frame);
    if (this.resuming)
      return html`<div class="${kit.felt} kz-lobby" data-screen="resuming"><p role="status">正在摆牌桌…</p></div>`;
    return this.lobby.render({
      ...this.props,
      stored: isServer ? undefined : this.shelf.read(),
      settings: this.settings,
      refusal: link.refusal,
      busy: link.busy,
      adjust: this.adjust,
      resume: () => this.resume(),
      start: (wish) => this.start(wish),
    });
  }
}

/** Defines `<kz-GAME-play>`. */
export function defineTable<G extends GameName, Terms extends Fields>(kit: Kit<G, Terms>): void {
  customElements.define(
    `kz-${kit.game}-play`,
    class extends TableElement<G, Terms> {
      constructor() {
        super(kit);
      }
    },
  );
}
