"""A match that may begin with points in hand, and so has a minimum and a penalty."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Self

from kaizhuo.core.errors import check_range
from kaizhuo.core.text import Step
from kaizhuo.mahjong import messages as msg
from kaizhuo.mahjong import table_messages
from kaizhuo.mahjong.payments import minimum
from kaizhuo.mahjong.rules import Rule, Rules
from kaizhuo.tiles import setup
from kaizhuo.tiles.rules import TileRules

MAX_BALANCE = 10**12


@dataclass(frozen=True)
class Setup(setup.Setup):
    balances: Annotated[tuple[int, int, int, int] | None, msg.BALANCES] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        for balance in self.balances or ():
            check_range(msg.BALANCES, balance, -MAX_BALANCE, MAX_BALANCE)

    @property
    def points(self) -> tuple[int, ...] | None:
        return self.balances

    def standing(self, rules: TileRules) -> setup.Standing:
        assert isinstance(rules, Rules)
        if self.balances is None:
            return super().standing(rules)
        needed = minimum(self.base, self.per_tai, self.streak, rules)
        return replace(super().standing(rules), minimum=needed.minimum, penalty=needed.penalty)

    def ending(self, rules: TileRules, names: Sequence[object] = ()) -> Step | None:
        needed = self.standing(rules).minimum or 0
        short = [seat for seat, has in enumerate(self.balances or ()) if has < needed]
        if (finished := super().ending(rules)) or not short:
            return finished
        who = [names[seat] for seat in short] if names else table_messages.SOMEONE()
        return Step(table_messages.SHORT(names=who, minimum=needed), Rule.MINIMUM)

    def with_changes(self, changes: Sequence[int]) -> Self:
        if self.balances is None:
            return self
        a, b, c, d = (has + change for has, change in zip(self.balances, changes, strict=True))
        return replace(self, balances=(a, b, c, d))
