/** Pictures of playing cards. docs/_macros.md draws the same markup in running text. */
import { html, type TemplateResult } from "lit";

export const SUITS = ["S", "H", "C", "D"] as const;
export type Suit = (typeof SUITS)[number];
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"] as const;

export const SUIT_NAMES: Record<Suit, string> = { S: "黑桃", H: "红桃", C: "梅花", D: "方块" };
const JOKER_NAMES: Record<string, string> = { BJ: "大王", LJ: "小王" };

/** Drawn rather than typed, since phones turn ♥ into an emoji. */
export function suitSign(suit: string): TemplateResult {
  return html`<i class="kz-suit" data-suit=${suit}></i>`;
}

export function cardName(code: string): string {
  return JOKER_NAMES[code] ?? `${SUIT_NAMES[code[0] as Suit]} ${code.slice(1)}`;
}

/** A card in the API's notation, such as "H10" or "BJ". Set its width with `--card`. */
export function card(code: string, name = cardName(code)): TemplateResult {
  if (code in JOKER_NAMES) {
    return html`<span class="kz-card" data-joker=${code} role="img" aria-label=${name}><b>${name}</b></span>`;
  }
  const suit = code.slice(0, 1);
  return html`<span class="kz-card" data-suit=${suit} role="img" aria-label=${name}><b>${code.slice(1)}</b>${suitSign(suit)}</span>`;
}

export function cardBack(): TemplateResult {
  return html`<span class="kz-card" data-back></span>`;
}
