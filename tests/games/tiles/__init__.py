"""What the tests and benchmarks of both games of 象棋麻將 share."""

from random import Random

from kaizhuo.tiles.state import Action, Call
from kaizhuo.tiles.view import View


def at_random(view: View, rng: Random) -> Action:
    """Any legal action, except that a win is always taken."""
    assert view.own is not None
    return Call("win") if Call("win") in view.own.options else rng.choice(view.own.options)
