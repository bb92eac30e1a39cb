import { html } from "lit";
import type { BookKit, Edit, Sitting } from "../../book/kit";
import type { Fields } from "../../book/model";
import { SUITS, type Suit, suitSign } from "../../ui/cards";
import { chip, field } from "../../ui/controls";
import { type Result, resultFields, resultSchema, teamCountField } from "./score-form";
import { teamName, teamTag } from "./teams";

function manned({ lineup }: Sitting): Suit[] {
  return SUITS.filter((_, seat) => lineup[seat]?.length);
}

/** The result for just the teams that have people in them. */
function fitted({ out, cheated }: Result, sitting: Sitting): Result {
  const teams = manned(sitting);
  return {
    out: Object.fromEntries(teams.map((team) => [team, team in out ? out[team] : 1])),
    cheated: cheated.filter((team) => teams.includes(team)),
  };
}

function carryFields(carry: Fields, edit: Edit<Fields>, sitting: Sitting): unknown {
  const first = (carry.first ?? []) as Suit[];
  const chips = manned(sitting).map((team) => {
    const on = first.includes(team);
    const next = on ? first.filter((other) => other !== team) : [...first, team];
    return chip(teamTag(team), on, () => edit({ first: next }));
  });
  return field("哪组先开火", html`<div class="kz-chips">${chips}</div>`, {
    help: "点了几组，就由这几组猜拳。",
  });
}

export function makeKit(): BookKit<Result> {
  return {
    game: "submarine",
    teams: SUITS.map((team) => ({
      name: teamName(team),
      tag: teamTag(team),
      sign: suitSign(team),
    })),
    seatCount: ({ teams }) => Number(teams),
    seatCountField: ({ teams }, edit) => teamCountField(Number(teams), (teams) => edit({ teams })),
    adjustments: { notes: ["奖励", "犯规", "认输"], step: 1 },
    resetName: "改先手",
    schema: resultSchema,
    blank: () => ({ out: {}, cheated: [] }),
    fromHand: (hand) => ({ out: {}, cheated: [], ...hand }),
    toHand: (input, sitting) =>
      Object.keys(input.out).length ? fitted(input, sitting) : "先点哪组幸存，再填各组出局的轮次。",
    handFields(input, edit, sitting) {
      const result = fitted(input, sitting);
      return resultFields(result, (changes) => edit({ ...result, ...changes }));
    },
    carryFields,
  };
}
