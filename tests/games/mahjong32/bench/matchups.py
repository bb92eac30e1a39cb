"""The 32-tile game under the default rules, for 100 a hand and 20 a 台."""

from bench.duplicate import Matchup, at_level
from kaizhuo.mahjong32.game import GAME
from kaizhuo.mahjong32.rules import DEFAULTS
from kaizhuo.tiles.setup import Setup
from tests.games.tiles import at_random

_FIRST, _SECOND, _THIRD = at_level(GAME, 1), at_level(GAME, 2), at_level(GAME, 3)

MATCHUPS = (
    Matchup(GAME, 1, "1 over random", _FIRST, at_random, 300, DEFAULTS, Setup()),
    Matchup(GAME, 2, "2 over 1", _SECOND, _FIRST, 600, DEFAULTS, Setup()),
    Matchup(GAME, 3, "3 over 2", _THIRD, _SECOND, 1000, DEFAULTS, Setup()),
)
