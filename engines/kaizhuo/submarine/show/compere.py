"""打潜艇 in a room: the show's timing, teams for any crowd, and who holds which submarine."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import ceil

from kaizhuo.core.cards import SUITS
from kaizhuo.core.text import Text
from kaizhuo.match.rows import Lineup
from kaizhuo.submarine.rules import BEST_SIZES, MAX_SIZE, MIN_TEAMS, Rules
from kaizhuo.submarine.show.awards import Award, awards, credit
from kaizhuo.submarine.show.briefing import Briefing, briefing
from kaizhuo.submarine.view import View
from kaizhuo.table.compere import Cast, Compere, Deeds

# Each is a scene of playground/games/submarine/show/director.ts, and a moment to see what follows.
BOUT_MS, JOKER_MS, SPLASH_MS, BLAST_MS = 3200, 2800, 3500, 5200
COUNT_MS = 12_000
CONFERRING_MS = 40_000


@dataclass(frozen=True)
class Captain:
    person: int
    name: Text


@dataclass(frozen=True)
class Bill:
    crews: list[list[Captain]]
    """By team: in a game, one for each submarine."""
    briefing: Briefing | None
    awards: list[Award]


def place_holding(number: int, people: int) -> int:
    """A team's submarines are dealt among its people in turn."""
    return (number - 1) % people


def _holders(rules: Rules, lineup: Lineup) -> list[list[int]]:
    numbers = range(1, rules.size + 1)
    return [[team[place_holding(n, len(team))] for n in numbers] for team in lineup[: rules.teams]]


class SubmarineCompere(Compere[Rules, View]):
    lesson = 54_000
    rest = 60_000

    def pause(self, before: View, after: View) -> int:
        if before.phase != "fire":
            return {"throw": BOUT_MS, "draw": JOKER_MS}.get(before.phase, 0)
        return (BLAST_MS if after.shots[-1].hits else SPLASH_MS) + COUNT_MS * bool(briefing(after))

    def grace(self, view: View) -> int:
        return CONFERRING_MS * (view.phase == "deploy")

    def rules_for(self, rules: Rules, people: int) -> Rules:
        def drawbacks(shape: Rules) -> tuple[int, int, int]:
            spare = shape.teams * shape.size - people
            awkward = min(abs(shape.size - best) for best in BEST_SIZES)
            return max(0, -spare), spare + awkward, -shape.teams

        counts = range(MIN_TEAMS, len(SUITS) + 1)
        shapes = [Rules(n, min(MAX_SIZE, max(BEST_SIZES[0], ceil(people / n)))) for n in counts]
        return min(shapes, key=drawbacks)

    def widened(self, rules: Rules) -> Rules | None:
        return replace(rules, size=rules.size + 1) if rules.size < MAX_SIZE else None

    def credit(self, view: View, lineup: Lineup, earlier: Mapping[int, Deeds]) -> dict[int, Deeds]:
        return credit(view.shots, _holders(view.rules, lineup), earlier)

    def show(self, view: View | None, cast: Cast) -> Bill:
        people = _holders(view.rules, cast.lineup) if view else cast.lineup[: len(cast.teams)]
        crews = [[Captain(key, cast.names[key]) for key in team] for team in people]
        if view:
            return Bill(crews, briefing(view, dict(zip(SUITS, cast.teams, strict=False))), [])
        return Bill(
            crews, None, awards([(cast.names[key], own) for key, own in cast.deeds.items()])
        )
