"""Setting up a hand of one-deck 三打一 for a test."""

from functools import cache
from random import Random

import pytest

from kaizhuo.core.errors import IllegalMove
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandayi54.game import GAME
from kaizhuo.sandayi54.rules import Rules
from kaizhuo.tricks.actions import Bid, Give, NameTrump, Pass
from kaizhuo.tricks.cards import without
from kaizhuo.tricks.dealing import Deal, Setup
from tests.engines.tricks import random_switches


def dealt(*hands, kitty="", speaker=None, **rules):
    """A first state whose hands and kitty begin with the given cards."""
    rules = Rules(**rules)
    piles = [read_cards(text) for text in (*hands, *[""] * (4 - len(hands)), kitty)]
    rest = iter(without(rules.pack.cards, sum(piles, ())))
    *held, left = (
        " ".join([*pile, *(next(rest) for _ in range(size - len(pile)))])
        for pile, size in zip(piles, (12, 12, 12, 12, 6), strict=True)
    )
    return GAME.start(rules, Deal(speaker, hands=tuple(held), kitty=left))


def after(state, *moves):
    """A number bids, None passes, a suit is named, and cards are buried or played."""
    for move in moves:
        if isinstance(move, str):
            action = NameTrump("trump", move) if len(move) == 1 else Give(state.phase, move)
        else:
            action = Bid("bid", move) if move else Pass()
        state = GAME.act(state, state.actor, action)
    return state


def refusal(state, *moves):
    with pytest.raises(IllegalMove) as caught:
        after(state, *moves)
    return caught.value


@cache
def game(seed):
    """Each (state, the actor's view, action), and the last state. Half the cards are random."""
    rng = Random(seed)
    rules = Rules(**random_switches(Rules, rng))
    state, moves = GAME.start(rules, GAME.deal(rules, Setup(practice=seed % 4), rng)), []
    while state.phase != "over":
        view = GAME.view(state, state.actor)
        action = GAME.bot(view, 2, rng)
        if view.trick and rng.random() < 0.5:
            action = Give("play", rng.choice(view.task.usable))
        moves.append((state, view, action))
        state = GAME.act(state, state.actor, action)
    return moves, state
