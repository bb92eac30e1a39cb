"""What one seat, or an onlooker, may know of a hand."""

from dataclasses import dataclass
from typing import Literal

from kaizhuo.mahjong32.rules import Rules
from kaizhuo.tiles import view


@dataclass(frozen=True)
class View(view.View):
    game: Literal["mahjong32"]
    rules: Rules
