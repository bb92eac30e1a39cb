/** 打潜艇 in lessons, practice and replays. */
import { engine } from "../../engine/engine";
import type { Course } from "../../learn/course";
import { LearnPage } from "../../learn/page";
import { SUITS } from "../../ui/cards";
import { KIT } from "./kit";
import { teamName } from "./teams";

const PAUSE_MS = { throw: 150, draw: 1200, deploy: 200, fire: 1400, over: 0 };

const COURSE: Course<"submarine"> = {
  ...KIT,
  weigh: (move) => engine.ask({ op: "submarine.weigh", ...move }),
  fixedExercises: true,
  names: () => SUITS.map(teamName),
  scores: ({ result }) => (result ? Object.values(result.points) : undefined),
  pause: (view) => PAUSE_MS[view.phase],
  reveal(views, own) {
    const view = views[own];
    const seas = view?.seas.map((sea, seat) => ({
      ...sea,
      fleet: views[seat]?.seas[seat]?.fleet ?? [],
    }));
    return { view: view && seas && { ...view, seas } };
  },
};

class SubmarineLearn extends LearnPage<"submarine"> {
  protected readonly course = COURSE;
}

customElements.define("kz-submarine-learn", SubmarineLearn);
