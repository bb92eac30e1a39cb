"""Whole hands under random switches, played once for all the bots' tests."""

from functools import cache
from random import Random

from kaizhuo.sandayi.dealing import Setup
from kaizhuo.sandayi.game import GAME
from kaizhuo.sandayi.rules import Rules
from tests.games.sandayi.table import random_rules
from tests.games.sandayi.test_properties import random_move


@cache
def game(seed):
    """Each (state, the actor's view, action), and the last state. Half the moves are random."""
    rng = Random(seed)
    rules = Rules(**random_rules(rng))
    state, moves = GAME.start(rules, GAME.deal(rules, Setup(redeals=2), rng)), []
    while state.phase != "over":
        view = GAME.view(state, state.actor)
        action = random_move(state, rng) if rng.random() < 0.5 else GAME.bot(view, 2, rng)
        moves.append((state, view, action))
        state = GAME.act(state, state.actor, action)
    return moves, state


def moves_in(games, every=1):
    return [move for seed in range(games) for move in game(seed)[0]][::every]
