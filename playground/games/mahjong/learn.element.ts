/** 象棋麻將 in lessons, practice and replays. */
import { html, nothing } from "lit";
import type { Kit } from "../../learn/kit";
import { LearnPage } from "../../learn/page";
import { Board } from "./board";
import { settlement } from "./settlement";
import { BLACK, RED, tileGroups, tileName, tileRow } from "./tiles";
import type { Action, View } from "./view";
import { CALLS, RELATIONS, SIDES, sideOf } from "./wording";

const PAUSE_MS = 1100;
const FACES = new RegExp(`([${BLACK}${RED}]+(?!棋))`);

function names(own: number): string[] {
  return SIDES.map((_, seat) => (seat === own ? "你" : RELATIONS[sideOf(seat, own)]));
}

function words({ type, tile }: Action, secret: boolean): string {
  if (type === "pass") return "过";
  const shown = tile && !(secret && type === "concealed_kong") ? tileName(tile) : "";
  return (type === "discard" ? "打" : CALLS[type]) + shown;
}

const KIT: Kit<View, Action> = {
  game: "mahjong",
  names,
  words,
  pause: () => PAUSE_MS,
  illustrate: (text) => text.split(FACES).map((part, at) => (at % 2 ? tileRow(part) : part)),
  pieces: (groups) => tileGroups(groups),
  table(host) {
    const board = new Board(host);
    return {
      suggest: (action) => board.suggest(action),
      draw({ view, act, refusal, settled }) {
        const shown = { view, names: names(view.seat ?? 0) };
        const over = Boolean(settled && view.result);
        return html`<div class="mj-stage">
          <div ?inert=${over}>${board.render({ ...shown, act, refusal })}</div>
          ${over ? settlement(shown) : nothing}
        </div>`;
      },
    };
  },
  reveal(views, own) {
    const seats = views.flatMap((view, seat) => view.seats[seat] ?? []);
    return { view: { ...(views[own] as View), seats } };
  },
};

class MahjongLearn extends LearnPage<View, Action> {
  protected readonly kit = KIT;
}

customElements.define("kz-mahjong-learn", MahjongLearn);
