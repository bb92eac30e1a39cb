/** One hand's bid, points and last trick. */
import { html } from "lit";
import * as v from "valibot";
import {
  contractEntries,
  counter,
  lastField,
  pointsPile,
  type ScoreForm,
} from "../../tricks/score-form";

const schema = v.object({ ...contractEntries, last: v.picklist(["declarer", "plain"]) });
type Input = v.InferOutput<typeof schema>;

const LAST_TRICKS: [Input["last"], string, string][] = [
  ["declarer", "庄家赢", "看分定输赢"],
  ["plain", "闲家赢", "抠底"],
];

export const FORM: ScoreForm<Input> = {
  game: "sandayi54",
  schema,
  blank: { bid: 60, points: 0, last: "declarer" },
  invitation: "改叫分、得分或最后一轮",
  fields: (input, change, facts) =>
    html`${counter(pointsPile(input), input, facts, (points, tapped) => change({ points, tapped }))}
      ${lastField(LAST_TRICKS, input.last, (last) => change({ last }))}`,
};
