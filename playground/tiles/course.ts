/** Either game of 象棋麻將 in lessons, practice and replays. */
import { engine } from "../engine/engine";
import type { Request } from "../engine/protocol";
import type { Course } from "../learn/course";
import { LearnPage } from "../learn/page";
import type { Kit } from "../table/kit";
import { BLACK, RED, tileGroups, tileRow } from "./tiles";
import type { TileGame } from "./variant";
import { RELATIONS, sideOf } from "./wording";

const PAUSE_MS = 1100;
const FACES = new RegExp(`([${BLACK}${RED}]+(?!棋))`);

const SHARED: Omit<Course<TileGame>, keyof Kit<TileGame>> = {
  weigh: (move) =>
    engine.ask({ op: `${move.view.game}.weigh`, ...move } as Request<`${TileGame}.weigh`>),
  names: (own, { seats }) =>
    seats.map((_, seat) => (seat === own ? "你" : RELATIONS[sideOf(seat, own, seats)])),
  scores: ({ result }) => result?.payments,
  pause: () => PAUSE_MS,
  illustrate: (text) => text.split(FACES).map((part, at) => (at % 2 ? tileRow(part) : part)),
  pieces: (groups) => tileGroups(groups),
  reveal(views, own) {
    const seats = views.flatMap((view, seat) => view.seats[seat] ?? []);
    return { view: views[own] && { ...views[own], seats } };
  },
};

export function defineCourse(kit: Kit<TileGame>): void {
  customElements.define(
    `kz-${kit.game}-learn`,
    class extends LearnPage<TileGame> {
      protected readonly course = { ...kit, ...SHARED };
    },
  );
}
