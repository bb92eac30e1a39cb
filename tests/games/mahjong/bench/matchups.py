"""象棋麻將 under the default rules, for 100 a hand and 20 a 台."""

from bench.duplicate import Matchup, at_level
from kaizhuo.mahjong.game import GAME
from kaizhuo.mahjong.rules import DEFAULTS
from kaizhuo.mahjong.setup import Setup
from tests.games.tiles import at_random

MATCHUPS = (
    Matchup(GAME, 1, "1 over random", at_level(GAME, 1), at_random, 2000, DEFAULTS, Setup()),
    Matchup(GAME, 2, "2 over 1", at_level(GAME, 2), at_level(GAME, 1), 2000, DEFAULTS, Setup()),
    Matchup(GAME, 3, "3 over 2", at_level(GAME, 3), at_level(GAME, 2), 4000, DEFAULTS, Setup()),
)
