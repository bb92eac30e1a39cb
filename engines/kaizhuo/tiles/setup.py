"""What carries from one hand to the next: the dealer, the streak and the 圈."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Self

from kaizhuo.core.errors import check_range
from kaizhuo.core.text import Step
from kaizhuo.tiles import messages as msg
from kaizhuo.tiles.payments import BASE, PER_TAI, Win, check_stakes
from kaizhuo.tiles.rules import MOST_SEATS, Anchor, TileRules

ROUNDS_IN_A_GAME = 4
MAX_ROUNDS = 9999


@dataclass(frozen=True)
class Standing:
    """What follows from a `Setup`, so that a page need work nothing out."""

    round_wind: int
    """圈风: 0 to 3 for 东, 南, 西, 北."""
    hand_wind: int
    """Which of the 圈's dealers is dealing, counted in the same way."""
    game_number: int
    """Which 将 this is, from 1."""
    dealer_tai: int
    minimum: int | None = None
    penalty: int = 0


@dataclass(frozen=True)
class Setup:
    """Where a match stands before a hand."""

    dealer: Annotated[int, msg.DEALER] = 0
    streak: Annotated[int, msg.STREAK] = 0
    passes: Annotated[int, msg.PASSES] = 0
    """How many times the deal has passed on since the match began."""
    rounds: Annotated[int, msg.ROUNDS] = ROUNDS_IN_A_GAME
    """How many 圈 the match lasts."""
    base: Annotated[int, msg.BASE] = BASE
    per_tai: Annotated[int, msg.PER_TAI] = PER_TAI

    def __post_init__(self) -> None:
        check_range(msg.DEALER, self.dealer, 0, MOST_SEATS - 1)
        check_stakes(self.base, self.per_tai, self.streak)
        check_range(msg.PASSES, self.passes, 0, MOST_SEATS * MAX_ROUNDS)
        check_range(msg.ROUNDS, self.rounds, 1, MAX_ROUNDS)

    def standing(self, rules: TileRules) -> Standing:
        check_range(msg.DEALER, self.dealer, 0, rules.seats - 1)
        rounds, hand = divmod(self.passes, rules.seats)
        games, wind = divmod(rounds, ROUNDS_IN_A_GAME)
        return Standing(wind, hand, games + 1, rules.dealer_extra(self.streak))

    def win(self, winner: int, discarder: int | None) -> Win:
        return Win(winner, discarder, self.dealer, self.streak, self.base, self.per_tai)

    def after(self, winner: int | None, rules: TileRules) -> Self:
        """Who deals once a hand is won, or drawn (`winner` is None)."""
        if winner == self.dealer or (winner is None and rules.dealer_stays_on_draw):
            return replace(self, streak=self.streak + 1)
        dealer = (self.dealer + 1) % rules.seats
        return replace(self, dealer=dealer, streak=0, passes=self.passes + 1)

    def ending(self, rules: TileRules, names: Sequence[object] = ()) -> Step | None:
        """Why no further hand is dealt, if none is."""
        finished = self.passes >= rules.seats * self.rounds
        text = msg.ONE_ROUND_FINISHED() if self.rounds == 1 else msg.FINISHED(rounds=self.rounds)
        return Step(text, Anchor.MATCH) if finished else None

    def with_changes(self, changes: Sequence[int]) -> Self:
        return self

    @property
    def points(self) -> tuple[int, ...] | None:
        """What each seat has in hand, where play began with some."""
        return None
