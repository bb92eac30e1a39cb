/** One hand's bid, points and last trick. */
import { html } from "lit";
import * as v from "valibot";
import { granted } from "../../engine/protocol";
import {
  bidField,
  contractEntries,
  counter,
  type Facts,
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

/** `with_100` is `bids` under the switch of that name. */
export const FORM: ScoreForm<Input, Facts & { with_100: Facts["bids"] }> = {
  game: "sandayi54",
  schema,
  blank: { bid: 60, points: 0, last: "declarer" },
  invitation: "改叫分、得分或最后一轮",
  async askFacts(ask) {
    const { all_points, bids, point_cards } = granted(await ask({ op: "sandayi54.facts" }));
    const most = granted(await ask({ op: "sandayi54.facts", rules: { bid_100: true } }));
    return { all_points, bids, point_cards, with_100: most.bids };
  },
  fields: (input, change, facts, rules) =>
    html`${bidField(rules.bid_100 ? facts.with_100 : facts.bids, input.bid, (bid) => change({ bid }))}
      ${counter(pointsPile(input), input, facts, (points, tapped) => change({ points, tapped }))}
      ${lastField(LAST_TRICKS, input.last, (last) => change({ last }))}`,
};
