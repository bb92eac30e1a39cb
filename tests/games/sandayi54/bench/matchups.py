"""One-deck 三打一 under its default rules."""

from random import Random

from bench.duplicate import Matchup, at_level
from bench.tricks import role
from kaizhuo.sandayi54.game import GAME
from kaizhuo.sandayi54.rules import Rules
from kaizhuo.sandayi54.view import View
from kaizhuo.tricks.actions import Action, Give
from kaizhuo.tricks.dealing import Setup
from kaizhuo.tricks.view import task_in


def at_random(view: View, rng: Random) -> Action:
    """A random legal card. Before the first lead it is level 1."""
    if view.trick is None:
        return GAME.bot(view, 1, rng)
    return Give("play", rng.choice(task_in(view).usable))


_ONE, _TWO, _THREE = at_level(GAME, 1), at_level(GAME, 2), at_level(GAME, 3)
MATCHUPS = (
    Matchup(GAME, 1, "1 over random", _ONE, at_random, 1000, Rules(), Setup(), role),
    Matchup(GAME, 2, "2 over 1", _TWO, _ONE, 1000, Rules(), Setup(), role),
    Matchup(GAME, 3, "3 over 2", _THREE, _TWO, 200, Rules(), Setup(), role),
)
