/** 打潜艇 in lessons, practice and replays. */
import { html, nothing } from "lit";
import type { Kit } from "../../learn/kit";
import { LearnPage } from "../../learn/page";
import { SUITS } from "../../ui/cards";
import { Board } from "./board";
import { HAND_NAMES } from "./hand-signs";
import { standings } from "./standings";
import { teamName } from "./teams";
import type { Action, View } from "./view";

const PAUSE_MS = { throw: 150, draw: 1200, deploy: 200, fire: 1400, over: 0 };

function words(action: Action, secret: boolean): string {
  switch (action.type) {
    case "throw":
      return `出${HAND_NAMES[action.hand]}`;
    case "draw":
      return "抽鬼牌";
    case "deploy":
      return secret ? "藏好了潜艇" : `藏在 ${action.ranks.join("、")}`;
    case "fire":
      return `打${teamName(action.team)} ${action.rank}`;
  }
}

const KIT: Kit<View, Action> = {
  game: "submarine",
  fixedExercises: true,
  names: () => SUITS.map(teamName),
  words,
  pause: (view) => PAUSE_MS[view.phase],
  table(host) {
    const board = new Board(host);
    let drawn: View | undefined;
    let advice: { action: Action } | undefined;
    return {
      suggest(action) {
        advice = { action };
        if (action.type === "deploy") board.propose(action.ranks);
        host.requestUpdate();
      },
      draw({ view, act, refusal, settled }) {
        if (view !== drawn) advice = undefined;
        drawn = view;
        const result = settled && view.result;
        return html`<div class="kz-felt kz-waters" data-phase=${view.phase}>
          ${result ? html`<div class="kz-game-over">${standings(result)}</div>` : nothing}
          ${board.draw(view, { act, refusal, advice })}
        </div>`;
      },
    };
  },
  reveal(views, own) {
    const view = views[own] as View;
    const seas = view.seas.map((sea, seat) => ({
      ...sea,
      fleet: views[seat]?.seas[seat]?.fleet ?? [],
    }));
    return { view: { ...view, seas } };
  },
};

class SubmarineLearn extends LearnPage<View, Action> {
  protected readonly kit = KIT;
}

customElements.define("kz-submarine-learn", SubmarineLearn);
