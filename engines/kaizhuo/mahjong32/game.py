"""One hand of 象棋麻將 with one chess set."""

from random import Random

from kaizhuo.core.game import OutOfTime, never
from kaizhuo.mahjong32.bots.levels import Levels
from kaizhuo.mahjong32.bots.position import Position
from kaizhuo.mahjong32.rules import ALL_TILES, Rules
from kaizhuo.mahjong32.style import STYLE
from kaizhuo.mahjong32.view import View
from kaizhuo.tiles.game import TileGame
from kaizhuo.tiles.setup import Setup
from kaizhuo.tiles.state import State
from kaizhuo.tiles.wall import Deal


class Mahjong32(TileGame[Rules, Setup, Deal, View]):
    name = "mahjong32"
    revision = 1
    style = STYLE

    rules_type = Rules
    setup_type = Setup
    deal_type = Deal
    view_type = View

    def deal(self, rules: Rules, setup: Setup, rng: Random) -> Deal:
        return Deal(setup, "".join(rng.sample(ALL_TILES, len(ALL_TILES))))

    def view(self, state: State, seat: int | None) -> View:
        return View.of(state, seat, game=self.name)

    def thinker(self, view: View, out_of_time: OutOfTime = never) -> Levels:
        return Levels(Position.read(view), out_of_time)


GAME = Mahjong32()
