"""象棋麻將 under the default rules, for 100 a hand and 20 a 台."""

from random import Random

from bench.duplicate import Matchup, at_level
from kaizhuo.mahjong.game import GAME
from kaizhuo.mahjong.rules import DEFAULTS
from kaizhuo.mahjong.setup import Setup
from kaizhuo.mahjong.view import View
from kaizhuo.tiles.state import Action, Call


def at_random(view: View, rng: Random) -> Action:
    """Any legal action, except that a win is always taken."""
    assert view.own is not None
    return Call("win") if Call("win") in view.own.options else rng.choice(view.own.options)


MATCHUPS = (
    Matchup(GAME, 1, "1 over random", at_level(GAME, 1), at_random, 2000, DEFAULTS, Setup()),
    Matchup(GAME, 2, "2 over 1", at_level(GAME, 2), at_level(GAME, 1), 2000, DEFAULTS, Setup()),
    Matchup(GAME, 3, "3 over 2", at_level(GAME, 3), at_level(GAME, 2), 4000, DEFAULTS, Setup()),
)
