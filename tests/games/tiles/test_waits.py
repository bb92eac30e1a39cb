"""`waits` looks a hand up in a table. It must find all that trying every tile would."""

from random import Random

import pytest

from kaizhuo.registry import GAMES, Parts
from kaizhuo.tiles.hands import Hand, readings, waits
from kaizhuo.tiles.pieces import KINDS, sort
from kaizhuo.tiles.rules import TileRules


@pytest.mark.parametrize(
    "game", [each for each in GAMES if issubclass(Parts(each).rules, TileRules)]
)
def test_no_wait_is_passed_over(game):
    rules, rng, waiting = Parts(game).rules(), Random(0), 0
    for _ in range(6000):
        kinds = rng.sample(KINDS, rng.randint(5, len(KINDS)))
        size = rng.randrange(rules.winning_size - 1, 0, -3)
        pool = [tile for tile in rules.TILES if tile in kinds]
        hand = Hand(sort(rng.sample(pool, size)))
        left = [tile for tile in KINDS if hand.tiles.count(tile) < rules.TILES.count(tile)]
        expected = [tile for tile in left if readings(hand.plus(tile), rules)]
        assert waits(hand, rules) == expected, hand
        waiting += bool(expected) and size > 1
    assert waiting > 300
