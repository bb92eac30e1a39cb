/** The console's evening as the show's programme. It is made from the report, which holds no secret. */
import { isStandIn } from "../../../roster/remembered";
import { SUITS } from "../../../ui/cards";
import { LESSON_SECONDS } from "../show/lesson";
import type { Programme, Team } from "../show/programme";
import { teamName } from "../teams";
import type { EveningTotals } from "./book";
import { named } from "./cast";
import type { HostDesk } from "./desk";
import { checkWords } from "./ending";
import type { Seating } from "./evening";
import { openingWords } from "./opening";
import type { Scene } from "./report";

const TICK_MS = 500;

export function teamsOf(seating: Seating, totals?: EveningTotals): Team[] {
  return SUITS.slice(0, seating.teams.length).map((suit, at) => ({
    suit,
    name: teamName(suit),
    crew: seating.teams[at]?.map((name) => (isStandIn(name) ? "" : name)) ?? [],
    total: totals?.teams.find(({ team }) => team === suit)?.total,
  }));
}

function lineOf(scene: Scene): string | undefined {
  const { stage } = scene.report;
  if (stage === "fire" || stage === "over") return undefined;
  if (stage === "draw") return "请抽一张鬼牌";
  return stage === "slips" || stage === "check" ? checkWords(scene) : openingWords(scene);
}

export class OnAir {
  private teaching?: { game: string; since: number };
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly desk: HostDesk) {}

  /** The rules run once before the first game, until the host enters its first step. */
  private lesson({ game }: Scene): number | undefined {
    if (this.desk.evening.at !== 0 || game.entries.length || game.undone.length) return undefined;
    if (this.teaching?.game !== game.id) this.teaching = { game: game.id, since: Date.now() };
    const left = LESSON_SECONDS - (Date.now() - this.teaching.since) / 1000;
    if (left <= 0) return undefined;
    clearTimeout(this.timer);
    this.timer = setTimeout(this.desk.redraw, TICK_MS);
    return left;
  }

  private between(): Programme {
    const { evening, finale } = this.desk;
    const seating = evening.at === "teams" && evening.seating && named(evening, evening.seating);
    const blank = { game: "", title: "打潜艇", finale };
    if (!seating) return { ...blank, teams: [], line: "打潜艇，马上开始" };
    const notes = seating.waiting.length ? [`这一局轮休：${seating.waiting.join("、")}`] : [];
    return { ...blank, teams: teamsOf(seating), line: "找到自己的组，照编号顺时针坐", notes };
  }

  programme(): Programme {
    const { evening, scene, totals } = this.desk;
    if (!scene) return this.between();
    const { view, briefing, denials, notes } = scene.report;
    return {
      game: scene.game.id,
      title: `第 ${+evening.at + 1} 局`,
      teams: teamsOf(scene.game, totals),
      view,
      briefing: evening.aim ? undefined : briefing,
      aim: evening.aim,
      line: lineOf(scene),
      notes: [
        ...notes.map(({ text }) => text),
        ...denials.map(({ finding }) => `瞒报！${finding.text}`),
      ],
      lesson: this.lesson(scene),
    };
  }
}
