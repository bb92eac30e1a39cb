/** One hand's bid, and a surrender or else its points, last trick and kitty. */
import { html, nothing } from "lit";
import * as v from "valibot";
import {
  contractEntries,
  counter,
  type Facts,
  kittyPile,
  lastField,
  pointsPile,
  type ScoreForm,
} from "../../tricks/score-form";
import { field, stepper, toggle, typedSchema } from "../../ui/controls";

const schema = v.object({
  ...contractEntries,
  kitty: typedSchema,
  last: v.picklist(["declarer", "side", "trump"]),
  last_cards: typedSchema,
  surrendered: v.boolean(),
});
type Input = v.InferOutput<typeof schema>;

const UNPLAYED = { points: 0, kitty: 0, last: "declarer", last_cards: 1 } as const;
const LAST_TRICKS: [Input["last"], string, string][] = [
  ["declarer", "庄家赢", "保底"],
  ["side", "闲家副牌赢", "不算抠底"],
  ["trump", "闲家主牌赢", "抠底"],
];

function playFields(
  input: Input,
  change: (changes: Partial<Input>) => void,
  facts: Facts,
): unknown {
  const dug = input.last === "trump";
  const cards = stepper("最后一手几张", input.last_cards, (last_cards) => change({ last_cards }), {
    low: 1,
  });
  return html`${counter(pointsPile(input), input, facts, (points, tapped) => change({ points, tapped }))}
    ${lastField(LAST_TRICKS, input.last, (last) => change({ last, last_cards: 1 }))}
    ${dug ? field("最后一手几张", cards, { inline: true, help: "单张是 1，对子是 2" }) : nothing}
    ${dug || input.kitty !== 0 ? counter(kittyPile(input.kitty), input, facts, (kitty, tapped) => change({ kitty, tapped })) : nothing}`;
}

export const FORM: ScoreForm<Input> = {
  game: "sandaha",
  schema,
  blank: { bid: 60, ...UNPLAYED, surrendered: false },
  invitation: "改叫分、得分或底牌",
  fields(input, change, facts, rules) {
    const gaveUp = toggle("庄家投降", input.surrendered, (surrendered) =>
      change({ ...UNPLAYED, surrendered, tapped: undefined }),
    );
    return html`${rules.surrender === "off" && !input.surrendered ? nothing : field("庄家投降", gaveUp, { inline: true })}
      ${input.surrendered ? nothing : playFields(input, change, facts)}`;
  },
};
