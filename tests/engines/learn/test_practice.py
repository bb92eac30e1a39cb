"""Exercises: well formed, varied, marked as the public calls would, and stable in a link."""

import json
from collections import Counter

import pytest

from kaizhuo.registry import GAMES
from tests.engines.learn.support import SEEDS, made, right
from tests.engines.support import anchors_of, granted, refused
from tests.samples import exercises

KINDS = [
    (game, kind["id"]) for game in GAMES for kind in granted("learn.contents", game=game)["kinds"]
]
SAMPLES = exercises()


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_an_exercise_has_an_answer_a_wrong_choice_and_a_linked_reason(game, kind):
    for reply in made(game, kind):
        exercise = reply["exercise"]
        options = exercise["options"]
        assert 0 < len(right(reply)) < len(options)
        assert exercise["several"] or len(right(reply)) == 1
        assert len({str((o["text"], o["cards"], o["tiles"])) for o in options}) == len(options)
        reasons = [*exercise["steps"], *(o["why"] for o in options if o["why"])]
        assert reasons
        assert {step["rule"] for step in reasons} <= anchors_of(game)
        assert granted("learn.exercise", game=game, kind=kind, puzzle=reply["puzzle"]) == reply


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_exercises_vary_and_the_answers_place_does_not_give_it_away(game, kind):
    replies = made(game, kind)
    assert len({json.dumps(reply["puzzle"]) for reply in replies}) > 0.8 * SEEDS
    places = Counter(str([o["right"] for o in r["exercise"]["options"]]) for r in replies)
    assert max(places.values()) < 0.6 * SEEDS


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("sandayi", {"preset": "common", "jokers": 0}),
        ("sandayi", {"preset": "balanced", "jokers": 2}),
        ("mahjong", {"cap": 1, "quad_as_pairs": True, "tai": {"self_draw": 0, "dragon": 99}}),
    ],
)
def test_exercises_can_be_made_under_house_rules(game, rules):
    for kind in (kind for each, kind in KINDS if each == game):
        for seed in range(30):
            reply = granted("learn.exercise", game=game, kind=kind, seed=seed, rules=rules)
            assert 0 < len(right(reply)) < len(reply["exercise"]["options"])


def test_every_kind_has_a_stored_link():
    assert sorted((each["game"], each["link"]["kind"]) for each in SAMPLES) == sorted(KINDS)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda each: each["link"]["kind"])
def test_a_link_of_format_1_still_gives_its_exercise(sample):
    options = granted("learn.exercise", game=sample["game"], **sample["link"])["exercise"][
        "options"
    ]
    assert [[o["text"], o["cards"] + o["tiles"], o["right"]] for o in options] == sample["options"]


def test_a_puzzle_that_cannot_be_posed_is_refused():
    puzzle = {"hand": "將車卒帥俥兵士"}
    error = refused("learn.exercise", game="mahjong", kind="waits", puzzle=puzzle)
    assert error["code"] == "impossible"
    both = refused("learn.exercise", game="mahjong", kind="waits", puzzle=puzzle, seed=1)
    assert "seed" in both["message"]
