"""The anchors of the rules page, and what a table may choose."""

from dataclasses import dataclass
from enum import StrEnum

from kaizhuo.core.cards import RANKS, SUITS
from kaizhuo.core.house_rules import HouseRules, Switch, switch
from kaizhuo.submarine import messages as msg

MIN_TEAMS = 2
MAX_SIZE = len(RANKS)
BEST_SIZES = range(3, 6)
CROWDED_ABOVE = 7
"""With more submarines a team than this, round 1 tends to sink everyone."""


class Rule(StrEnum):
    TEAMS = "teams"
    NUMBERS = "numbers"
    DEPLOY = "deploy"
    FIRST = "first"
    JOKER = "joker"
    SHOT = "shot"
    EVERYONE_FIRES = "everyone-fires"
    ORDER = "order"
    DIRECTION = "direction"
    OUT = "out"
    END = "end"
    PLACES = "places"
    CHEATING = "cheating"
    CORRECTIONS = "corrections"


@dataclass(frozen=True)
class Rules(HouseRules):
    teams: int = switch(
        4, Switch("number", msg.TEAMS, msg.TEAMS_HELP, Rule.TEAMS, low=MIN_TEAMS, high=len(SUITS))
    )
    size: int = switch(
        3, Switch("number", msg.SIZE, msg.SIZE_HELP, Rule.TEAMS, low=1, high=MAX_SIZE)
    )

    @property
    def suits(self) -> tuple[str, ...]:
        return SUITS[: self.teams]
