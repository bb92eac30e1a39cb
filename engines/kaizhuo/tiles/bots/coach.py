"""Hints, and the weighing of a decision for a review. Both give level 3's action."""

from random import Random

from kaizhuo.core.coach import Advice, Weighing, roughly
from kaizhuo.core.errors import IllegalMove
from kaizhuo.core.time_cap import time_cap
from kaizhuo.tiles.bots import messages as msg
from kaizhuo.tiles.bots import reasons
from kaizhuo.tiles.game import AnyTileGame, choose
from kaizhuo.tiles.rules import Anchor
from kaizhuo.tiles.state import Action
from kaizhuo.tiles.view import View

CLEAR_LOSS = 0.05
"""As a share of a plain win. A smaller loss is within the error of the search's estimates."""


def hint(game: AnyTileGame, view: View, seed: int, seconds: float | None) -> Advice[Action]:
    thinker = game.thinker(view, time_cap(seconds))
    best = choose(thinker, 3, Random(seed))
    return Advice(best, reasons.Reasons(game.style, thinker).recommend(best))


def weigh(game: AnyTileGame, view: View, action: Action, seed: int) -> Weighing[Action]:
    thinker = game.thinker(view)
    position, words = thinker.position, reasons.Reasons(game.style, thinker)
    if action not in position.options:
        moves = [reasons.name(each, position.offered) for each in position.options]
        raise IllegalMove(msg.NOT_AN_OPTION(moves=moves), Anchor.TURN)
    best, plain_win = choose(thinker, 3, Random(seed)), view.match.base + view.match.per_tai
    loss = thinker.value(best) - thinker.value(action) if plain_win and best != action else 0
    if loss <= CLEAR_LOSS * plain_win:
        return Weighing(action, words.describe(action), 0, msg.NO_LOSS())
    loss = roughly(loss)
    return Weighing(best, words.recommend(best, action), loss, msg.LOSS(loss=loss))
