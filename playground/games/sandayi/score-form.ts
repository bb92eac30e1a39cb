/** What happened in one hand, as a form. The calculator and the scorebook share it. */
import { html, nothing } from "lit";
import * as v from "valibot";
import { type Ask, granted, type Reply } from "../../engine/protocol";
import { card } from "../../ui/cards";
import { button, choice, field, stepper, toggle, typedSchema } from "../../ui/controls";

const tappedSchema = v.optional(v.array(v.string()));

export const handEntries = {
  bid: v.number(),
  points: typedSchema,
  won_trick: v.boolean(),
  kitty: typedSchema,
  last: v.picklist(["declarer", "plain", "bomb", "chain"]),
  /** The ranks tapped so far while counting. Only the form reads them. */
  tapped: v.optional(v.object({ points: tappedSchema, kitty: tappedSchema })),
};
export type HandInput = v.InferOutput<v.ObjectSchema<typeof handEntries, undefined>>;

export const NEW_HAND: HandInput = {
  bid: 80,
  points: 0,
  won_trick: true,
  kitty: 0,
  last: "declarer",
};

/** The part of `sandayi.facts` that the form draws. It is the same under all rules. */
export type Facts = Pick<
  Reply<"sandayi.facts">,
  "all_points" | "bids" | "point_cards" | "kitty_factors"
>;

export async function askFacts(ask: Ask): Promise<Facts> {
  const { all_points, bids, point_cards, kitty_factors } = granted(
    await ask({ op: "sandayi.facts" }),
  );
  return { all_points, bids, point_cards, kitty_factors };
}

/** The arguments of `sandayi.score`. */
export function outcomeOf({ bid, points, won_trick, kitty, last }: HandInput): HandInput {
  return { bid, points, won_trick, kitty, last };
}

type Change = (changes: Partial<HandInput>) => void;

const PILES = { points: "闲家得分", kitty: "底牌分" };
const LAST_TRICKS = { declarer: "庄家赢", plain: "抠底", bomb: "炸弹抠底", chain: "连环炸弹" };
const PICTURED_SUITS = "DCH";

function counter(
  pile: keyof typeof PILES,
  input: HandInput,
  change: Change,
  facts: Facts,
): unknown {
  const name = PILES[pile];
  const value = input[pile];
  const tapped = input.tapped?.[pile] ?? [];
  const set = (next: HandInput["points"], ranks: string[] = []): void =>
    change({
      [pile]: next,
      tapped: { ...input.tapped, [pile]: ranks },
      won_trick: input.won_trick || (pile === "points" && next !== 0),
    });
  const keys = facts.point_cards.map(({ rank, points }, index) => {
    const count = tapped.filter((each) => each === rank).length;
    const add = (): void =>
      set((typeof value === "number" ? value : 0) + points, [...tapped, rank]);
    return html`<button type="button" class="sdy-count-key" data-repeat @click=${add}>
      <span class="kz-unseen">${name}加一张 ${rank}</span>
      <span aria-hidden="true">${card(PICTURED_SUITS[index] + rank)}</span>
      <span>+${points}${count ? html`<small>${count} 张</small>` : nothing}</span>
    </button>`;
  });
  const step = Math.min(...facts.point_cards.map((each) => each.points));
  return html`<div class="kz-field">
    ${field(name, stepper(name, value, set, { high: facts.all_points, step }), {
      inline: true,
      help: pile === "points" ? "不含底牌里的分" : "翻倍之前的分",
    })}
    <div class="sdy-count">${keys}${button("清零", () => set(0), { quiet: true, name: `${name}：清零` })}</div>
  </div>`;
}

export function scoreForm(input: HandInput, change: Change, facts: Facts): unknown {
  const bids = facts.bids.map(({ bid }) => ({ value: bid, label: bid }));
  const lasts = (Object.keys(LAST_TRICKS) as HandInput["last"][]).map((value) => {
    const factor = facts.kitty_factors[value];
    const label = html`<span class="sdy-two-lines">${LAST_TRICKS[value]}<small>${factor ? `底分 ×${factor}` : "保底"}</small></span>`;
    return { value, label };
  });
  const setLast = (last: HandInput["last"]): void =>
    change({ last, won_trick: input.won_trick || last !== "declarer" });
  const kittySafe = input.last === "declarer";
  const sweep = toggle("闲家一轮都没赢", !input.won_trick, (on) => change({ won_trick: !on }));
  return html`<div class="kz-form sdy-score-form">
    ${field(
      "叫分",
      choice("叫分", bids, input.bid, (bid) => change({ bid })),
    )}
    ${counter("points", input, change, facts)}
    ${field("最后一轮", choice("最后一轮", lasts, input.last, setLast))}
    ${kittySafe && input.kitty === 0 ? nothing : counter("kitty", input, change, facts)}
    ${
      (kittySafe && input.points === 0) || !input.won_trick
        ? field("闲家一轮都没赢", sweep, { inline: true, help: "没赢过是大光，赢过但没分是小光" })
        : nothing
    }
  </div>`;
}
