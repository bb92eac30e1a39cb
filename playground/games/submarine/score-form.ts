/** The form for one game's result, in the calculator and in a scorebook's row. */
import { html } from "lit";
import * as v from "valibot";
import { SUITS } from "../../ui/cards";
import { chip, choice, field, stepper, type Typed, typedSchema } from "../../ui/controls";
import { ruleLink } from "../../ui/verdict";
import { teamName, teamTag } from "./teams";

/** The arguments of `submarine.score`. */
export const resultSchema = v.object({
  out: v.record(v.picklist(SUITS), v.nullable(typedSchema)),
  cheated: v.array(v.picklist(SUITS)),
});
export type Result = v.InferOutput<typeof resultSchema>;
type Change = (changes: Partial<Result>) => void;

export function teamCountField(count: number, change: (count: number) => void): unknown {
  const options = [2, 3, 4].map((value) => ({ value, label: `${value} 组` }));
  return field("分几组", choice("分几组", options, count, change), { inline: true });
}

export function withTeams({ out, cheated }: Result, count: number): Result {
  const teams = SUITS.slice(0, count);
  return {
    out: Object.fromEntries(teams.map((team) => [team, team in out ? out[team] : 1])),
    cheated: cheated.filter((team) => teams.includes(team)),
  };
}

export function resultFields({ out, cheated }: Result, change: Change): unknown {
  const teams = SUITS.filter((team) => team in out);
  const last = Math.max(1, ...Object.values(out).filter((round) => typeof round === "number"));
  const rows = teams.map((team) => {
    const survived = out[team] === null;
    // With none chosen, − and + start from the last round anyone saw.
    const set = (round: Typed): void => change({ out: { ...out, [team]: round } });
    const survive = (): void => {
      const before = teams.filter((other) => out[other] === null).map((other) => [other, last]);
      change({ out: { ...out, ...Object.fromEntries(before), [team]: survived ? last : null } });
    };
    return field(
      teamTag(team),
      html`<div class="kz-row">
        ${chip("幸存", survived, survive, `${teamName(team)}幸存`)}
        ${stepper(`${teamName(team)}出局的轮次`, out[team] ?? "", set, { low: survived ? last : 1 })}
      </div>`,
      { inline: true },
    );
  });
  const cheats = teams.map((team) => {
    const on = cheated.includes(team);
    const next = on ? cheated.filter((other) => other !== team) : [...cheated, team];
    return chip(teamTag(team), on, () => change({ cheated: next }), `${teamName(team)}作弊`);
  });
  return html`${field("各组第几轮出局", html`<div class="kz-outs">${rows}</div>`)}
    ${field("有没有人中弹不认", html`<div class="kz-chips">${cheats}</div>`, {
      help: html`有的话，上面填补算之后的轮次。${ruleLink("submarine", "cheating")}`,
    })}`;
}
