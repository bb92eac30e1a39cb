"""Positions with one plainly right play, which levels 2 and 3 of the two-deck games must find."""

from dataclasses import replace
from random import Random

import pytest

from kaizhuo.core.errors import IllegalMove
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.registry import Parts
from kaizhuo.tricks.actions import Give
from kaizhuo.tricks.cards import TRUMPS, WORTH, without
from kaizhuo.tricks.contract import first_lead
from kaizhuo.tricks.state import Showing, State
from tests.engines.support import TESTS

LINES = (TESTS / "cases/plain-plays.tsv").read_text("utf-8").splitlines()
POSITIONS = [line.split("\t") for line in LINES if not line.startswith("#")]
CONTRACTS = {
    "sandaha": ({}, 20),
    "sandayi": ({}, 70),
    "sandayi, 简明": ({"preset": "common", "line": "bid-40"}, 70),
}
"""Rules, and a bid that a few points decide."""


def game_of(contract):
    return Parts(contract.split(",")[0]).game


def arranged(rules, held, size, leader, rng):
    """Hands of `size`, a kitty with points, and earlier tricks in which everyone followed suit."""
    ladder = rules.pack.ladder("S")
    while True:
        rest = list(without(rules.pack.cards, sum(held, ())))
        rng.shuffle(rest)
        hands = [cards + tuple(rest.pop() for _ in range(size - len(cards))) for cards in held]
        kitty = tuple([card for card in rest if ladder.suit[card] != TRUMPS][: rules.pack.kitty])
        rest = without(rest, kitty)
        suits = ladder.by_suit(rest).values()
        if any(len(cards) % 4 for cards in suits) or not WORTH.keys() & kitty:
            continue
        tricks = [cards[at : at + 4] for cards in suits for at in range(0, len(cards), 4)]
        # The declarer wins them all, but for one without points that hands over the lead.
        handing = [
            t for t in tricks if not WORTH.keys() & t and ladder.step[t[0]] > ladder.step[t[1]]
        ]
        if handing:
            tricks.remove(last := handing[0])
            return hands, kitty, [*tricks, (*last[1 : leader + 1], last[0], *last[leader + 1 :])]


def view_of(name, leader, plays, hand):
    game, (switches, bid) = game_of(name), CONTRACTS[name]
    rules, held = game.rules_type.from_json(switches), [()] * 4
    for place, cards in enumerate([*plays, hand]):
        held[(leader + place) % 4] = cards
    rng = Random(0)
    while True:
        hands, kitty, tricks = arranged(rules, held, len(hand), leader, rng)
        whole = tuple(hands[seat] + tuple(trick[seat] for trick in tricks) for seat in range(4))
        state = State(rules, 0, False, whole, kitty, 0, declarer=0, bid=bid, trump="S")
        state = first_lead(replace(state, showings=(Showing(0, "S", ()),)))
        try:
            for cards in [*((card,) for trick in tricks for card in trick), *plays]:
                state = game.act(state, state.actor, Give("play", " ".join(cards)))
        except IllegalMove:
            continue
        return game.view(state, state.actor)


def test_there_are_enough():
    assert len(POSITIONS) >= 40


@pytest.mark.parametrize("name", CONTRACTS)
@pytest.mark.parametrize(("why", "leader", "trick", "hand", "right"), POSITIONS)
def test_levels_2_and_3_find_the_plain_play(name, why, leader, trick, hand, right):
    plays = [read_cards(cards) for cards in trick.split("/") if cards]
    view = view_of(name, int(leader), plays, read_cards(hand))
    assert sorted(view.cards) == sorted(read_cards(hand))
    for level in (2, 3):
        chosen = game_of(name).bot(view, level, Random(0)).cards
        assert sorted(chosen.split()) == sorted(read_cards(right)), (level, why)
