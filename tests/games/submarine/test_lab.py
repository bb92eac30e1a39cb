from collections import Counter
from itertools import combinations
from math import sqrt
from random import Random

import pytest

from kaizhuo.core.cards import RANKS
from kaizhuo.submarine import lab
from kaizhuo.submarine.game import GAME
from kaizhuo.submarine.rules import Rules
from kaizhuo.submarine.state import Deploy, Setup
from tests.engines.support import granted, refused


def odds(size):
    return granted("submarine.odds", rules={"size": size})


def trial(teams, size, piles, rivals="apart", level=2, games=2000, seed=1):
    rules = {"teams": teams, "size": size}
    arguments = {"piles": piles, "rivals": rivals, "level": level, "games": games, "seed": seed}
    return granted("submarine.trial", rules=rules, **arguments)


@pytest.mark.parametrize("size", [1, 2, 3, 5, 8, 13])
def test_the_exact_odds_agree_with_counting_every_set_of_shots(size):
    reply = odds(size)
    for row in reply["deployments"]:
        piles = [*row["piles"], *[0] * 13][:13]
        for shots in range(14):
            left = Counter(size - sum(hit) for hit in combinations(piles, shots))
            shares = [left[n] / left.total() for n in range(size + 1)]
            assert row["left"][shots] == pytest.approx(shares)
            assert row["survives"][shots] == pytest.approx(sum(shares[1:]))
            mean = sum(n * share for n, share in enumerate(shares))
            assert reply["mean_left"][shots] == pytest.approx(mean)


def test_a_team_of_five_is_shown_every_deployment():
    names = [row["name"] for row in odds(5)["deployments"]]
    assert names == ["分散", "2+1+1+1", "2+2+1", "3+1+1", "3+2", "4+1", "集中"]


@pytest.mark.parametrize("size", range(2, 14))
def test_every_size_runs_from_apart_to_together(size):
    rows = odds(size)["deployments"]
    assert (rows[0]["piles"], rows[-1]["piles"]) == ([1] * size, [size])
    assert len(rows) <= lab.MOST_SHOWN


def test_the_stated_error_covers_a_duel_whose_odds_are_known():
    # One submarine each, found in rounds 1 to 13 alike: a draw in 13, and half of the rest won.
    trials = [trial(2, 1, [1], games=80, seed=seed) for seed in range(100)]
    for figure in ("wins", "points"):
        covered = sum(abs(each[figure] - 6 / 13) <= each[f"{figure}_error"] for each in trials)
        assert 89 <= covered < 100


def refereed(rules, piles, rng):
    state = GAME.start(rules, GAME.deal(rules, Setup(), rng))
    while turn := GAME.turn(state):
        action = GAME.bot(GAME.view(state, turn[0]), 2, rng)
        if state.phase == "deploy" and turn[0] == 0:
            ranks = zip(rng.sample(RANKS, len(piles)), piles, strict=True)
            action = Deploy("deploy", tuple(rank for rank, pile in ranks for _ in range(pile)))
        state = GAME.act(state, turn[0], action)
    return GAME.scores(state)[0]


def test_the_quick_games_score_as_refereed_ones_do():
    rng, games = Random(1), 200
    points = [refereed(Rules(3, 3), (2, 1), rng) for _ in range(games)]
    error = 1.96 * sqrt(0.25 / games)
    assert trial(3, 3, [2, 1])["points"] == pytest.approx(sum(points) / games, abs=error)


def test_piles_must_add_up_to_the_team():
    arguments = {"rivals": "apart", "level": 1, "games": 10, "seed": 1, "rules": {"size": 3}}
    for piles in ([], [2, 2], [4, -1]):
        assert "3 艘" in refused("submarine.trial", piles=piles, **arguments)["message"]


def test_a_trial_that_is_out_of_time_says_how_many_games_it_played():
    contest = {"rules": {}, "piles": [3], "rivals": "apart", "level": 1, "seed": 1}
    cut_short = granted("submarine.trial", **contest, games=5000, seconds=0)
    assert cut_short["games"] == 100
    assert cut_short == granted("submarine.trial", **contest, games=100)
