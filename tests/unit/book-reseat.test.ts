// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { blankAdjustment } from "../../playground/book/adjustment";
import type { RowDraft } from "../../playground/book/drafts";
import type { BookKit } from "../../playground/book/kit";
import { type Book, newBook } from "../../playground/book/model";
import { caughtUp, reseated } from "../../playground/book/reseat";
import { makeKit } from "../../playground/games/mahjong/book";

const kit = makeKit() as unknown as BookKit;
const seats = (...people: number[]): number[][] => people.map((person) => [person]);
const book = (...people: number[]): Book => ({
  ...newBook("mahjong", { seats: 4, teams: false }),
  lineup: seats(...people),
});
const blank: RowDraft = {
  form: "row",
  token: "t",
  label: "",
  type: "hand",
  lineup: seats(0, 1, 2, 3),
  hand: kit.blank(book()),
  adjustment: blankAdjustment(kit),
  carry: { dealer: 1, streak: 1 },
};
const filled: RowDraft = {
  ...blank,
  hand: { ...blank.hand, winner: 0, discarder: 1, tai: 1 },
  adjustment: { ...blank.adjustment, seat: 0, each: 1 },
};

test("every part follows its person to another seat", () => {
  expect(reseated(kit, filled, seats(1, 2, 0, 3))).toMatchObject({
    hand: { winner: 2, discarder: 0, tai: 1 },
    adjustment: { seat: 2, each: 1 },
    carry: { dealer: 0, streak: 1 },
  });
  expect(reseated(kit, blank, seats(1, 0, 2, 3)).hand).toEqual(blank.hand);
});

test("someone seated in another's place takes over their part", () => {
  expect(reseated(kit, filled, seats(4, 1, 2, 3)).hand).toEqual(filled.hand);
});

test("the first hand's dealer keeps the deal, and needs no row once back in the first seat", () => {
  const past = { ...filled, before: { carry: { dealer: 0 }, lineup: null } };
  const swapped = reseated(kit, past, seats(2, 1, 0, 3));
  expect(swapped.opening).toEqual({ dealer: 2 });
  expect(reseated(kit, swapped, past.lineup).opening).toBeUndefined();
});

test("the next hand follows another tab's seating, unless it was played by someone who left", () => {
  expect(caughtUp(kit, filled, book(1, 0, 2, 3)).hand).toMatchObject({ winner: 1, discarder: 0 });
  expect(caughtUp(kit, blank, book(4, 1, 2, 3)).lineup).toEqual(seats(4, 1, 2, 3));
  expect(caughtUp(kit, filled, book(4, 1, 2, 3)).lineup).toEqual(filled.lineup);
});
