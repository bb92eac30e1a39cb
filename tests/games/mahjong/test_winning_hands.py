"""Every hand of eight tiles, against a brute force that shares no code with the engine."""

from collections import defaultdict
from functools import cache
from itertools import combinations, combinations_with_replacement

import pytest

from kaizhuo.mahjong.rules import DEFAULTS, Rules
from kaizhuo.mahjong.style import STYLE
from kaizhuo.tiles.hands import Hand, readings, waits
from kaizhuo.tiles.payments import Win
from kaizhuo.tiles.scoring import score

FACES = "將士象車馬包卒帥仕相俥傌炮兵"
RUNS = {"將士象", "車馬包", "帥仕相", "俥傌炮"}
SETS = RUNS | {face * 3 for face in FACES}


def splits(hand):
    """Each way of taking two sets out of eight tiles so that a pair is left."""
    for at in range(7):
        if hand[at] == hand[at + 1]:
            six = hand[:at] + hand[at + 2 :]
            for chosen in combinations(range(1, 6), 2):
                first = six[0] + six[chosen[0]] + six[chosen[1]]
                if first in SETS:
                    second = "".join(six[i] for i in range(1, 6) if i not in chosen)
                    if second in SETS:
                        yield first, second


def is_four_pairs(hand, quads):
    return hand[::2] == hand[1::2] and (quads or len(set(hand)) == 4)


@cache
def every_hand(size):
    hands = map("".join, combinations_with_replacement(FACES, size))
    return [hand for hand in hands if all(a != b for a, b in zip(hand, hand[4:], strict=False))]


@cache
def made_of_sets():
    return {hand for hand in every_hand(8) if any(splits(hand))}


@cache
def winners(quads):
    return made_of_sets() | {hand for hand in every_hand(8) if is_four_pairs(hand, quads)}


def tai_on_a_discard(hand):
    by_shape = [
        4 * (a == b and a in RUNS)
        + 2 * (a not in RUNS and b not in RUNS)
        + 4 * (hand in ("將士象車馬包卒卒", "帥仕相俥傌炮兵兵"))
        for a, b in splits(hand)
    ] + [1] * is_four_pairs(hand, False)
    ends = sum(tile in "將帥卒兵" for tile in hand)
    blacks = sum(tile in FACES[:7] for tile in hand)
    return max(by_shape) + 2 * (ends == 8) + (ends == 0) + (blacks in (0, 8)) + 1


def test_exactly_the_winning_hands_win():
    with_quads = Rules(quad_as_pairs=True)
    found = {hand for hand in every_hand(8) if readings(Hand(hand), with_quads)}
    assert found == winners(True)
    assert {hand for hand in found if readings(Hand(hand), DEFAULTS)} == winners(False)
    assert (len(winners(False)), len(winners(True))) == (2917, 4088)


def test_every_winning_hand_scores_as_the_table_says():
    for hand in winners(False):
        tai = tai_on_a_discard(hand)
        claimed = score(STYLE, Hand(hand), Win(1, 2, 0), DEFAULTS)
        assert claimed.payments == (0, 100 + 20 * min(8, tai), -100 - 20 * min(8, tai), 0), hand
        # Self-drawn, 门清自摸's 3 takes the place of 门清's 1.
        assert score(STYLE, Hand(hand), Win(1, None, 0), DEFAULTS).tai == min(8, tai + 2 - 1) + 1, (
            hand
        )


@pytest.mark.parametrize("quads", [False, True])
def test_waits_are_the_tiles_that_make_a_winning_hand(quads):
    expected = defaultdict(set)
    for hand in winners(quads):
        for tile in hand:
            expected[hand.replace(tile, "", 1)].add(tile)
    rules = Rules(quad_as_pairs=quads)
    for hand in every_hand(7)[::23]:
        assert waits(Hand(hand), rules) == sorted(expected[hand], key=FACES.index), hand
