/** 象棋麻將 in lessons, practice and replays. */
import { engine } from "../../engine/engine";
import type { Course } from "../../learn/course";
import { LearnPage } from "../../learn/page";
import { KIT } from "./kit";
import { BLACK, RED, tileGroups, tileRow } from "./tiles";
import { RELATIONS, SIDES, sideOf } from "./wording";

const PAUSE_MS = 1100;
const FACES = new RegExp(`([${BLACK}${RED}]+(?!棋))`);

const COURSE: Course<"mahjong"> = {
  ...KIT,
  weigh: (move) => engine.ask({ op: "mahjong.weigh", ...move }),
  names: (own) => SIDES.map((_, seat) => (seat === own ? "你" : RELATIONS[sideOf(seat, own)])),
  scores: ({ result }) => result?.payments,
  pause: () => PAUSE_MS,
  illustrate: (text) => text.split(FACES).map((part, at) => (at % 2 ? tileRow(part) : part)),
  pieces: (groups) => tileGroups(groups),
  reveal(views, own) {
    const seats = views.flatMap((view, seat) => view.seats[seat] ?? []);
    return { view: views[own] && { ...views[own], seats } };
  },
};

class MahjongLearn extends LearnPage<"mahjong"> {
  protected readonly course = COURSE;
}

customElements.define("kz-mahjong-learn", MahjongLearn);
