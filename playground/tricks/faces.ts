/** Cards as this game draws them: trumps and point cards are marked. */
import { html, nothing, type TemplateResult } from "lit";
import { card, cardName, SUIT_NAMES, type Suit, suitSign } from "../ui/cards";
import { courtFigure } from "./portraits";

export interface Marks {
  trumps: readonly string[];
  worth: Record<string, number>;
}

export function suitName(suit: string): string {
  return SUIT_NAMES[suit as Suit] ?? (suit === "NT" ? "无主" : "主牌");
}

export function suitLabel(suit: string): TemplateResult {
  return html`<span class="sdy-suit">${suit in SUIT_NAMES ? suitSign(suit) : nothing}${suitName(suit)}</span>`;
}

export function splitCards(text: string): string[] {
  return text.split(" ").filter(Boolean);
}

export function spokenCards(codes: readonly string[]): string {
  return codes.map(cardName).join("、");
}

/** What a card's marks say, for a screen reader. */
export function markedName(code: string, { trumps, worth }: Marks): string {
  return (
    cardName(code) +
    (trumps.includes(code) ? "，主牌" : "") +
    (worth[code] ? `，${worth[code]} 分` : "")
  );
}

export function face(code: string, { trumps, worth }: Marks): TemplateResult {
  const trump = trumps.includes(code);
  return html`<span class="sdy-face" ?data-trump=${trump} data-card=${code}>
    ${card(code)}
    ${courtFigure(code) ?? html`<span class="sdy-pip">${suitSign(code.slice(0, 1))}</span>`}
    <span class="sdy-marks" aria-hidden="true">
      ${trump ? html`<i class="sdy-star"></i>` : nothing}${worth[code] ? html`<i class="sdy-coin"></i>` : nothing}
    </span>
  </span>`;
}

/** Overlapping cards. */
export function fan(codes: readonly string[], marks: Marks): TemplateResult {
  return html`<span class="sdy-fan">${codes.map((code) => face(code, marks))}</span>`;
}

export function legend(): TemplateResult {
  return html`<p class="kz-note sdy-legend">
    <span><i class="sdy-star"></i>主牌</span><span><i class="sdy-coin"></i>分牌（5、10、K）</span>
  </p>`;
}
