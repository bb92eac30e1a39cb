"""Throws, which need all four hands to judge. Spades are trumps."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from kaizhuo.core.errors import IllegalMove
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandaha.game import GAME
from kaizhuo.sandaha.rules import Rule, Rules
from kaizhuo.tricks.legal import legal_plays
from kaizhuo.tricks.referee import check_play
from kaizhuo.tricks.throws import parts_of, what_stands
from kaizhuo.tricks.trick import Trick
from tests.games.sandaha.hands import after, ending, refusal

LADDER = Rules().pack.ladder("S")


@pytest.mark.parametrize(
    ("throw", "parts"),
    [
        ("BJ BJ LJ LJ SAA SKK SQQ S9", "SAA SKK SQQ / BJ BJ LJ LJ / S9"),
        ("BJ BJ LJ LJ S88 S66 SJJ", "BJ BJ LJ LJ / S88 S66 / SJJ"),
        ("D77 H77 S22", "H77 S22 / D77"),
        ("S77 D77 C77 S22", "S77 C77 S22 / D77"),
        ("D7 BJ C7", "BJ / C7 / D7"),
    ],
)
def test_a_throw_splits_into_the_longest_tractors_then_pairs_then_singles(throw, parts):
    assert parts_of(read_cards(throw), LADDER) == [read_cards(each) for each in parts.split("/")]


@pytest.mark.parametrize(
    ("throw", "others", "forced"),
    [
        ("BJ LJ", "LJ / S7", "BJ LJ"),  # an equal card does not beat
        ("BJ S7 SA", "LJ", "SA"),  # the lowest of the beaten singles
        ("S55 S7", "LJ S99", "S7"),  # the fewest cards, though not the lowest
        ("BJ S99 SJJ", "SQQ", "S99"),
        ("BJ S99", "LJ S7 / LJ S7", "BJ S99"),  # a pair is in one hand
        ("BJ S99", "SAA SKK", "S99"),  # a tractor holds pairs
        ("BJ S88 S66", "SAA SQQ", "BJ S88 S66"),  # loose pairs do not beat a tractor
        ("BJ S88 S66", "SAA SKK", "S88 S66"),
        ("BJ S99 S88 S66", "SAA SKK", "BJ S99 S88 S66"),  # nor does a shorter one
        ("BJ D7 H7", "S7", "H7"),
        ("BJ BJ S5", "HAA HKK", "BJ BJ S5"),
    ],
)
def test_what_is_left_of_a_throw(throw, others, forced):
    hands = [read_cards(each) for each in others.split("/")]
    assert what_stands(read_cards(throw), hands, LADDER) == read_cards(forced)


def test_all_see_what_a_failed_throw_takes_back_and_follow_only_the_rest():
    state = after(ending("BJ BJ SA", "S5 H8 H9", "H2 C8 C9", "D6 D8 D9"), "SA BJ BJ")
    for seat in (None, *range(4)):
        trick = GAME.view(state, seat).trick
        assert (trick.plays[0].cards, trick.returned) == (("SA",), ("BJ", "BJ"))
    assert state.hands[0] == ("BJ", "BJ")
    assert GAME.view(after(state, "S5", "H2", "D6"), 3).tricks[0].returned == ("BJ", "BJ")


def test_a_partner_spoils_a_throw_but_the_kitty_and_ones_own_cards_do_not():
    hands = ("H5 H6 H8 H9", "HA S7 SA LJ", "C5 C6 C8 C9", "D5 D6 D8 D9")
    led = ("H5", "HA", "C5", "D5", "S7 SA")
    assert after(ending(*hands, kitty="BJ"), *led).rounds[-1].returned == ()
    assert after(ending(*hands[:3], "D5 D6 D8 H2"), *led).rounds[-1].returned == ("S7",)


def test_a_throw_draws_as_many_pairs_as_it_holds_but_no_tractor():
    state = ending("BJ BJ LJ LJ S7 H5 H6", "SAA SKK S99 S5", "C5566889", "D5566889")
    state = after(state, "BJ BJ LJ LJ S7")
    assert refusal(state, "SA SK S99 S5").rule == Rule.FOLLOW_PAIR
    assert after(state, "SKK S99 S5", "C55668", "D55668").actor == 0


def test_a_throw_that_stands_is_not_beaten_by_a_tractor_of_its_size():
    state = after(ending("BJ BJ H77", "S88 S66", "C5566", "D5566"), "BJ BJ H77", "S88 S66")
    assert state.rounds[-1].winner == 0


def test_the_plays_listed_under_a_throw_are_those_allowed_and_each_comes_once():
    rng, trumps = Random(0), read_cards("SAA SKK SJJ S99 H22 S5 H5")
    for lead in ("BJ LJ", "BJ BJ LJ", "BJ BJ LJ S7", "BJ BJ S77 LJ", "BJ BJ LJ S7 H7"):
        trick = Trick.empty(Rules(), "S").after(read_cards(lead))
        for hand in (LADDER.sort(rng.sample(trumps, 8)) for _ in range(6)):
            allowed = {
                cards
                for cards in combinations(hand, trick.lead.size)
                if _is_legal(trick, hand, cards)
            }
            assert Counter(map(LADDER.sort, legal_plays(trick, hand))) == Counter(allowed)


def _is_legal(trick, hand, cards):
    try:
        check_play(trick, hand, cards)
    except IllegalMove:
        return False
    return True


DUG = ("H5 H6 H8 H9 HJ HQ", "HA BJ BJ LJ S7 SA", "C6 C8 C9 CJ CQ CA", "D6 D8 D9 DJ DQ DA")


@pytest.mark.parametrize(("dig", "factor"), [("cards", 5), ("four", 4), ("double", 2), ("flat", 1)])
def test_the_kitty_counts_once_for_each_card_of_a_last_throw(dig, factor):
    state = after(ending(*DUG, kitty="DK", dig=dig), "H5", "HA", "C6", "D6")
    for _ in range(4):
        state = after(state, " ".join(state.hands[state.actor]))
    assert GAME.view(state, None).score.total == 5 + 10 * factor


def test_after_a_failed_throw_only_the_last_play_counts_for_the_kitty():
    state = ending("H6 S2 H8 H9", "HA BJ BJ SA", "C6 C8 C9 CJ", "D6 D8 D9 DJ", kitty="DK")
    state = after(
        state, "H6", "HA", "C6", "D6", "BJ BJ SA", "C8", "D8", "S2", "H8", "BJ", "C9", "D9"
    )
    assert GAME.view(after(state, "BJ", "CJ", "DJ", "H9"), None).score.total == 10


def test_side_cards_that_win_the_last_trick_take_no_kitty():
    state = after(ending("H6", "HA", "C6", "D6", kitty="DK"), "H6", "HA", "C6", "D6")
    view = GAME.view(state, None)
    assert (view.ending.last, view.score.total) == ("side", 0)


def test_after_report_a_throw_waits_until_the_other_three_have_shown_out():
    state = ending(
        "BJ LJ S7 SA", "S5 H6 H8 H9", "C6 C8 C9 CJ", "D6 D8 D9 DJ", throws="after_report"
    )
    state = after(state, "BJ", "S5", "C6", "D6")
    assert refusal(state, "LJ SA").rule == Rule.THROW
    assert after(state, "LJ", "H6", "C8", "D8", "S7 SA").hands[0] == ()
