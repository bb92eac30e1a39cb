/** The people of a frame, as the table names them. */
import type { Seat, Sitter } from "../engine/types/table";
import type { Place } from "./kit";

export const LEVEL_NAMES = ["新手", "熟手", "高手"];

interface Seated {
  seats: Seat[];
  totals: number[];
}

export function sitters({ seats }: Seated): Sitter[] {
  return seats.flatMap(({ people }) => people);
}

/** Someone unnamed in a team goes by the team's name. */
export function nameOf({ seats }: Seated, person: number): string {
  const seat = seats.find(({ people }) => people.some((each) => each.person === person));
  const sitter = seat?.people.find((each) => each.person === person);
  return (sitter?.given_name ? sitter.name : seat?.name) ?? "";
}

export function placesOf({ seats, totals }: Seated): Place[] {
  return seats.map(({ name, people }, seat) => {
    const others = people.map((each) => each.name).filter((each) => each !== name);
    const caption = people.some(({ auto }) => auto) ? "托管" : others.join("、");
    return { name, caption, bot: people.every(({ level }) => level), total: totals[seat] };
  });
}
