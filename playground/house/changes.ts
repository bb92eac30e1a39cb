/** How a set of house rules differs from the rules as printed. */

import { html, nothing } from "lit";
import type { GameName } from "../engine/protocol";
import type { SwitchDescription as Switch } from "../engine/types/core";
import type { RulesChoice } from "../ui/house-rules";
import {
  changedRows,
  changedSwitches,
  type RulesDescription,
  spelledOut,
  valueInWords,
} from "../ui/rules-form";
import { ruleLink } from "../ui/verdict";

export interface HouseProps {
  game: GameName;
  description: RulesDescription;
}

export interface Change {
  spec: Switch;
  now: string;
  /** Empty for a table, whose changed rows speak for themselves. */
  usually: string;
}

export function changesOf(description: RulesDescription, rules: RulesChoice): Change[] {
  const all = spelledOut(description, rules);
  return changedSwitches(description, rules, {}).map((spec) => {
    const standard = description.defaults[spec.name];
    return {
      spec,
      now: valueInWords(spec, all[spec.name], standard),
      usually: typeof standard === "object" ? "" : valueInWords(spec, standard),
    };
  });
}

/** Only the switches and rows that differ, which keeps a link's QR code coarse enough to scan. */
export function differences(description: RulesDescription, rules: RulesChoice): RulesChoice {
  const all = spelledOut(description, rules);
  return Object.fromEntries(
    changedSwitches(description, rules, {}).map(({ name, kind }) => [
      name,
      kind === "table"
        ? Object.fromEntries(changedRows(all[name], description.defaults[name]))
        : all[name],
    ]),
  );
}

export function changeList({ game, description }: HouseProps, rules: RulesChoice): unknown {
  const changes = changesOf(description, rules);
  if (!changes.length) return html`<p class="kz-note">和默认的规则完全一样。</p>`;
  return html`<ol class="kz-steps">
    ${changes.map(
      ({ spec, now, usually }) => html`<li>
        <span>${spec.label}：<b>${now}</b>${usually ? html`<small>（原为 ${usually}）</small>` : nothing}</span>
        ${ruleLink(game, spec.rule)}
      </li>`,
    )}
  </ol>`;
}
