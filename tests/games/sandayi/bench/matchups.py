"""三打一 under `balanced`."""

from random import Random

from bench.duplicate import Matchup, at_level
from bench.released import RELEASE, released_bot
from bench.tricks import random_cards, role
from kaizhuo.sandayi.bots import beginner
from kaizhuo.sandayi.dealing import Setup
from kaizhuo.sandayi.game import GAME
from kaizhuo.sandayi.rules import Rules
from kaizhuo.sandayi.view import View
from kaizhuo.tricks.actions import Action, Give
from kaizhuo.tricks.notation import write_cards
from kaizhuo.tricks.view import task_in

BALANCED = Rules.from_json({"preset": "balanced"})


def at_random(view: View, rng: Random) -> Action:
    """Random legal cards. It bids as level 1 does: random bids alone would lose the match."""
    if view.phase == "bury":
        return Give("bury", write_cards(rng.sample(view.cards, view.kitty_size)))
    if view.phase == "bid":
        return beginner.act(view)
    if view.trick is None or view.seat is None:
        return rng.choice(task_in(view).options).action
    return random_cards(view, rng)


_ONE, _TWO, _THREE = at_level(GAME, 1), at_level(GAME, 2), at_level(GAME, 3)
_RELEASED = released_bot(GAME, 3)
MATCHUPS = (
    Matchup(GAME, 1, "1 over random", _ONE, at_random, 400, BALANCED, Setup(), role),
    Matchup(GAME, 2, "2 over 1", _TWO, _ONE, 400, BALANCED, Setup(), role),
    Matchup(GAME, 3, "3 over 2", _THREE, _TWO, 100, BALANCED, Setup(), role),
    Matchup(GAME, 3, f"3 over {RELEASE}'s 3", _THREE, _RELEASED, 240, BALANCED, Setup(), role),
)
