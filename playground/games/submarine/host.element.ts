/** The 打潜艇 host's console: an evening of games played by people in a room. */
import { html, isServer, nothing } from "lit";
import { Awake } from "../../ui/awake";
import { button } from "../../ui/controls";
import { speak } from "../../ui/speech";
import { refusal, steps } from "../../ui/verdict";
import { Widget } from "../../ui/widget";
import { callBox, news, seas } from "./host/board";
import { named } from "./host/cast";
import { closeEvening, rebookButton } from "./host/closing";
import { HostDesk } from "./host/desk";
import { Check, findings, peopleTotals, result } from "./host/ending";
import { BIG_SCREEN, bookLink, offerBigScreen, openMenu } from "./host/menu";
import { OnAir } from "./host/on-air";
import { Opening } from "./host/opening";
import type { Scene } from "./host/report";
import { SetUp } from "./host/set-up";
import { Shots } from "./host/shots";
import { slips } from "./host/slips";
import { Show } from "./show/show";

class HostConsole extends Widget<object> {
  private readonly desk = new HostDesk(() => this.requestUpdate());
  private readonly setUp = new SetUp(this.desk);
  private readonly opening = new Opening(this.desk);
  private readonly shots = new Shots(this.desk);
  private readonly check = new Check(this.desk);
  private readonly onAir = new OnAir(this.desk);
  private readonly show = new Show(this.desk.redraw);
  /** The head count that the host has put away on the mirrored screen. */
  private counted?: string;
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
    const table = this.querySelector(".kz-host-table") ?? this.querySelector("[data-big]");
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
    const quiet = { quiet: true };
    // The phone may be cast at any moment after this, so a team's ranks go out of sight first.
    const offer = (): void => {
      this.opening.cover();
      desk.redraw();
      void offerBigScreen(desk);
    };
    return html`${game.undone.length ? button("重做", () => desk.redo(), quiet) : nothing}
      ${button("撤销", () => desk.undo(), { quiet: true, disabled: !game.entries.length })}
      ${desk.evening.mirror ? this.unmirror() : button("大屏", offer, quiet)}
      ${button("更多", () => openMenu(desk, this.awake.held), quiet)}`;
  }

  private unmirror(): unknown {
    return button("退出大屏", () => this.desk.set({ mirror: false }), { quiet: true });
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

  private table(scene: Scene, problem: unknown, tools: unknown): unknown {
    const { desk, shots } = this;
    const { games, at } = desk.evening;
    const latest = games.length - 1;
    const notes = desk.outline?.notes ?? [];
    return html`<div class="kz-felt kz-waters kz-host-table" data-stage=${scene.report.stage}>
      ${tools}
      ${+at < latest ? button(`这是之前的一局。回到第 ${latest + 1} 局`, () => desk.show(latest)) : nothing}
      ${notes.length ? html`<div class="kz-host-notes" role="status">${steps("submarine", notes)}</div>` : nothing}
      ${shots.correction(scene, problem) ?? html`${this.stage(scene, problem)}${shots.log(scene)}`}
    </div>`;
  }

  /** Shots are tapped on the show itself. Every other step has the console beside it. */
  private mirrored(scene: Scene, problem: unknown): unknown {
    const { desk, shots } = this;
    const programme = this.onAir.programme();
    const count = `${programme.game}:${programme.briefing?.round}`;
    if (count === this.counted) programme.briefing = undefined;
    const goOn = (): void => {
      this.counted = count;
      desk.redraw();
    };
    const firing = scene.report.stage === "fire" && !shots.correcting && !desk.refusal;
    const tools = html`${firing ? this.tools(scene) : nothing}
      ${programme.briefing ? button("点完了，接着打", goOn, { primary: true }) : nothing}`;
    // For the phone's voice and for screen readers.
    const call = html`<div class="kz-unseen">${callBox(scene, desk.evening.aim)}</div>`;
    const ownTools = html`<div class="kz-table-tools">${this.tools(scene)}</div>`;
    return html`<div class="kz-host-mirror" data-big>
      ${this.show.render(programme, tools, firing ? shots.hands(scene, nothing) : undefined)}
      ${firing ? call : this.table(scene, problem, ownTools)}
    </div>`;
  }

  private bigScreen(tools: unknown): unknown {
    return html`<div data-big>${this.show.render(this.onAir.programme(), tools)}</div>`;
  }

  private introduce(): unknown {
    const { seating } = this.desk.evening;
    const begin = (): unknown => seating && this.setUp.begin(seating);
    return this.bigScreen(html`${this.unmirror()}${button("开始", begin, { primary: true })}`);
  }

  private screen(): unknown {
    const { desk } = this;
    const { evening, scene } = desk;
    const problem = desk.refusal ? refusal("submarine", desk.refusal) : nothing;
    if (this.onlooker) return this.bigScreen(this.show.switches());
    if (evening.mirror && desk.finale) return this.bigScreen(this.unmirror());
    if (evening.mirror && evening.at === "teams" && !desk.refusal) return this.introduce();
    if (evening.at === "teams" && evening.seating)
      return this.setUp.teams(evening.seating, problem);
    if (typeof evening.at === "string") return this.setUp.names(problem);
    if (scene && evening.mirror && !this.opening.secret(scene))
      return this.mirrored(scene, problem);
    if (scene) {
      const label = html`<small>第 ${evening.at + 1} 局${desk.unsaved ? " · 没存上" : ""}</small>`;
      return this.table(
        scene,
        problem,
        html`<div class="kz-table-tools">${label}${this.tools(scene)}</div>`,
      );
    }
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
