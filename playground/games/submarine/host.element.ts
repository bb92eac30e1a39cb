/** The 打潜艇 host's console: an evening of games played by people in a room. */
import { html, isServer, nothing } from "lit";
import { Awake } from "../../ui/awake";
import { button } from "../../ui/controls";
import { speak } from "../../ui/speech";
import { refusal, steps } from "../../ui/verdict";
import { Widget } from "../../ui/widget";
import { bigScreen } from "./host/big-screen";
import { news, seas } from "./host/board";
import { named } from "./host/cast";
import { closeEvening, rebookButton } from "./host/closing";
import { HostDesk } from "./host/desk";
import { Check, findings, peopleTotals, result } from "./host/ending";
import { BIG_SCREEN, bookLink, offerBigScreen, openMenu } from "./host/menu";
import { Opening } from "./host/opening";
import type { Scene } from "./host/report";
import { SetUp } from "./host/set-up";
import { Shots } from "./host/shots";
import { slips } from "./host/slips";

class HostConsole extends Widget<object> {
  private readonly desk = new HostDesk(() => this.requestUpdate());
  private readonly setUp = new SetUp(this.desk);
  private readonly opening = new Opening(this.desk);
  private readonly shots = new Shots(this.desk);
  private readonly check = new Check(this.desk);
  private readonly awake = new Awake();
  private readonly onlooker = !isServer && new URLSearchParams(location.search).has(BIG_SCREEN);
  private stopWatching?: () => void;
  /** What was last focused and last spoken. Undefined until the first picture. */
  private focused?: string;
  private said?: string;
  private refused?: object;

  protected override wake(): void {
    this.stopWatching = this.desk.open();
    document.addEventListener("visibilitychange", this.hiddenOrShown);
    this.addEventListener("click", () => this.awake.retry());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopWatching?.();
    document.removeEventListener("visibilitychange", this.hiddenOrShown);
    this.awake.keep(false);
  }

  private readonly hiddenOrShown = (): void => {
    this.opening.cover();
    this.awake.keep(false);
    // A frozen tab may have missed another's changes.
    if (document.hidden) this.requestUpdate();
    else void this.desk.refresh();
  };

  protected override updated(): void {
    if (!this.isConnected) return;
    this.awake.keep(this.onlooker || this.desk.evening.at !== "names");
    if (this.onlooker || this.desk.busy) return;
    this.follow();
    this.say();
    this.revealRefusal();
  }

  private revealRefusal(): void {
    const { refusal } = this.desk;
    if (refusal && refusal !== this.refused) {
      const words = [...this.querySelectorAll(".kz-problem")].at(-1);
      const buttons = words?.parentElement?.querySelector(":scope > .kz-problem ~ .kz-actions");
      for (const part of [buttons, words]) part?.scrollIntoView({ block: "nearest" });
    }
    this.refused = refusal;
  }

  /** Each step takes the last one's buttons away, so the focus and the eye are led to the new. */
  private follow(): void {
    const target = this.querySelector<HTMLElement>("[data-focus]");
    const step = `${this.desk.evening.at}:${target?.dataset.focus}`;
    const table = this.querySelector(".kz-host-table");
    if (step !== this.focused && (this.focused || table)) {
      target?.focus({ preventScroll: true });
      if (!table) scrollTo(0, 0);
      else if (!target?.closest(".kz-host-answer")) {
        table.scrollTo(0, 0);
        this.scrollIntoView();
      }
    }
    this.focused = step;
  }

  private say(): void {
    const lines = [...this.querySelectorAll("[data-say]")].map((line) => {
      const copy = line.cloneNode(true) as Element;
      for (const link of copy.querySelectorAll("a")) link.remove();
      return copy.textContent?.replace(/\s+/g, " ").trim();
    });
    const words = this.desk.evening.voice ? lines.join(" ") : "";
    if (words && words !== this.said) speak(words);
    this.said = words;
  }

  private tools({ game }: Scene): unknown {
    const { desk } = this;
    const { at, mirror } = desk.evening;
    const quiet = { quiet: true };
    return html`<div class="kz-table-tools">
      <small>第 ${+at + 1} 局${desk.unsaved ? " · 没存上" : ""}</small>
      ${game.undone.length ? button("重做", () => desk.redo(), quiet) : nothing}
      ${button("撤销", () => desk.undo(), { quiet: true, disabled: !game.entries.length })}
      ${
        mirror
          ? button("退出大屏", () => desk.set({ mirror: false }), quiet)
          : button("大屏", () => offerBigScreen(desk), quiet)
      }
      ${button("更多", () => openMenu(desk, this.awake.held), quiet)}
    </div>`;
  }

  private onward(problem: unknown): unknown {
    const { desk, setUp } = this;
    const { games, at } = desk.evening;
    if (+at < games.length - 1) return problem;
    return html`<div class="kz-actions kz-host-onward">
      ${problem}
      ${button("调整分组", setUp.propose)}${button("下一局", setUp.nextGame, { primary: true })}
    </div>`;
  }

  private over(scene: Scene, problem: unknown): unknown {
    const { desk } = this;
    const { game, report } = scene;
    const hidden = report.view.seas.some((sea) => sea.fleet.includes(null));
    const check = (done: boolean) => () => desk.enter({ type: "check", done });
    const look = game.sealed
      ? hidden && button("揭晓幸存的潜艇藏在哪", check(true))
      : report.to_show.length > 0 && button("再验一遍纸条", check(false));
    return html`<div class="kz-host-page kz-form">
        <div class="kz-host-news">${news(scene, game.sealed)}</div>
        <h2 class="kz-host-line" data-focus="over" tabindex="-1">第 ${+desk.evening.at + 1} 局的名次</h2>
        ${result(scene, desk.totals)} ${findings(report, desk)} ${rebookButton(desk)}
        ${this.onward(problem)}
        <div class="kz-actions">${bookLink(desk)}${button("散场", () => closeEvening(desk))}</div>
        ${peopleTotals(desk.totals)}
      </div>
      ${seas(scene)}${look || nothing}`;
  }

  private stage(scene: Scene, problem: unknown): unknown {
    switch (scene.report.stage) {
      case "fire":
        return html`${this.shots.firing(scene, problem)}${findings(scene.report, this.desk)}`;
      case "slips":
      case "check":
        return html`${this.check.render(scene, problem)}${seas(scene)}`;
      case "over":
        return this.over(scene, problem);
      default:
        return html`<div class="kz-opening">${this.opening.render(scene)}${problem}</div>`;
    }
  }

  private table(scene: Scene, problem: unknown): unknown {
    const { desk, shots } = this;
    const { games, at, mirror } = desk.evening;
    const latest = games.length - 1;
    const notes = desk.outline?.notes ?? [];
    return html`<div class="kz-felt kz-waters kz-host-table" ?data-big=${mirror} data-stage=${scene.report.stage}>
      ${this.tools(scene)}
      ${+at < latest ? button(`这是之前的一局。回到第 ${latest + 1} 局`, () => desk.show(latest)) : nothing}
      ${notes.length ? html`<div class="kz-host-notes" role="status">${steps("submarine", notes)}</div>` : nothing}
      ${shots.correction(scene, problem) ?? html`${this.stage(scene, problem)}${shots.log(scene)}`}
    </div>`;
  }

  private screen(): unknown {
    const { desk } = this;
    const { evening, scene } = desk;
    const problem = desk.refusal ? refusal("submarine", desk.refusal) : nothing;
    if (this.onlooker) return bigScreen(desk);
    if (evening.at === "teams" && evening.seating)
      return this.setUp.teams(evening.seating, problem);
    if (typeof evening.at === "string") return this.setUp.names(problem);
    if (scene) return this.table(scene, problem);
    if (desk.refusal && !desk.busy) return html`${problem}${button("重试", () => desk.refresh())}`;
    return html`<p class="kz-panel" role="status">正在接上第 ${+evening.at + 1} 局……</p>`;
  }

  override render(): unknown {
    const { desk } = this;
    const { evening } = desk;
    const seating = desk.scene?.game ?? (evening.seating && named(evening, evening.seating));
    return html`<div class="kz-host kz-no-print" aria-busy=${desk.busy}>${this.screen()}</div>
      ${seating && !this.onlooker ? html`<div class="kz-host-paper">${slips(seating)}</div>` : nothing}`;
  }
}

customElements.define("kz-submarine-host", HostConsole);
