/** A game's score form as its scorebook's, with the declarer's seat in front. */
import { html } from "lit";
import * as v from "valibot";
import { type BookKit, type Sitting, seatOptions } from "../book/kit";
import type { Ask } from "../engine/protocol";
import { choice, field } from "../ui/controls";
import { describeRules } from "../ui/rules-form";
import { askFacts, type Contract, outcomeOf, type ScoreForm, scoreFields } from "./score-form";

/** The seat that a hand leaves to the next: its key in the carry, and what that seat does. */
export interface Starter {
  key: string;
  verb: string;
}

function seatField(
  name: string,
  sitting: Sitting,
  seat: unknown,
  pick: (seat: unknown) => void,
): unknown {
  return field(name, choice(name, seatOptions(sitting), seat, pick));
}

export async function trickBook<Hand extends Contract>(
  own: ScoreForm<Hand>,
  { key, verb }: Starter,
  ask: Ask,
): Promise<BookKit<Hand & { declarer?: number }>> {
  type Input = Hand & { declarer?: number };
  const facts = await askFacts(ask, own.game);
  const description = await describeRules(ask, own.game);
  return {
    game: own.game,
    adjustments: { notes: ["藏牌", "认输", "出错牌"], step: 1 },
    resetName: `改${verb}`,
    seatKeys: ["declarer", key],
    schema: v.intersect([
      own.schema,
      v.object({ declarer: v.optional(v.number()) }),
    ]) as v.GenericSchema<unknown, Input>,
    blank: () => own.blank,
    fromHand: (hand) => ({ ...own.blank, ...hand }),
    toHand: (input) =>
      input.declarer === undefined
        ? "先点谁坐庄。"
        : { declarer: input.declarer, ...outcomeOf(own, input) },
    handFields: (input, edit, sitting) =>
      html`${seatField("谁坐庄", sitting, input.declarer, (declarer) => edit({ declarer } as Partial<Input>))}
      ${scoreFields<Hand>(own, input, (changes) => edit(changes as Partial<Input>), { facts, description }, sitting.rules)}`,
    carryFields: (carry, edit, sitting) =>
      seatField(`谁${verb}`, sitting, carry[key], (seat) => edit({ [key]: seat })),
  };
}
