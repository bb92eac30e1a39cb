"""A position whose distances come from `shapes`."""

from functools import cached_property

from kaizhuo.mahjong.bots.shapes import Shapes, shapes_for
from kaizhuo.mahjong.goals import Bits, pack, unpack
from kaizhuo.mahjong.view import View
from kaizhuo.tiles.bots import position
from kaizhuo.tiles.hands import Hand


class Position(position.Position):
    view: View

    @cached_property
    def shapes(self) -> Shapes:
        return shapes_for(self.view.rules.quad_as_pairs)

    @cached_property
    def _unseen_bits(self) -> Bits:
        return pack(self.unseen)

    def lacking(self, hand: Hand) -> int:
        return self.shapes.lacking(pack(hand.tiles))

    def useful(self, hand: Hand) -> str:
        return unpack(self.shapes.useful(pack(hand.tiles)) & self._unseen_bits)

    def may_not_discard(self, claim: str) -> str:
        return self.offered if claim == "chow" else ""
