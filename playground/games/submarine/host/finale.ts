/** The podium of an evening that is about to close. */
import { engine } from "../../../engine/engine";
import { SUITS } from "../../../ui/cards";
import { teamName } from "../teams";
import { eveningTotals } from "./book";
import { named } from "./cast";
import { type Evening, type Game, gameGiven } from "./evening";
import { teamsOf } from "./on-air";

/** `games` are those that count. A team is shown with whoever last played in it. */
export async function finaleOf(evening: Evening, games: Game[]): Promise<Evening["finale"]> {
  const totals = games.length ? await eveningTotals(evening.id) : undefined;
  if (!totals) return undefined;
  const seatings = games.map((game) => named(evening, game));
  const reply = await engine.ask({
    op: "host.awards",
    games: games.map(gameGiven),
    crews: seatings.map(({ teams }) => teams),
  });
  const teams = totals.teams.map(({ team, place, total }) => {
    const seat = SUITS.indexOf(team);
    const last = seatings.findLast((seating) => seating.teams[seat]);
    const crew = [...((last && teamsOf(last)[seat]?.crew) ?? [])];
    return { suit: team, name: teamName(team), crew, place, total };
  });
  return { games: totals.games, teams, awards: reply.ok ? reply.awards : [] };
}
