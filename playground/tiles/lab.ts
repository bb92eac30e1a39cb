/** The analyser: how near a hand is to a win, what to discard, and the chance of a self-draw. */

import { html, nothing } from "lit";
import * as v from "valibot";
import { engine } from "../engine/engine";
import type { Outcome, Request } from "../engine/protocol";
import type { Analysis, Chances } from "../engine/types/tiles";
import { Calculator } from "../ui/calculator";
import { button, choice, field } from "../ui/controls";
import { rulesSchema } from "../ui/house-rules";
import { rulesForm } from "../ui/rules-form";
import { copyLink } from "../ui/share";
import { linkTo } from "../ui/url-state";
import { refusal, ruleLink } from "../ui/verdict";
import { handEditor, handEntries, room, tilesSchema } from "./hand-editor";
import { distanceInWords, lines, worth } from "./lab-lines";
import { PasteForm } from "./lab-paste";
import { sorted, tileRow, without } from "./tiles";
import { fullSize, type TileGame, type Variant } from "./variant";

const schema = v.object({
  ...handEntries,
  seen: v.optional(tilesSchema, ""),
  draws: v.optional(v.number(), 3),
  rules: v.optional(rulesSchema, {}),
});
type Input = v.InferOutput<typeof schema>;

interface Limits {
  /** How many draws the engine works out exactly, and how many at all. */
  exact_draws: number;
  max_draws: number;
}

/** A search cannot be interrupted, so it waits until the tapping has stopped. */
const SEARCH_AFTER_MS = 250;

type Analyse = `${TileGame}.analyse`;

const NUMERALS = "零一二三四五六七八";

class TileLab extends Calculator<Input, Analyse, Limits> {
  protected readonly game: TileGame;
  protected readonly schema = schema;
  private search?: { input: Input; outcome?: Outcome<Chances> };
  private readonly paste: PasteForm;
  private readonly size: number;

  constructor(private readonly variant: Variant) {
    super();
    this.game = variant.game;
    this.size = fullSize(variant);
    this.paste = new PasteForm(this, variant, (tiles) => this.change(tiles));
  }

  protected request(input: Input): Request<Analyse> | undefined {
    const { hand, melds, concealed_kongs, seen, rules } = input;
    if (room(input, this.size) > 1) return undefined;
    return { op: `${this.game}.analyse`, hand, melds, concealed_kongs, seen, rules };
  }

  protected override updated(): void {
    const { input } = this;
    const request = this.request(input);
    if (this.props.example || !request || this.search?.input === input) return;
    const search: NonNullable<typeof this.search> = { input };
    this.search = search;
    setTimeout(async () => {
      if (this.input !== input || !this.isConnected) return;
      search.outcome = await engine.ask({
        ...request,
        op: `${this.game}.chance`,
        draws: input.draws,
      });
      this.requestUpdate();
    }, SEARCH_AFTER_MS);
  }

  protected form(): unknown {
    const { input, change, props, variant, size } = this;
    const look = { variant, rules: input.rules };
    if (props.example)
      return handEditor(input, change, {
        ...look,
        brief: true,
        size: size - room(props.input, size),
      });
    return html`${handEditor(input, change, { ...look, clearRest: () => this.paste.write("") })} ${this.paste.render()}
      ${rulesForm(this.game, props.description, input.rules, (rules) => change({ rules }))}`;
  }

  protected override prompt(): unknown {
    return html`<p class="kz-note">再点 ${room(this.input, this.size) - 1} 张。${NUMERALS[this.size - 1]}张看听什么，${NUMERALS[this.size]}张看打哪张。</p>`;
  }

  protected override headline({ distance, win, lines: [first] }: Analysis): unknown {
    if (win || !first || distance === null) return distanceInWords(distance);
    return html`${first.discard ? html`打 ${tileRow(first.discard)}` : nothing}
      <span>${distanceInWords(distance)}，${distance === 1 ? "可胡" : "进张"} ${first.left} 张</span>`;
  }

  private drawsField(outcome?: Outcome<Chances>): unknown {
    const { exact_draws, max_draws } = this.props;
    const options = Array.from({ length: max_draws }, (_, at) => ({
      value: at + 1,
      label: at + 1,
    }));
    const kind = outcome?.ok && (outcome.exact ? "精确值。" : "估计值。");
    return html`${field(
      "自摸机会：往后算几次摸牌",
      choice("摸牌次数", options, this.input.draws, (draws) => this.change({ draws })),
      {
        help: `${kind || "正在算…"}${exact_draws < max_draws ? `${exact_draws} 次以内算得精确，再多是估计。` : ""}`,
      },
    )}
      ${outcome && !outcome.ok ? refusal(this.game, outcome.error) : nothing}`;
  }

  private readonly follow = (discard: string | null, draw: string): void => {
    const { hand, seen = "" } = this.input;
    const gone = discard ?? "";
    this.change({ hand: sorted(without(hand, gone) + draw), seen: sorted(seen + gone) });
  };

  protected verdict(reply: Analysis): unknown {
    const { input, follow } = this;
    const link = linkTo(`${this.game}/lab/`, input);
    const won = reply.win
      ? html`<h3>已经胡了 ${ruleLink(this.game, "winning-hand")}</h3>${worth(reply.win)}`
      : nothing;
    if (this.props.example) {
      return html`${won}${reply.win ? nothing : lines({ ...reply, lines: reply.lines.slice(0, 2) }, { follow })}
        <a class="kz-no-print" href=${link}>到试牌页细看</a>`;
    }
    const outcome = this.search?.input === input ? this.search.outcome : undefined;
    return html`${reply.win ? won : this.drawsField(outcome)}
      ${lines(reply, { follow, chances: outcome?.ok ? outcome : undefined })}
      <p class="kz-note">
        点一张进张，接着往下看。牌下的台数按胡别人算。自摸机会假设从没见过的 ${reply.unseen} 张里随机摸，每次都打得最好，不吃碰杠，别家也不先胡。${ruleLink(this.game, "waits")}
      </p>
      ${button("复制这手牌的链接", () => copyLink(link))}`;
  }
}

export function defineLab(variant: Variant): void {
  customElements.define(
    `kz-${variant.game}-lab`,
    class extends TileLab {
      constructor() {
        super(variant);
      }
    },
  );
}
