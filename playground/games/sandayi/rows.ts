/** Where a hand breaks into rows. */
import type { Holding } from "../../engine/types/tricks";

/** A break inside a suit is as bad as this many cards of unevenness, and inside a pair worse. */
const COST = { suit: 9, pair: 13 };

/** The length of each row: as few rows as hold the hand, broken between suits where that fits. */
export function rowLengths(hand: readonly Holding[], capacity: number): number[] {
  const cards = hand.flatMap(({ suit, cards }) => cards.map((code) => ({ suit, code })));
  const breakCost = (at: number): number => {
    const [before, after] = [cards[at - 1], cards[at]];
    return before?.code === after?.code ? COST.pair : before?.suit === after?.suit ? COST.suit : 0;
  };
  const count = Math.ceil(cards.length / capacity);
  const best = (from: number, rows: number): { lengths: number[]; cost: number } => {
    if (rows === 0) return { lengths: [], cost: from === cards.length ? 0 : Infinity };
    let found = { lengths: [] as number[], cost: Infinity };
    for (let length = 1; length <= Math.min(capacity, cards.length - from); length++) {
      const rest = best(from + length, rows - 1);
      const cost = rest.cost + breakCost(from + length) + Math.abs(length - cards.length / count);
      if (cost < found.cost) found = { lengths: [length, ...rest.lengths], cost };
    }
    return found;
  };
  return best(0, count).lengths;
}
