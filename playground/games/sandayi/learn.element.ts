/** 三打一 in lessons, practice and replays. */
import { html, nothing } from "lit";
import type { Kit } from "../../learn/kit";
import { LearnPage } from "../../learn/page";
import { cardName } from "../../ui/cards";
import { Board } from "./board";
import { namesFrom } from "./evening";
import { fan, splitCards, suitName } from "./faces";
import { botPause } from "./pace";
import { settlement } from "./settlement";
import { type Action, SEATS, type View } from "./view";

const VERBS = { bury: "扣", overcall: "反主，亮", play: "出", top_up: "补垫" };

/** A suit is named once for a run of its cards. */
function cardsInWords(codes: string[]): string {
  const words = codes.map((code, at) => {
    const follows = code[0] === codes[at - 1]?.[0] && !["BJ", "LJ"].includes(code);
    return follows ? ` ${code.slice(1)}` : (at ? "、" : "") + cardName(code);
  });
  return words.join("");
}

function words(action: Action, secret: boolean, { showings }: View): string {
  if (action.type === "pass") return showings.length ? "不反" : "不叫";
  if (action.type === "bid") return `叫 ${action.bid}`;
  if (action.type === "trump") return `亮${suitName(action.suit)}做主`;
  if (action.type === "bury" && secret) return "扣底";
  return VERBS[action.type] + cardsInWords(splitCards(action.cards));
}

function scoresOf({ score, declarer }: View): number[] {
  return SEATS.map((seat) => (seat === declarer ? score?.declarer : score?.defender) ?? 0);
}

const KIT: Kit<View, Action> = {
  game: "sandayi",
  names: namesFrom,
  words,
  pause: botPause,
  pieces: (codes) => fan(codes, { trumps: [], worth: {} }),
  table(host) {
    const board = new Board(host);
    return {
      suggest: (action) => board.suggest(action),
      draw({ view, act, refusal, settled }) {
        const names = namesFrom(view.seat ?? 0);
        const over = settled && view.phase === "over";
        const overlay = over ? settlement({ view, names, scores: scoresOf(view) }) : undefined;
        return board.render({ view, names, act, refusal, overlay });
      },
    };
  },
  reveal(views, own, record) {
    const marks = views[own] as View;
    const held = SEATS.slice(1).map((offset) => {
      const seat = (own + offset) % SEATS.length;
      return [namesFrom(own)[seat], views[seat]?.hand.flatMap(({ cards }) => cards) ?? []] as const;
    });
    const { kitty } = record.deal as { kitty: string };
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

class SandayiLearn extends LearnPage<View, Action> {
  protected readonly kit = KIT;
}

customElements.define("kz-sandayi-learn", SandayiLearn);
