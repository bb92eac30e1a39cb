/** The family in lessons, practice and replays. */
import { html, nothing } from "lit";
import * as v from "valibot";
import { engine } from "../engine/engine";
import type { Course } from "../learn/course";
import { LearnPage } from "../learn/page";
import type { Kit } from "../table/kit";
import { fan, splitCards } from "./faces";
import { SEATS, type TrickGame } from "./view";

const NEIGHBOURS = ["你", "下家", "对家", "上家"];
const PAUSE_MS = 750;
/** Before a lead, which clears the table of the last trick or of the trump just shown. */
const LEAD_PAUSE_MS = 1500;

const TEACHING: Omit<Course<TrickGame>, keyof Kit<TrickGame> | "weigh"> = {
  names: (own) => SEATS.map((seat) => NEIGHBOURS.at(seat - own) ?? ""),
  scores: ({ phase, score, declarer }) =>
    phase === "over"
      ? SEATS.map((seat) => (seat === declarer ? score?.declarer : score?.defender) ?? 0)
      : undefined,
  pause: ({ phase, trick }) =>
    phase === "play" && !trick?.plays.length ? LEAD_PAUSE_MS : PAUSE_MS,
  pieces: (codes) => fan(codes, { trumps: [], worth: {} }),
  reveal(views, own, record, names) {
    const marks = views[own];
    if (!marks) return {};
    const held = SEATS.slice(1).map((offset) => {
      const seat = (own + offset) % SEATS.length;
      return [names[seat], views[seat]?.hand.flatMap(({ cards }) => cards) ?? []] as const;
    });
    const { kitty } = v.parse(v.object({ kitty: v.string() }), record.deal);
    const buried =
      marks.declarer === null || marks.phase === "bid"
        ? splitCards(kitty)
        : views[marks.declarer]?.kitty;
    const rows = [...held, ["底牌", buried ?? []] as const].map(([name, cards]) =>
      cards.length ? html`<div><dt>${name}</dt><dd>${fan(cards, marks)}</dd></div>` : nothing,
    );
    return { picture: html`<dl class="kz-open-hands">${rows}</dl>` };
  },
};

export function defineCourse(kit: Kit<TrickGame>): void {
  customElements.define(
    `kz-${kit.game}-learn`,
    class extends LearnPage<TrickGame> {
      protected readonly course: Course<TrickGame> = {
        ...kit,
        ...TEACHING,
        weigh: (move) => engine.ask({ op: `${kit.game}.weigh`, ...move }),
      };
    },
  );
}
