"""A position whose distances come from `shapes`."""

from kaizhuo.mahjong32.shapes import shape
from kaizhuo.mahjong32.view import View
from kaizhuo.tiles.bots import position
from kaizhuo.tiles.hands import Hand


class Position(position.Position):
    view: View

    def lacking(self, hand: Hand) -> int:
        return shape(hand.tiles)[0]

    def useful(self, hand: Hand) -> str:
        kinds = shape(hand.tiles)[1]
        return "".join(tile for tile in self.unseen if tile in kinds)
