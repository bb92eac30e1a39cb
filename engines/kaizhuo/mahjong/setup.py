"""What carries from one hand to the next: the dealer, the streak, the 圈 and the balances."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from kaizhuo.mahjong import messages as msg
from kaizhuo.mahjong.payments import BASE, PER_TAI, Win, check_range, check_stakes, minimum
from kaizhuo.mahjong.rules import SEATS, Rules

ROUNDS_IN_A_GAME = 4
MAX_ROUNDS = 9999
MAX_BALANCE = 10**12

Ending = Literal["finished", "short"]


@dataclass(frozen=True)
class Setup:
    """Where a match stands before a hand. Without `balances` there is no minimum or penalty."""

    dealer: Annotated[int, msg.DEALER] = 0
    streak: Annotated[int, msg.STREAK] = 0
    passes: Annotated[int, msg.PASSES] = 0
    """How many times the deal has passed on since the match began."""
    rounds: Annotated[int, msg.ROUNDS] = ROUNDS_IN_A_GAME
    """How many 圈 the match lasts."""
    base: Annotated[int, msg.BASE] = BASE
    per_tai: Annotated[int, msg.PER_TAI] = PER_TAI
    balances: Annotated[tuple[int, int, int, int] | None, msg.BALANCES] = None

    def __post_init__(self) -> None:
        check_range(msg.DEALER, self.dealer, SEATS - 1)
        check_stakes(self.base, self.per_tai, self.streak)
        check_range(msg.PASSES, self.passes, SEATS * MAX_ROUNDS)
        check_range(msg.ROUNDS, self.rounds, MAX_ROUNDS, low=1)
        for balance in self.balances or ():
            check_range(msg.BALANCES, balance, MAX_BALANCE, low=-MAX_BALANCE)

    @property
    def round_wind(self) -> int:
        """圈风: 0 to 3 for 东, 南, 西, 北."""
        return self.passes // SEATS % ROUNDS_IN_A_GAME

    @property
    def hand_wind(self) -> int:
        """Which of the 圈's four dealers is dealing, counted in the same way."""
        return self.passes % SEATS

    @property
    def game_number(self) -> int:
        """Which 将 this is, from 1."""
        return self.passes // (SEATS * ROUNDS_IN_A_GAME) + 1

    def seat_wind(self, seat: int) -> int:
        """门风: the dealer's is 东."""
        return (seat - self.dealer) % SEATS

    def win(self, winner: int, discarder: int | None) -> Win:
        return Win(winner, discarder, self.dealer, self.streak, self.base, self.per_tai)

    def after(self, winner: int | None, payments: Sequence[int], rules: Rules) -> "Setup":
        """Where the match stands once a hand is won, or drawn (`winner` is None)."""
        paid = self.with_changes(payments)
        if winner == self.dealer or (winner is None and rules.dealer_stays_on_draw):
            return replace(paid, streak=self.streak + 1)
        return replace(paid, dealer=(self.dealer + 1) % SEATS, streak=0, passes=self.passes + 1)

    def penalty(self, rules: Rules) -> int:
        """What leaving during the hand costs."""
        return minimum(self.base, self.per_tai, self.streak, rules).penalty if self.balances else 0

    def short_seats(self, rules: Rules) -> tuple[int, ...]:
        needed = minimum(self.base, self.per_tai, self.streak, rules).minimum
        return tuple(seat for seat, has in enumerate(self.balances or ()) if has < needed)

    def ending(self, rules: Rules) -> Ending | None:
        """Why no further hand is dealt, if none is."""
        if self.passes >= SEATS * self.rounds:
            return "finished"
        return "short" if self.short_seats(rules) else None

    def with_changes(self, changes: Sequence[int]) -> "Setup":
        if self.balances is None:
            return self
        a, b, c, d = (has + change for has, change in zip(self.balances, changes, strict=True))
        return replace(self, balances=(a, b, c, d))
