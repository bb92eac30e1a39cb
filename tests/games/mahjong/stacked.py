"""Records with the tiles placed as a test wants them."""

from kaizhuo.core.codec import encode
from kaizhuo.mahjong.rules import ALL_TILES
from kaizhuo.mahjong.setup import Setup
from kaizhuo.mahjong.wall import stack
from kaizhuo.tiles.pieces import holds
from tests.engines.support import granted
from tests.games.tiles.table import Played


def stacked_record(hands, draws="", last="", rules=None, **match):
    """`hands` by seat, seven each; `draws` from the dealer's eighth on; `last` ends the wall."""
    placed = "".join(hands) + draws + last
    assert holds(ALL_TILES, placed)
    assert all(len(hand) == 7 for hand in hands)
    record = granted("game.new", game="mahjong", rules=rules or {}, setup=match)["record"]
    deal = stack(Setup(dealer=match.get("dealer", 0)), hands, draws, last)
    record["deal"].update(dice=encode(deal.dice), wall=deal.wall)
    return record


class Table(Played):
    def __init__(self, *hands, **more):
        super().__init__(stacked_record(hands, **more))
