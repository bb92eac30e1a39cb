"""What one seat, or an onlooker, may know."""

from dataclasses import dataclass

from kaizhuo.sandayi.rules import Rules
from kaizhuo.tricks.view import SeatView


@dataclass(frozen=True)
class View(SeatView):
    rules: Rules
