import { html } from "lit";
import * as v from "valibot";
import { type BookKit, seatOptions } from "../../book/kit";
import type { Ask } from "../../engine/protocol";
import { choice, field } from "../../ui/controls";
import { askFacts, handEntries, NEW_HAND, outcomeOf, scoreForm } from "./score-form";

const schema = v.object({ ...handEntries, declarer: v.optional(v.number()) });

export async function makeKit(ask: Ask): Promise<BookKit<v.InferOutput<typeof schema>>> {
  const facts = await askFacts(ask);
  return {
    game: "sandayi",
    adjustments: { notes: ["藏牌", "认输", "出错牌"], step: 1 },
    resetName: "改切牌",
    seatKeys: ["declarer", "cutter"],
    schema,
    blank: () => NEW_HAND,
    fromHand: (hand) => ({ ...NEW_HAND, ...hand }),
    toHand: ({ declarer, ...input }) =>
      declarer === undefined ? "先点谁坐庄。" : { declarer, ...outcomeOf(input) },
    handFields: (input, edit, sitting) =>
      html`${field(
        "谁坐庄",
        choice("谁坐庄", seatOptions(sitting), input.declarer, (declarer) => edit({ declarer })),
      )}
      ${scoreForm(input, edit, facts)}`,
    carryFields: (carry, edit, sitting) =>
      field(
        "谁切牌",
        choice("谁切牌", seatOptions(sitting), carry.cutter, (cutter) => edit({ cutter })),
      ),
  };
}
