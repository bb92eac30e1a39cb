"""Setting up a hand of 三打哈 for a test."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from kaizhuo.core.errors import IllegalMove
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandaha.game import GAME
from kaizhuo.sandaha.rules import Rules
from kaizhuo.tricks import legal
from kaizhuo.tricks.actions import Bid, Concede, Give, NameTrump, Pass
from kaizhuo.tricks.cards import TRUMPS, without
from kaizhuo.tricks.contract import first_lead
from kaizhuo.tricks.dealing import Deal, Setup
from kaizhuo.tricks.state import Showing, State
from tests.engines.tricks import random_switches


def dealt(*hands, **rules):
    """A first state whose hands begin with the given cards. Seat 0 speaks; 常主 go last."""
    rules = Rules(**rules)
    piles = [read_cards(text) for text in (*hands, *[""] * (5 - len(hands)))]
    rest = iter(rules.pack.ladder("NT").sort(without(rules.pack.cards, sum(piles, ())))[::-1])
    *held, kitty = (
        " ".join([*pile, *(next(rest) for _ in range(size - len(pile)))])
        for pile, size in zip(piles, [rules.pack.hand] * 4 + [8], strict=True)
    )
    return GAME.start(rules, Deal(0, hands=tuple(held), kitty=kitty))


def ending(*hands, kitty="", trump="S", **rules):
    """The last few cards of a hand that seat 0 declares at 60, and leads."""
    held, shown = tuple(map(read_cards, hands)), (Showing(0, trump, ()),)
    state = State(Rules(**rules), 0, False, held, read_cards(kitty), 0)
    return first_lead(replace(state, declarer=0, bid=60, showings=shown, trump=trump))


def after(state, *moves):
    """A number bids, None passes, and a word is a trump, an answer or cards."""
    for move in moves:
        if move in ("surrender", "accept", "refuse"):
            move = Concede(move)
        elif move in ("S", "H", "C", "D", "NT"):
            move = NameTrump("trump", move)
        elif isinstance(move, str):
            move = Give("bury" if state.phase == "bury" else "play", move)
        elif not move or isinstance(move, int):
            move = Bid("bid", move) if move else Pass()
        state = GAME.act(state, state.actor, move)
    return state


def refusal(state, *moves):
    with pytest.raises(IllegalMove) as caught:
        after(state, *moves)
    return caught.value


def _random_play(state, rng):
    trick, hand = state.rounds[-1].trick, state.hands[state.actor]
    if trick.plays:
        return legal.cheapest_way(legal.follow_duty(trick, hand), hand, lambda _: rng.random())
    trumps = state.ladder.sort(state.ladder.of_suit(hand, TRUMPS))
    if trumps and state.is_free_to_throw:
        return trumps[: rng.randint(1, 6)]
    return rng.choice(list(legal.plain_leads(trick, hand)))


@cache
def game(seed):
    """Each (state, the actor's view, action), and the last state. Half the plays are random."""
    rng = Random(seed)
    rules = Rules(**random_switches(Rules, rng) | {"surrender": "off", "all_pass": "first"})
    state, moves = GAME.start(rules, GAME.deal(rules, Setup(), rng)), []
    while state.phase != "over":
        view = GAME.view(state, state.actor)
        action = GAME.bot(view, 2, rng)
        if view.phase == "trump" and seed % 3 == 0:
            action = view.task.options[-1].action
        if view.phase == "play" and rng.random() < 0.5:
            action = Give("play", " ".join(_random_play(state, rng)))
        moves.append((state, view, action))
        state = GAME.act(state, state.actor, action)
    return moves, state
