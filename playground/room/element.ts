/** The `join/` page: from a code or a link to a seat. It never starts Python. */
import { html, isServer } from "lit";
import type { GameName } from "../engine/protocol";
import type { Kit } from "../table/kit";
import { readSettings } from "../table/settings";
import { rulesInUse } from "../ui/house-rules";
import { pageUrl } from "../ui/links";
import { buildOf, openPage } from "../ui/page";
import { closeSheet } from "../ui/sheet";
import { Widget } from "../ui/widget";
import { readCode } from "./code";
import { type GameTitle, hall, noRooms, shut, threshold, waiting } from "./door";
import { openRoom, roomUrl, SCREEN } from "./opening";
import type { PartyMaker } from "./party";
import { allPasses, dropPass, keepName, keepPass, readPass } from "./passes";
import type { Welcome } from "./remote-link";
import { greet, lookUp, type Trouble } from "./server";
import { Stay } from "./stay";

/** Left in the history entry by a page that has reloaded itself to catch up with this build. */
const UPDATED = "updated";

export abstract class JoinElement extends Widget<{ games: GameTitle[] }> {
  protected override readonly needsEngine = false;
  private code = "";
  private stay?: Stay<GameName>;
  /** Drawn whenever there is no frame. */
  private door: () => unknown = () => this.hall();
  private screen?: string;
  private party?: PartyMaker<GameName>;
  /** A big screen keeps no pass, so that its browser can hold the owner's too. */
  private big = false;

  protected abstract loadKit(game: GameName): Promise<Kit<GameName>>;
  /** Reloads the page from the host's newest build. */
  protected abstract updateSite(): Promise<unknown>;

  protected override wake(): void {
    this.addEventListener("click", () => this.stay?.tapped());
    const given = new URLSearchParams(location.search).get("room");
    this.code = readCode(given ?? "") ?? "";
    if (this.code) void this.approach();
    else if (given)
      this.show(() => this.hall("链接里的房号不全。请朋友再发一次，或者直接输入房号。"));
    else
      void greet().then(
        (reply) => reply.ok || (reply.error.code === "static" && this.show(noRooms)),
      );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stay?.close();
  }

  /** Each new screen comes wholly into sight, and a table takes the keyboard. */
  protected override updated(): void {
    const before = this.screen;
    this.screen = this.querySelector<HTMLElement>("[data-screen]")?.dataset.screen;
    if (this.screen === before || !this.stay?.link.frame) return;
    this.querySelector("[data-screen]")?.scrollIntoView();
    if (document.activeElement === document.body || this.contains(document.activeElement))
      (
        this.querySelector<HTMLElement>(".kz-settled") ??
        this.querySelector<HTMLElement>("[data-first-focus]")
      )?.focus({ preventScroll: true });
  }

  private show(door: () => unknown): void {
    this.stay?.close();
    this.stay = undefined;
    this.door = door;
    this.requestUpdate();
  }

  private hall(trouble?: string): unknown {
    return hall({
      games: this.props.games,
      passes: isServer ? [] : allPasses(),
      trouble,
      enter: (typed) => {
        const code = readCode(typed);
        if (code) openPage(roomUrl(code));
        else this.show(() => this.hall("房号是六位数字，比如 123 456。"));
      },
      open: async (game) => {
        const kit = await this.loadKit(game);
        const options = { seconds: readSettings(kit).seconds || kit.party?.seconds };
        await openRoom({ game, rules: rulesInUse(game), setup: kit.form.terms, options });
      },
    });
  }

  private readonly approach = async (): Promise<void> => {
    this.show(() => waiting("正在找房间…"));
    const pass = readPass(this.code);
    const found = pass
      ? { ok: true as const, game: pass.game, owner: undefined }
      : await lookUp(this.code);
    if (!found.ok) return this.turnAway(found.error);
    const kit = await this.loadKit(found.game);
    this.party = await kit.party?.load();
    this.big = Boolean(this.party) && new URLSearchParams(location.search).has(SCREEN);
    if (this.big || pass?.named) this.enter(kit, "");
    else this.askName(kit, found.owner);
  };

  private askName(kit: Kit<GameName>, owner?: string, trouble?: string): void {
    const enter = (name: string): void => {
      keepName(name);
      this.enter(kit, name, (why) => this.askName(kit, owner, why));
    };
    this.show(() => threshold({ code: this.code, kit, owner, trouble, enter }));
  }

  private enter(kit: Kit<GameName>, name: string, misnamed?: (why: string) => void): void {
    if (!this.isConnected) return;
    const { code } = this;
    this.show(() =>
      waiting(this.stay?.link.faltered ? "连不上房间服务器，正在重试…" : "正在进房间…"),
    );
    // Another tab may have joined while this one asked for a name.
    const token = readPass(code)?.token;
    const who = this.big ? { screen: true, voucher: token } : { token };
    const arrival = { code, name, sit: true, party: this.party, ...who };
    this.stay = new Stay(this, kit, arrival, {
      welcomed: (welcome) => this.welcomed(kit.game, welcome),
      ended: (trouble) => {
        closeSheet();
        if (misnamed && trouble?.code === "request") misnamed(trouble.message);
        else this.turnAway(trouble);
      },
    });
  }

  private welcomed(game: GameName, { token, build }: Welcome): void {
    if (!this.big) keepPass({ code: this.code, game, token, named: true });
    if (build !== buildOf(document)) this.catchUp(build);
  }

  /** Once by itself. If the page is still not the server's, the two hosts differ. */
  private catchUp(build: string): void {
    const url = new URL(location.href);
    if (url.searchParams.get(UPDATED) === build) {
      const words = "这个页面和房间服务器的版本不一样。更新后还是这样，请告诉站长。";
      this.show(() => shut(words, ["更新", () => this.updateSite()]));
      return;
    }
    this.show(() => waiting("网站有新版本，正在更新，好了就回到房间…"));
    url.searchParams.set(UPDATED, build);
    history.replaceState(history.state, "", url);
    void this.updateSite();
  }

  private turnAway(trouble?: Trouble): void {
    const spent = !trouble || ["room", "token", "removed"].includes(trouble.code);
    if (spent && !this.big) dropPass(this.code);
    if (!trouble) {
      this.show(() => waiting("已经离开房间。"));
      openPage(pageUrl("join/?hall"));
    } else if (trouble.code === "static") this.show(noRooms);
    else if (trouble.code === "room") this.show(() => this.hall(trouble.message));
    else if (trouble.code === "protocol")
      this.show(() => shut(trouble.message, ["更新", () => this.updateSite()]));
    else this.show(() => shut(trouble.message, ["再进一次", this.approach]));
  }

  override render(): unknown {
    return this.stay?.link.frame ? this.stay.render() : html`${this.door()}`;
  }
}
