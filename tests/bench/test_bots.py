from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from bench import bots
from bench.duplicate import Duplicate
from bench.estimate import estimate
from tests.games.mahjong.bench.matchups import MATCHUPS

OVER_RANDOM = MATCHUPS[0]


def test_the_interval_is_students():
    # The standard error is 0.9574, and tables give t = 2.262 for nine degrees of freedom.
    found = estimate(range(1, 11))
    assert (found.mean, found.low, found.high) == pytest.approx((5.5, 3.334, 7.666), abs=0.001)


def test_nineteen_intervals_in_twenty_hold_the_true_mean():
    rng = Random(0)
    found = [estimate([rng.gauss(3, 7) for _ in range(12)]) for _ in range(2000)]
    assert fmean(each.low < 3 < each.high for each in found) == pytest.approx(0.95, abs=0.015)


def test_a_bot_gains_exactly_nothing_over_itself():
    duplicate = Duplicate(replace(OVER_RANDOM, others=OVER_RANDOM.challenger))
    assert [duplicate.gain(str(seed)) for seed in range(5)] == [0] * 5


def score_in_full(seed, chair):
    game, rules = OVER_RANDOM.game, OVER_RANDOM.rules
    state, number = game.start(rules, game.deal(rules, OVER_RANDOM.setup, Random(seed))), 0
    while turn := game.turn(state):
        player = OVER_RANDOM.challenger if turn[0] == chair else OVER_RANDOM.others
        action = player(game.view(state, turn[0]), Random(f"{seed}/{number}"))
        state, number = game.act(state, turn[0], action), number + 1
    return game.scores(state)[chair]


@pytest.mark.parametrize("seed", "abc")
def test_sharing_the_opening_moves_changes_no_result(seed):
    in_full = fmean(score_in_full(seed, chair) for chair in range(4))
    assert Duplicate(OVER_RANDOM).gain(seed) == in_full


def test_one_level_of_one_game_runs_alone(capsys):
    bots.main(["--game", "mahjong", "--level", "1", "--tune", "10"])
    _, _, row = capsys.readouterr().out.splitlines()
    assert row.startswith("| mahjong | 1 over random | 10 | +")
