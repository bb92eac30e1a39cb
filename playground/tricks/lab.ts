/** Any trick and any hand, judged as they are entered. The rules page's examples are this too. */

import { html, nothing } from "lit";
import * as v from "valibot";
import type { Ask, Request } from "../engine/protocol";
import type { Explained } from "../engine/types/tricks";
import { Calculator } from "../ui/calculator";
import { cardName, type Suit } from "../ui/cards";
import { button, field, folded } from "../ui/controls";
import { rulesSchema } from "../ui/house-rules";
import { presetPicker, rulesName, switchFields } from "../ui/rules-form";
import { copyLink } from "../ui/share";
import { linkTo } from "../ui/url-state";
import { face, markedName, splitCards, suitLabel } from "./faces";
import { keypad } from "./keypad";
import { type Examples, PasteForm } from "./lab-paste";
import { briefResult, fullResult, headline, marksOf, positionName } from "./lab-result";
import { type Trump, trumpChoice, trumpSchema } from "./ladder";
import { SEATS, type TrickGame } from "./view";

const cardsSchema = v.pipe(v.string(), v.regex(/^(([SHCD](10|[2-9JQKA])|[BL]J)( |$))*$/));
const schema = v.object({
  trump: trumpSchema,
  plays: v.pipe(v.array(cardsSchema), v.maxLength(SEATS.length)),
  hand: cardsSchema,
  play: cardsSchema,
  rules: rulesSchema,
});
type Input = v.InferOutput<typeof schema>;

/** A row of cards: a play by its position in the trick, or the next player's hand. */
type Row = number | "hand";

export interface LabTerms {
  trumps: readonly Trump[];
  /** A play is one card, so a tap replaces it. */
  singles: boolean;
  /** Ranks that the game never deals. */
  absent?: readonly string[];
  examples: Examples;
}

const EMPTY: Input = { trump: "S", plays: [], hand: "", play: "", rules: {} };

function without(cards: readonly string[], code: string): string[] {
  const at = cards.lastIndexOf(code);
  return cards.filter((_, index) => index !== at);
}

function copies(cards: readonly string[], code: string): number {
  return cards.filter((each) => each === code).length;
}

type Explain = `${TrickGame}.explain`;

abstract class Lab extends Calculator<Input, Explain> {
  protected abstract override readonly game: TrickGame;
  protected abstract readonly terms: LabTerms;
  protected readonly schema = schema;

  private editing?: Row | "trump";
  private suit: Suit = "H";
  /** Marks and order outlast a refusal, which a half-entered position often gets. */
  private explained?: Explained;
  private readonly paste = new PasteForm(
    this,
    () => ({ game: this.game, examples: this.terms.examples, trump: this.input.trump }),
    ({ trump, plays, hand, play }) => {
      this.editing = undefined;
      const joined = plays.map((cards) => cards.join(" "));
      this.change({ trump, plays: joined, hand: hand.join(" "), play: play.join(" ") });
    },
  );

  override bake(ask: Ask): Promise<object> {
    this.props.input = { ...EMPTY, ...this.props.input };
    return super.bake(ask);
  }

  protected request(input: Input): Request<Explain> {
    const full = input.plays.length === SEATS.length;
    return { op: `${this.game}.explain`, ...input, ...(full ? { hand: "", play: "" } : {}) };
  }

  private edit(part?: Row | "trump"): void {
    this.editing = part;
    this.requestUpdate();
    void this.updateComplete.then(() =>
      this.querySelector(".sdy-row-keys")?.scrollIntoView({ block: "nearest" }),
    );
  }

  private cardsOf(row: Row): string[] {
    return splitCards((row === "hand" ? this.input.hand : this.input.plays[row]) ?? "");
  }

  private setCards(row: Row, cards: readonly string[]): void {
    if (row === "hand") {
      this.change({ hand: cards.join(" "), play: "" });
      return;
    }
    const plays = [...this.input.plays];
    plays[row] = cards.join(" ");
    this.change({
      plays: Array.from(plays.slice(0, plays.findLastIndex(Boolean) + 1), (each) => each ?? ""),
    });
  }

  /** In the engine's order, except while cards are being entered. */
  private shown(row: Row): string[] {
    const cards = this.cardsOf(row);
    if (row !== "hand" || this.editing === row) return cards;
    const order = this.explained?.hand.flatMap((holding) => holding.cards) ?? [];
    return cards.sort((one, other) => order.indexOf(one) - order.indexOf(other));
  }

  private cardButton(row: Row, cards: readonly string[], index: number): unknown {
    const code = cards[index] ?? "";
    const marks = marksOf(this.outcome && this.explained);
    if (this.editing === row) {
      const remove = (): void =>
        this.setCards(
          row,
          cards.filter((_, at) => at !== index),
        );
      return html`<button type="button" aria-label="拿掉${cardName(code)}" @click=${remove}>${face(code, marks)}</button>`;
    }
    if (row !== "hand") {
      return html`<button type="button" tabindex="-1" @click=${() => this.edit(row)}>${face(code, marks)}</button>`;
    }
    const play = splitCards(this.input.play);
    const picked = copies(cards.slice(0, index), code) < copies(play, code);
    const kept = this.terms.singles ? [] : play;
    const toggle = (): void =>
      this.change({ play: (picked ? without(play, code) : [...kept, code]).join(" ") });
    return html`<button type="button" aria-label=${markedName(code, marks)} aria-pressed=${picked} @click=${toggle}>${face(code, marks)}</button>`;
  }

  private add(row: Row, code: string): void {
    if (row === "hand" || !this.terms.singles) {
      this.setCards(row, [...this.cardsOf(row), code]);
      return;
    }
    const isNew = row === this.input.plays.length;
    this.setCards(row, [code]);
    if (isNew) this.edit(row + 1 < SEATS.length ? row + 1 : undefined);
  }

  private keys(row: Row): unknown {
    const next = row === "hand" || row + 1 === SEATS.length ? undefined : row + 1;
    return html`${keypad({
      suit: this.suit,
      absent: this.terms.absent,
      setSuit: (suit) => {
        this.suit = suit;
        this.requestUpdate();
      },
      add: (code) => this.add(row, code),
      removeLast: () => this.setCards(row, this.cardsOf(row).slice(0, -1)),
    })}
      ${
        next === undefined
          ? nothing
          : html`<div class="kz-actions">
              ${button(`摆${positionName(next)}`, () => this.edit(next))}${button("摆手牌", () => this.edit("hand"))}
            </div>`
      }`;
  }

  private editButton(part: Row | "trump", name: string, empty = false): unknown {
    const open = this.editing === part;
    const label = open ? "好了" : empty ? "摆牌" : "改";
    return button(label, () => this.edit(open ? undefined : part), {
      quiet: true,
      name: `${name}：${label}`,
    });
  }

  private row(row: Row): unknown {
    const cards = this.shown(row);
    const kind = row === "hand" ? row : "play";
    const name = row === "hand" ? "手牌" : positionName(row);
    const open = this.editing === row;
    const { outcome } = this;
    const best = outcome?.ok && outcome.winner === row && outcome.steps.length > 1;
    const title =
      row === "hand"
        ? html`${positionName(this.input.plays.length)}的手牌<small>${cards.length && !open ? "点牌试着出" : ""}</small>`
        : html`${name}${best ? html`<b class="sdy-tag" data-best>最大</b>` : nothing}`;
    return html`<div class="sdy-row" role="group" aria-label=${name} data-row=${kind} ?data-open=${open}>
      <span class="sdy-row-name">${title}</span>
      <div class="sdy-row-cards" style="--count:${cards.length}">
        ${cards.map((_, index) => this.cardButton(row, cards, index))}
      </div>
      ${this.editButton(row, name, !cards.length)}
      ${open ? html`<div class="sdy-row-keys">${this.keys(row)}</div>` : nothing}
    </div>`;
  }

  private rows(): unknown {
    const { plays, hand } = this.input;
    const { example } = this.props;
    const count = Math.max(plays.length, typeof this.editing === "number" ? this.editing + 1 : 0);
    // The lab offers the next play's row, unless a hand is there to make that play.
    const offered = example || hand || this.editing !== undefined ? count : count + 1;
    const withHand = plays.length < SEATS.length && (!example || hand || this.editing === "hand");
    return html`${SEATS.slice(0, offered).map((row) => this.row(row))}${withHand ? this.row("hand") : nothing}`;
  }

  private clear(): void {
    this.edit(0);
    this.paste.clear();
    this.change({ plays: [], hand: "", play: "" });
  }

  protected form(): unknown {
    if (this.outcome?.ok) this.explained = this.outcome;
    const { trump, rules } = this.input;
    const trumps = trumpChoice(this.terms.trumps, trump, (next) => {
      this.change({ trump: next });
      this.paste.write();
    });
    if (this.props.example) {
      return html`<div>
        <div class="sdy-row" data-row="trump">
          <span class="sdy-row-name">主</span>${suitLabel(trump)}${this.editButton("trump", "主")}
          ${this.editing === "trump" ? html`<div class="sdy-row-keys">${trumps}</div>` : nothing}
        </div>
        ${this.rows()}
      </div>`;
    }
    const { description } = this.props;
    const setRules = (next: Input["rules"]): void => this.change({ rules: next });
    return html`<div class="kz-actions">
        ${button("清空重摆", () => this.clear())}
        ${button("复制链接", () => copyLink(linkTo(`${this.game}/lab/`, this.input)))}
      </div>
      ${field("哪一门是主", trumps)}
      <div>${this.rows()}${this.paste.render()}
        ${folded("玩法", rulesName(this.game, description, rules), [
          presetPicker(this.game, description, rules, setRules),
          switchFields(this.game, description, rules, setRules),
        ])}
      </div>`;
  }

  protected override headline(reply: Explained): unknown {
    return headline(reply);
  }

  protected verdict(reply: Explained): unknown {
    if (this.props.example) return briefResult(this.game, reply);
    return fullResult(this.game, reply, (cards) => {
      this.editing = undefined;
      this.change({ play: cards.join(" ") });
    });
  }
}

export function defineLab(game: TrickGame, terms: LabTerms): void {
  customElements.define(
    `kz-${game}-lab`,
    class extends Lab {
      protected readonly game = game;
      protected readonly terms = terms;
    },
  );
}
