/** The show: one for a room's big screen, the console's, and in small for each phone. */
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { type Effect, playEffect } from "../../../table/sound";
import { button } from "../../../ui/controls";
import { countScene, podiumScene, resultScene } from "./counts";
import { type Cue, Director } from "./director";
import { lessonScene } from "./lesson";
import { boutScene, gatheringScene, jokerScene, openingScene } from "./opening";
import type { Finale, Programme } from "./programme";
import { blastScene, launchScene, splashScene } from "./shot";
import { type Hands, watersScene } from "./waters";

const SOUNDS: Record<Cue["kind"], Effect> = {
  bout: "claim",
  joker: "shuffle",
  launch: "sonar",
  splash: "splash",
  blast: "blast",
  result: "win",
};

export function small(inside: unknown): unknown {
  return html`<div class="kz-felt kz-waters kz-show" data-small>${inside}</div>`;
}

/** The podium on a phone, to be saved as a picture. */
export function keepsake(finale: Finale): unknown {
  const save = async ({ target }: Event): Promise<void> => {
    const podium = (target as Element).parentElement?.querySelector<HTMLElement>(".kz-show");
    if (podium) await (await import("../../../ui/share")).savePicture(podium, "打潜艇总成绩");
  };
  return html`<div class="kz-keepsake">${small(podiumScene(finale))}${button("存成图片，发到群里", save)}</div>`;
}

export class Show {
  audible = true;
  private readonly director: Director;
  private ended?: boolean;

  constructor(
    private readonly redraw: () => void,
    cued?: (cue: Cue) => void,
  ) {
    this.director = new Director((cue) => {
      this.sound(SOUNDS[cue.kind]);
      cued?.(cue);
    }, redraw);
  }

  private sound(effect: Effect): void {
    if (this.audible && !document.hidden) playEffect(effect);
  }

  /** Call with each programme before it is drawn. */
  follow({ game, view, tempo, finale }: Programme): void {
    this.director.follow(game, view, tempo);
    if (finale && this.ended === false) this.sound("win");
    this.ended = Boolean(finale);
  }

  /** What has just happened, if it is still being shown. */
  moment(programme: Programme): unknown {
    const { cue } = this.director;
    const { view } = programme;
    if (!cue || !view) return undefined;
    switch (cue.kind) {
      case "bout":
        return keyed(cue, boutScene(programme, cue.bout, view));
      case "joker":
        return jokerScene(programme, view);
      case "launch":
        return keyed(cue, launchScene(programme, cue.shot));
      case "splash":
        return keyed(cue, splashScene(programme, cue.shot));
      case "blast":
        return keyed(cue, blastScene(programme, cue.shot));
      default:
        return undefined;
    }
  }

  /** What play has stopped for, if anything. */
  interlude(programme: Programme): unknown {
    const { view, finale, lesson, briefing } = programme;
    if (finale) return podiumScene(finale);
    if (lesson) return lessonScene(lesson);
    if (view?.result) return resultScene(programme, view, view.result);
    return view && briefing ? countScene(programme, view, briefing) : undefined;
  }

  private play(programme: Programme, hands?: Hands): unknown {
    const { view } = programme;
    if (!view) return gatheringScene(programme);
    return view.round ? watersScene(programme, view, hands) : openingScene(programme, view);
  }

  /** A browser plays no sound until the page has had a tap. */
  switches(): unknown {
    const tapped = navigator.userActivation?.hasBeenActive !== false;
    const heard = this.audible && tapped;
    const toggle = (): void => {
      this.audible = !heard;
      this.sound("turn");
      this.redraw();
    };
    const fill = (): unknown =>
      document.documentElement.requestFullscreen().then(this.redraw, this.redraw);
    return html`${button(heard ? "静音" : "打开声音", toggle, { quiet: heard })}
      ${document.fullscreenEnabled ? button("全屏", fill, { quiet: true }) : nothing}`;
  }

  render(programme: Programme, tools: unknown, hands?: Hands): unknown {
    this.follow(programme);
    const { title, view } = programme;
    const moment = this.moment(programme);
    const round = view?.queue.length && !programme.briefing && !moment;
    const inside = moment ?? this.interlude(programme) ?? this.play(programme, hands);
    return html`<div class="kz-felt kz-waters kz-show" @click=${moment ? this.director.cut : nothing}>
      <div class="kz-show-bar">
        <p>${title}${round ? ` · 第 ${view.round} 轮 · ${view.order?.text} · 还有 ${view.queue.length} 发` : ""}</p>
        ${tools}
      </div>
      ${keyed(programme.game, inside)}
    </div>`;
  }
}
