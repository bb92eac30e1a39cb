/** What is agreed before a match: who plays, for how long, and for what stakes. */

import { html, nothing, type ReactiveControllerHost } from "lit";
import { engine } from "../../engine/engine";
import type { Request } from "../../engine/protocol";
import { Answer } from "../../ui/answer";
import { choice, field, folded, stepper, type Typed } from "../../ui/controls";
import type { RulesChoice } from "../../ui/house-rules";
import { type RulesDescription, rulesForm } from "../../ui/rules-form";
import { PERSON, type Player } from "../../ui/session";
import { LEVEL_NAMES, playerFields } from "../../ui/table-parts";
import { refusal, ruleLink } from "../../ui/verdict";
import { amountFields } from "./stakes";

export interface Terms {
  players: Player[];
  rounds: number;
  base: Typed;
  per_tai: Typed;
  start: Typed;
  rules: RulesChoice;
}

const SEAT_NAMES = [..."甲乙丙丁"];
const LENGTHS = [
  { value: 1, label: "一圈" },
  { value: 4, label: "一将（四圈）" },
];

export function namesOf(players: readonly Player[]): string[] {
  const alone = players.filter((player) => player === PERSON).length === 1;
  return players.map((player, seat) => {
    if (player === PERSON) return alone ? "你" : `玩家${SEAT_NAMES[seat]}`;
    return `${LEVEL_NAMES[player - 1]}${SEAT_NAMES[seat]}`;
  });
}

export function minimumRequest({ base, per_tai, rules }: Terms): Request<"mahjong.minimum"> {
  return { op: "mahjong.minimum", base, per_tai, rules };
}

export class SetUp {
  terms: Terms = {
    players: [PERSON, 1, 1, 1],
    rounds: 1,
    base: 100,
    per_tai: 20,
    start: 3000,
    rules: {},
  };
  readonly minimum = new Answer<"mahjong.minimum">(() => this.host.requestUpdate());

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly changed: () => void,
  ) {}

  readonly change = (changes: Partial<Terms>): void => {
    engine.start();
    this.take(changes);
    this.changed();
  };

  /** Does not start Python, so on a rules page there may be no minimum to show yet. */
  take(changes: Partial<Terms>): void {
    this.terms = { ...this.terms, ...changes };
    this.minimum.follow(minimumRequest(this.terms));
    this.host.requestUpdate();
  }

  private minimumNote(): unknown {
    const minimum = this.minimum.outcome;
    if (!minimum) return nothing;
    if (!minimum.ok) return refusal("mahjong", minimum.error);
    return html`<p class="kz-note">
      开局每人至少要有 <b>${minimum.minimum}</b> 点，中途离开罚 ${minimum.penalty} 点。${ruleLink("mahjong", "minimum")}
    </p>`;
  }

  /** `more` goes after the match's length. */
  render(description: RulesDescription, more: unknown): unknown {
    const { terms, change } = this;
    const seats = SEAT_NAMES.map((name) => ({ name: `${name}座` }));
    const start = stepper("起始点数", terms.start, (next) => change({ start: next }), {
      step: 500,
    });
    return html`${playerFields(seats, terms.players, (players) => change({ players }))}
      ${choice("打多久", LENGTHS, terms.rounds, (rounds) => change({ rounds }))}
      <div>
        ${folded(
          "点数和时间",
          `底 ${terms.base}，每台 ${terms.per_tai}，起始 ${terms.start}`,
          html`${amountFields(terms, change)} ${field("起始点数", start, { inline: true })} ${more}`,
        )}
        ${rulesForm("mahjong", description, terms.rules, (rules) => change({ rules }))}
      </div>
      ${this.minimumNote()}`;
  }
}
