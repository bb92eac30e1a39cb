"""One hand of 象棋麻將 with four chess sets."""

from random import Random

from kaizhuo.core.game import OutOfTime, never
from kaizhuo.mahjong import wall
from kaizhuo.mahjong.bots.levels import Levels
from kaizhuo.mahjong.bots.position import Position
from kaizhuo.mahjong.rules import Rules
from kaizhuo.mahjong.setup import Setup
from kaizhuo.mahjong.style import STYLE
from kaizhuo.mahjong.view import View
from kaizhuo.mahjong.wall import Deal
from kaizhuo.tiles.game import TileGame
from kaizhuo.tiles.state import State


class Mahjong(TileGame[Rules, Setup, Deal, View]):
    name = "mahjong"
    revision = 1
    style = STYLE

    rules_type = Rules
    setup_type = Setup
    deal_type = Deal
    view_type = View

    def deal(self, rules: Rules, setup: Setup, rng: Random) -> Deal:
        return wall.shuffle(setup, rng)

    def view(self, state: State, seat: int | None) -> View:
        assert isinstance(state.deal, Deal)
        return View.of(state, seat, game=self.name, dice=state.deal.dice)

    def thinker(self, view: View, out_of_time: OutOfTime = never) -> Levels:
        return Levels(Position.read(view), out_of_time)


GAME = Mahjong()
