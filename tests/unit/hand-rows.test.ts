import { expect, test } from "vitest";
import { rowLengths } from "../../playground/tricks/rows";

/** A hand with this many cards in each suit, in pairs. */
function hand(...sizes: number[]) {
  return sizes.map((size, at) => ({
    suit: `${at}`,
    cards: Array.from({ length: size }, (_, card) => `${at}:${card >> 1}`),
  })) as Parameters<typeof rowLengths>[0];
}

test("with room for three rows, no deal splits a suit that fits a row", () => {
  const sizes = Array.from({ length: 14 }, (_, at) => at + 1);
  const deals = sizes.flatMap((a) =>
    sizes.flatMap((b) => sizes.map((c) => [a, b, c, 25 - a - b - c] as const)),
  );
  for (const [a, b, c, d] of deals.filter(([, , , d]) => d > 0 && d <= 14 && d % 3 === 1)) {
    const [first = 0, second = 0] = rowLengths(hand(a, b, c, d), 14, 3);
    expect([a, a + b, a + b + c, 25]).toEqual(expect.arrayContaining([first, first + second]));
  }
});

test("a suit too long for a row breaks between its pairs", () => {
  expect(rowLengths(hand(18), 14, 3).map((length) => length % 2)).toEqual([0, 0]);
});

test("a few cards keep to one row, and none need no row", () => {
  expect(rowLengths(hand(3, 2, 2, 1), 14, 3)).toEqual([8]);
  expect(rowLengths([], 14, 3)).toEqual([]);
});

test("without room, the hand takes as few rows as hold it", () => {
  expect(rowLengths(hand(7, 6, 6, 6), 14)).toEqual([13, 12]);
  expect(rowLengths(hand(12, 7, 7, 7), 33)).toEqual([33]);
});
