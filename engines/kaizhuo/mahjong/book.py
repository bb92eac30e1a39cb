"""A scorebook that may begin with points in hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from kaizhuo.core.errors import check_range
from kaizhuo.core.text import Step
from kaizhuo.mahjong import book_messages as msg
from kaizhuo.mahjong.payments import minimum
from kaizhuo.mahjong.rules import Rule, Rules
from kaizhuo.mahjong.style import STYLE
from kaizhuo.match.rows import MAX_POINTS
from kaizhuo.tiles import book


@dataclass(frozen=True)
class Stakes(book.Stakes):
    start: Annotated[int, msg.START] = 0
    """What each person begins with. At 0 there are no balances, and no minimum."""

    def __post_init__(self) -> None:
        super().__post_init__()
        check_range(msg.START, self.start, 0, MAX_POINTS)


class Scorekeeper(book.TileKeeper[Rules, Stakes]):
    title = msg.TITLE()
    rules_type = Rules
    setup_type = Stakes
    style = STYLE

    def balances(
        self, carry: book.Carry, totals: Sequence[int], names: Sequence[object]
    ) -> tuple[Sequence[int] | None, Sequence[Step]]:
        stakes = self.setup
        if not stakes.start:
            return None, ()
        needed = minimum(stakes.base, stakes.per_tai, carry.streak, self.rules).minimum
        balances = [stakes.start + total for total in totals]
        short = [name for name, has in zip(names, balances, strict=True) if has < needed]
        warning = Step(msg.SHORT(names=short, needed=needed), Rule.MINIMUM)
        return balances, [warning] if short else []
