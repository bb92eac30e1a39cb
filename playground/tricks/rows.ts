/** Where a hand breaks into rows. */
import type { Holding } from "../engine/types/tricks";

/** What is bad in a layout: a break inside a suit or a pair, a row, and each card out of place. */
const COST = { suit: 20, pair: 24, row: 3, crowded: 2, uneven: 0.2 };
/** The share of a row that it holds without looking crowded. */
const ROOMY = 0.75;

/**
 * The length of each row, broken between suits where that fits. There are as few rows as hold the
 * hand, or up to `room` where more would keep the suits whole or the cards apart.
 */
export function rowLengths(hand: readonly Holding[], capacity: number, room = 0): number[] {
  const cards = hand.flatMap(({ suit, cards }) => cards.map((code) => ({ suit, code })));
  const count = Math.max(room, Math.ceil(cards.length / capacity));
  const rowCost = (from: number, length: number): number => {
    const [before, after] = [cards[from + length - 1], cards[from + length]];
    return (
      (before?.code === after?.code ? COST.pair : before?.suit === after?.suit ? COST.suit : 0) +
      COST.row +
      COST.crowded * Math.max(0, length - capacity * ROOMY) +
      COST.uneven * Math.abs(length - cards.length / count)
    );
  };
  const best = (from: number, rows: number): { lengths: number[]; cost: number } => {
    let found = { lengths: [] as number[], cost: from === cards.length ? 0 : Infinity };
    for (let length = 1; rows && length <= Math.min(capacity, cards.length - from); length++) {
      const rest = best(from + length, rows - 1);
      const cost = rest.cost + rowCost(from, length);
      if (cost < found.cost) found = { lengths: [length, ...rest.lengths], cost };
    }
    return found;
  };
  return best(0, count).lengths;
}
