"""What one seat, or an onlooker, may know."""

from dataclasses import dataclass

from kaizhuo.sandaha.rules import Rules
from kaizhuo.sandaha.scoring import Ending, NamedScore
from kaizhuo.tricks.view import SeatView


@dataclass(frozen=True)
class View(SeatView):
    rules: Rules
    score: NamedScore | None
    ending: Ending | None = None
    """`outcome` as the calculator takes it."""
