"""One hand of 象棋麻將, behind the protocol that the `game.*` calls use."""

from random import Random

from kaizhuo.core.game import Game, Level, OutOfTime, never
from kaizhuo.mahjong import legal, play, view, wall
from kaizhuo.mahjong.bots import levels
from kaizhuo.mahjong.bots.position import read_position
from kaizhuo.mahjong.bots.search import Search
from kaizhuo.mahjong.rules import SEATS, Rule, Rules
from kaizhuo.mahjong.setup import Setup
from kaizhuo.mahjong.state import Action, State
from kaizhuo.mahjong.view import View
from kaizhuo.mahjong.wall import Deal


class Mahjong(Game[Rules, Setup, Deal, State, Action, View]):
    name = "mahjong"
    revision = 1
    turn_rule = Rule.TURN

    rules_type = Rules
    setup_type = Setup
    deal_type = Deal
    action_type = Action
    view_type = View

    def deal(self, rules: Rules, setup: Setup, rng: Random) -> Deal:
        return wall.shuffle(setup, rng)

    def start(self, rules: Rules, deal: Deal) -> State:
        return play.start(rules, deal)

    def seats(self, state: State) -> int:
        return SEATS

    def turn(self, state: State) -> list[int]:
        return legal.turn(state)

    def act(self, state: State, seat: int, action: Action) -> State:
        return play.act(state, seat, action)

    def opened(self, state: State) -> State:
        return state.unclaimed or state

    def view(self, state: State, seat: int | None) -> View:
        return view.view(state, seat)

    def scores(self, state: State) -> list[int] | None:
        return play.scores(state)

    def bot(self, view: View, level: Level, rng: Random, out_of_time: OutOfTime = never) -> Action:
        return levels.choose(Search(read_position(view), out_of_time), level, rng)


GAME = Mahjong()
