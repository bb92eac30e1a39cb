"""The 32-tile game at the table."""

from kaizhuo.mahjong32.book import Scorekeeper
from kaizhuo.mahjong32.game import GAME
from kaizhuo.mahjong32.rules import Rules
from kaizhuo.mahjong32.view import View
from kaizhuo.tiles.setup import Setup
from kaizhuo.tiles.steward import TileSteward


class Mahjong32Steward(TileSteward[Rules, Setup, View]):
    game = GAME
    keeper = Scorekeeper


STEWARD = Mahjong32Steward()
