from dataclasses import replace
from random import Random

import pytest

from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandayi.bots.bidding import choose_burial
from kaizhuo.sandayi.dealing import Setup
from kaizhuo.sandayi.game import GAME
from kaizhuo.sandayi.rules import Rules
from kaizhuo.tricks.state import Round, State
from kaizhuo.tricks.trick import Trick
from tests.engines.support import granted, refused
from tests.games.sandayi.table import Table, bot_move, play_out, random_rules
from tests.games.sandayi.test_properties import random_move


def choice(hand, *plays, declarer):
    """What the next seat plays to a trick that seat 0 led, with spades as trumps."""
    trick = Trick.empty(Rules(), "S")
    for cards in plays:
        trick = trick.after(read_cards(cards))
    start = State(Rules(), 0, False, (read_cards(hand),) * 4, (), len(plays), "play")
    state = replace(start, declarer=declarer, bid=80, trump="S", rounds=(Round(0, trick),))
    view = replace(GAME.view(state, state.actor), trump="S")
    return GAME.bot(view, 1, Random(0)).cards


def test_points_go_to_a_partners_trick_and_not_to_the_declarers():
    assert choice("H10 H4 C3", "HA", "H3", "H6", declarer=1) == "H10"
    assert choice("H10 H4 C3", "HA", "H3", "H6", declarer=0) == "H4"


def test_a_trick_with_points_is_taken_cheaply():
    assert choice("BJ S4 C3", "HK", "H10", "H6", declarer=3) == "S4"


def test_a_rich_trick_is_bombed():
    assert choice("C77 D77 C3 D4", "HKK", "H1010", "H55", declarer=3) == "C7 C7 D7 D7"


def test_a_declarer_with_long_trumps_draws_them():
    assert choice("SAA S22 H22 S34679JQ BJ C4 D6", declarer=0)[0] in "SH"


def test_the_burial_makes_a_void_and_keeps_trumps_and_aces():
    hand = read_cards("S2 S3344667788 BJ LJ HA H3467899JJQ CQ C9 CJ DA D34678")
    buried = choose_burial(Rules(), hand, "S")
    assert {"CQ", "C9", "CJ"} <= set(buried)
    assert not {"HA", "DA", "S3"} & set(buried)


def test_a_bot_bids_on_its_cards():
    def opening(hand):
        view = Table(hand, preset="balanced").view(0)
        return granted("game.bot", view=view, level=1)["action"]

    assert opening("H33 BJ BJ LJ LJ S22 H22 C22 SAAKKQQJJ99 HAA")["bid"] >= 100
    assert opening("H33456789 S345678 C345678 D3456 D7") == {"type": "pass"}


def test_a_bot_whose_turn_it_is_not_is_refused():
    assert refused("game.bot", view=Table("H33").view(1), level=1)["code"] == "illegal"


def dealt(rules, seed, **setup):
    return GAME.start(rules, GAME.deal(rules, Setup(**setup), Random(seed)))


@pytest.mark.parametrize("preset", Rules.PRESETS)
def test_few_deals_are_passed_out(preset):
    passed = 0
    for seed in range(100):
        state = dealt(Rules.from_json({"preset": preset}), seed)
        while state.phase == "bid":
            state = GAME.act(state, state.actor, bot_move(state))
        passed += state.phase == "over"
    assert passed <= 12


def test_bots_play_legally_under_any_switches():
    for seed in range(25):
        state = dealt(Rules(**random_rules(Random(seed))), seed, redeals=2)
        assert play_out(state, bot_move)[-1].outcome


def test_each_side_does_better_than_random_play():
    def defenders_points(random_seats):
        total = 0
        for seed in range(12):
            rng = Random(seed)

            def move(state, rng=rng):
                at_random = state.rounds and state.actor in random_seats
                return random_move(state, rng) if at_random else bot_move(state)

            total += play_out(dealt(Rules(), seed, practice=0), move)[-1].defenders_points
        return total

    assert defenders_points({1, 2, 3}) < defenders_points(set()) < defenders_points({0})
