"""三打哈 under its default rules."""

from random import Random

from bench.duplicate import Matchup, at_level
from bench.tricks import random_cards, role
from kaizhuo.sandaha.game import GAME
from kaizhuo.sandaha.rules import Rules
from kaizhuo.sandaha.view import View
from kaizhuo.tricks.actions import Action
from kaizhuo.tricks.dealing import Setup


def at_random(view: View, rng: Random) -> Action:
    """Random legal cards. Before the first lead it is level 1."""
    return random_cards(view, rng) if view.phase == "play" else GAME.bot(view, 1, rng)


_ONE, _TWO, _THREE = at_level(GAME, 1), at_level(GAME, 2), at_level(GAME, 3)
MATCHUPS = (
    Matchup(GAME, 1, "1 over random", _ONE, at_random, 200, Rules(), Setup(), role),
    Matchup(GAME, 2, "2 over 1", _TWO, _ONE, 600, Rules(), Setup(), role),
    Matchup(GAME, 3, "3 over 2", _THREE, _TWO, 150, Rules(), Setup(), role),
)
