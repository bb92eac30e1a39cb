/** One hand's bid, points, last trick and kitty. */
import { html, nothing } from "lit";
import * as v from "valibot";
import {
  contractEntries,
  counter,
  kittyPile,
  lastField,
  pointsPile,
  type ScoreForm,
} from "../../tricks/score-form";
import { field, toggle, typedSchema } from "../../ui/controls";
import type { Numbers } from "../../ui/named-rows";

const schema = v.object({
  ...contractEntries,
  won_trick: v.boolean(),
  kitty: typedSchema,
  last: v.picklist(["declarer", "plain", "bomb", "chain"]),
});
type Input = v.InferOutput<typeof schema>;

const LAST_TRICKS = { declarer: "庄家赢", plain: "抠底", bomb: "炸弹抠底", chain: "连环炸弹" };

export const FORM: ScoreForm<Input> = {
  game: "sandayi",
  schema,
  blank: { bid: 80, points: 0, won_trick: true, kitty: 0, last: "declarer" },
  invitation: "改叫分、得分或底牌",
  fields(input, change, facts, rules) {
    const { won_trick, kitty } = input;
    const lasts = (Object.keys(LAST_TRICKS) as Input["last"][]).map(
      (way): [Input["last"], string, string] => {
        const factor = (rules.factors as Numbers)[way];
        return [way, LAST_TRICKS[way], factor ? `底分 ×${factor}` : "保底"];
      },
    );
    const kittySafe = input.last === "declarer";
    const sweep = toggle("闲家一轮都没赢", !won_trick, (on) => change({ won_trick: !on }));
    return html`${counter(pointsPile(input), input, facts, (points, tapped) => change({ points, tapped, won_trick: won_trick || points !== 0 }))}
      ${lastField(lasts, input.last, (last) => change({ last, won_trick: won_trick || last !== "declarer" }))}
      ${kittySafe && kitty === 0 ? nothing : counter(kittyPile(kitty), input, facts, (kitty, tapped) => change({ kitty, tapped }))}
      ${
        (kittySafe && input.points === 0) || !won_trick
          ? field("闲家一轮都没赢", sweep, { inline: true, help: "没赢过是大光，赢过但没分是小光" })
          : nothing
      }`;
  },
};
