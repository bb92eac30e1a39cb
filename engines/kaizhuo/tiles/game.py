"""One hand of either game, behind the protocol that the `game.*` calls use."""

from abc import abstractmethod
from random import Random
from typing import Any, TypeVar

from kaizhuo.core.game import Game, Level, OutOfTime, never
from kaizhuo.tiles import legal, play
from kaizhuo.tiles.bots import beginner
from kaizhuo.tiles.bots.thinker import Thinker
from kaizhuo.tiles.rules import Anchor, R
from kaizhuo.tiles.setup import Setup
from kaizhuo.tiles.state import Action, Call, State
from kaizhuo.tiles.style import Style
from kaizhuo.tiles.view import View
from kaizhuo.tiles.wall import Deal

S = TypeVar("S", bound=Setup)
D = TypeVar("D", bound=Deal)
V = TypeVar("V", bound=View)


class TileGame(Game[R, S, D, State, Action, V]):
    turn_rule = Anchor.TURN
    action_type = Action
    style: Style[R]

    @abstractmethod
    def thinker(self, view: V, out_of_time: OutOfTime = never) -> Thinker:
        """It does no work until it is asked for a move or a value."""

    def start(self, rules: R, deal: D) -> State:
        return play.start(self.style, rules, deal)

    def seats(self, state: State) -> int:
        return state.rules.seats

    def turn(self, state: State) -> list[int]:
        return legal.turn(state)

    def act(self, state: State, seat: int, action: Action) -> State:
        return play.act(state, seat, action)

    def opened(self, state: State) -> State:
        return state.unclaimed or state

    def seat_view(self, state: State, seat: int, public: V) -> V:
        return public.for_seat(state, seat)

    def scores(self, state: State) -> list[int] | None:
        return play.scores(state)

    def bot(self, view: V, level: Level, rng: Random, out_of_time: OutOfTime = never) -> Action:
        return choose(self.thinker(view, out_of_time), level, rng)


AnyTileGame = TileGame[Any, Any, Any, Any]


def choose(thinker: Thinker, level: Level, rng: Random) -> Action:
    """Every level takes any win."""
    if Call("win") in thinker.position.options:
        return Call("win")
    if level == 1:
        return beginner.choose(thinker.position, rng)
    return thinker.counted(rng) if level == 2 else thinker.searched(rng)
