from random import Random
from statistics import fmean

import pytest

from bench.duplicate import Duplicate
from docs.sandayi.figures import BIDS_MADE
from kaizhuo.sandayi.bots.auction import chance_to_make, expected_total
from kaizhuo.sandayi.bots.expert import EXPERT
from kaizhuo.sandayi.rules import Rules
from kaizhuo.tricks.dealing import shuffle
from tests.games.sandayi.bench import bids
from tests.games.sandayi.bench.fit import least_squares
from tests.games.sandayi.bench.matchups import BALANCED, MATCHUPS


def test_random_play_is_legal_and_loses():
    duplicate = Duplicate(MATCHUPS[0])
    assert fmean(duplicate.gain(str(seed)) for seed in range(4)) > 0


@pytest.mark.parametrize("preset", Rules.PRESETS)
def test_the_rules_pages_table_is_near_todays_play(preset):
    # Three standard errors of 200 deals.
    for bid, count in bids.made(preset, 200).items():
        printed = BIDS_MADE["made"][preset][str(bid)] / BIDS_MADE["deals"]
        assert count / 200 == pytest.approx(printed, abs=0.106)


def test_the_chance_that_level_2_bids_on_is_how_often_the_bid_is_made():
    rng, results = Random(0), []
    for _ in range(600):
        piles = shuffle(BALANCED.pack, rng)
        chance = chance_to_make(BALANCED, expected_total(BALANCED, piles[0]), 110)
        results.append(
            (
                chance,
                EXPERT.total(BALANCED, piles, 0) <= 110,
            )
        )
    results.sort()
    for half in (results[:300], results[300:]):
        quoted, made = map(fmean, zip(*half, strict=True))
        assert made == pytest.approx(quoted, abs=0.085)


def test_least_squares_finds_an_exact_fit():
    rows = [[1, x, x * x, 0] for x in range(6)]
    assert least_squares(rows, [3 - 2 * x + x * x for x in range(6)]) == pytest.approx(
        [3, -2, 1, 0], abs=1e-4
    )
