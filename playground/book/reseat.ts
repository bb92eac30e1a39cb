/** A row's form names seats, but its result belongs to the people in them. */
import { blankAdjustment } from "./adjustment";
import { type Adjustment, alike, type RowDraft } from "./drafts";
import type { BookKit } from "./kit";
import type { Book, Fields, Lineup } from "./model";
import { mergedLineup, survivor } from "./people";

/**
 * Whoever changes seats takes their part along; whoever replaces someone takes over theirs.
 * A team's result stays with its suit.
 */
export function reseated(kit: BookKit, draft: RowDraft, lineup: Lineup): RowDraft {
  if (kit.teams) return { ...draft, lineup };
  const seatNow = (seat: number): number => {
    const found = lineup.findIndex(([person]) => person === draft.lineup[seat]?.[0]);
    return found < 0 ? seat : found;
  };
  const follow = <T extends Fields>(fields: T, keys = kit.seatKeys ?? []): T => {
    const seats = keys.filter((key) => typeof fields[key] === "number");
    return {
      ...fields,
      ...Object.fromEntries(seats.map((key) => [key, seatNow(fields[key] as number)])),
    };
  };
  const { before } = draft;
  const first = kit.carryScores && before && !before.lineup;
  const opening = first ? follow(draft.opening ?? before.carry) : undefined;
  return {
    ...draft,
    lineup,
    hand: follow(draft.hand),
    carry: follow(draft.carry),
    adjustment: follow(draft.adjustment, ["seat"]),
    opening: alike(opening, before?.carry) ? undefined : opening,
  };
}

/** Without anyone who has since been merged or removed. */
function withPresent(draft: RowDraft, book: Book): RowDraft {
  const here = (person: number): boolean => !book.people[person]?.removed;
  const people: Adjustment["people"] = {};
  for (const [key, points] of Object.entries(draft.adjustment.people)) {
    const person = survivor(book, Number(key));
    const sum = Number(people[person]) + Number(points);
    if (here(person)) people[person] = Number.isNaN(sum) ? points : sum;
  }
  const lineup = mergedLineup(book, draft.lineup).map((seat) => seat.filter(here));
  return { ...draft, lineup, adjustment: { ...draft.adjustment, people } };
}

/** After another tab's changes. A next hand that is filled in stays with those who played it. */
export function caughtUp(kit: BookKit, stale: RowDraft, book: Book): RowDraft {
  const draft = withPresent(stale, book);
  const { lineup } = draft;
  if (draft.before || draft.ownLineup || alike(lineup, book.lineup)) return draft;
  const samePeople = !kit.teams && alike(lineup.flat().sort(), book.lineup.flat().sort());
  const blank = alike([draft.hand, draft.adjustment], [kit.blank(book), blankAdjustment(kit)]);
  return samePeople || blank ? reseated(kit, draft, book.lineup) : { ...draft, ownLineup: true };
}
