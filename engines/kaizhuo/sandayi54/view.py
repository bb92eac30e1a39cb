"""What one seat, or an onlooker, may know."""

from dataclasses import dataclass

from kaizhuo.sandayi54.rules import Rules
from kaizhuo.sandayi54.scoring import NamedScore
from kaizhuo.tricks.view import SeatView


@dataclass(frozen=True)
class View(SeatView):
    rules: Rules
    score: NamedScore | None
