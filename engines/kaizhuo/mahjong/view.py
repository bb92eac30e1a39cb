"""What one seat, or an onlooker, may know of a hand."""

from dataclasses import dataclass
from typing import Literal

from kaizhuo.mahjong.rules import Rules
from kaizhuo.mahjong.setup import Setup
from kaizhuo.tiles import view


@dataclass(frozen=True)
class View(view.View):
    game: Literal["mahjong"]
    rules: Rules
    match: Setup
    dice: tuple[int, int]
