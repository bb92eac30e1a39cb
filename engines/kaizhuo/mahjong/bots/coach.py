"""Hints, and the weighing of a decision for a review. Both give level 3's action."""

from random import Random

from kaizhuo.core.coach import Advice, Weighing, roughly
from kaizhuo.core.errors import IllegalMove
from kaizhuo.core.time_cap import time_cap
from kaizhuo.mahjong.bots import levels, reasons
from kaizhuo.mahjong.bots import messages as msg
from kaizhuo.mahjong.bots.position import read_position
from kaizhuo.mahjong.bots.search import Search
from kaizhuo.mahjong.rules import Rule
from kaizhuo.mahjong.state import Action
from kaizhuo.mahjong.view import View

CLEAR_LOSS = 0.05
"""As a share of a plain win. A smaller loss is within the error of the search's estimates."""


def hint(view: View, seed: int = 0, seconds: float | None = None) -> Advice[Action]:
    search = Search(read_position(view), time_cap(seconds))
    best = levels.choose(search, 3, Random(seed))
    return Advice(best, reasons.recommend(search, best))


def weigh(view: View, action: Action, seed: int = 0) -> Weighing[Action]:
    position = read_position(view)
    if action not in position.options:
        moves = [reasons.name(each, position.offered) for each in position.options]
        raise IllegalMove(msg.NOT_AN_OPTION(moves=moves), Rule.TURN)
    search = Search(position)
    best = levels.choose(search, 3, Random(seed))
    staked = view.match.base or view.match.per_tai
    loss = search.value(best) - search.value(action) if staked and best != action else 0
    if loss < CLEAR_LOSS * search.prices.plain_win:
        return Weighing(action, reasons.describe(search, action), 0, msg.NO_LOSS())
    loss = roughly(loss)
    return Weighing(best, reasons.recommend(search, best, action), loss, msg.LOSS(loss=loss))
