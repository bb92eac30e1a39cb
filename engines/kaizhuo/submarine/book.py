"""The scorebook's games, and the team that fires first in the next one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from kaizhuo.core.cards import SUITS
from kaizhuo.core.text import Step
from kaizhuo.match.keeper import Keeper, NoSetup, Played, Situation
from kaizhuo.submarine import book_messages as msg
from kaizhuo.submarine import calls
from kaizhuo.submarine.messages import ROUND_OUT
from kaizhuo.submarine.notation import team_names
from kaizhuo.submarine.rules import Rule, Rules

Team = Literal["S", "H", "C", "D"]


@dataclass(frozen=True)
class Hand:
    out: dict[Team, Annotated[int | None, ROUND_OUT]]
    cheated: tuple[Team, ...] = ()


@dataclass(frozen=True)
class Carry:
    first: tuple[Team, ...] = ()
    """Several play 猜拳 for it; with none, all do."""


class Scorekeeper(Keeper[Rules, NoSetup, Hand, Carry]):
    title = msg.TITLE()
    rules_type = Rules
    setup_type = NoSetup
    hand_type = Hand
    carry_type = Carry
    teams = team_names(SUITS)

    def play(self, carry: Carry, hand: Hand, names: Sequence[object]) -> Played[Carry]:
        result = calls.score({str(team): out for team, out in hand.out.items()}, hand.cheated)
        best = [team for team, place in result.places.items() if place == 1]
        summary = (msg.WON if len(best) == 1 else msg.SHARED)(teams=team_names(best))
        if cheats := [team for team in SUITS if team in hand.cheated]:
            summary = msg.WITH_CHEATS(result=summary, teams=team_names(cheats))
        first = tuple(team for team in hand.out if team in result.first_next)
        return Played([*map(result.points.get, SUITS)], Carry(first), summary, result.steps)

    def situation(self, carry: Carry, names: Sequence[object]) -> Situation:
        first = [team for team in SUITS if team in carry.first]
        says = msg.ALL_THROW if not first else msg.STARTS if len(first) == 1 else msg.THROW
        marked = [SUITS.index(first[0])] if len(first) == 1 else []
        step = Step(says(teams=team_names(first)), Rule.FIRST)
        return Situation(None, marked, msg.FIRST(), [step])

    def reseat(self, carry: Carry, moved: Mapping[int, int]) -> Carry:
        """Going first belongs to the suit, whoever is now in it."""
        return carry
