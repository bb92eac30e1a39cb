"""Exercises: well formed, varied, marked as the public calls would, and stable in a link."""

import json
from collections import Counter
from functools import cache

import pytest

from kaizhuo.registry import GAMES
from steps.paths import ROOT
from tests.engines.support import anchors_of, ask, granted, refused

KINDS = [
    (game, kind["id"]) for game in GAMES for kind in granted("learn.contents", game=game)["kinds"]
]
SEEDS = 80
SAMPLES = json.loads((ROOT / "tests/samples/exercises-1.json").read_text("utf-8"))


@cache
def made(game, kind):
    return [granted("learn.exercise", game=game, kind=kind, seed=seed) for seed in range(SEEDS)]


def right(reply):
    return [option for option in reply["exercise"]["options"] if option["right"]]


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


def test_legal_plays_and_winners_agree_with_the_public_calls():
    broken = set()
    for reply in made("sandayi", "legal"):
        position = {key: reply["puzzle"][key] for key in ("trump", "plays", "hand")}
        for option in reply["exercise"]["options"]:
            verdict = ask("sandayi.follow", **position, play=" ".join(option["cards"]))
            assert verdict["ok"] == option["right"]
            broken.add(verdict.get("error", {}).get("rule"))
    assert broken >= {"follow-suit", "follow-pair", "ruff", "bomb-when"}
    for reply in made("sandayi", "winner"):
        trick = {key: reply["puzzle"][key] for key in ("trump", "plays")}
        assert reply["exercise"]["options"][granted("sandayi.winner", **trick)["winner"]]["right"]


def test_waits_and_tai_agree_with_the_public_calls():
    def hand(puzzle):
        return {
            "hand": puzzle["hand"],
            "melds": puzzle["melds"],
            "concealed_kongs": puzzle["kongs"],
        }

    for reply in made("mahjong", "waits"):
        waits = granted("mahjong.waits", **hand(reply["puzzle"]))["waits"]
        assert [option["tiles"][0] for option in right(reply)] == waits
    for reply in made("mahjong", "tai"):
        puzzle = reply["puzzle"]
        win = {"winner": 2, "dealer": 2, "discarder": None if puzzle["self_drawn"] else 0}
        tai = granted("mahjong.score", **hand(puzzle), **win, events=puzzle["events"])["tai"]
        assert right(reply)[0]["text"] == f"{tai} 台"


def test_scores_agree_with_the_public_calls():
    def figures(reply):
        words = right(reply)[0]["text"].replace("−", "-").replace("，", "、").split("、")
        return [int(word.split()[-1]) for word in words]

    for reply in made("sandayi", "score"):
        score = granted("sandayi.score", **reply["puzzle"])
        assert figures(reply) == [score["declarer"], score["defender"]]
    for reply in made("mahjong", "score"):
        paid = granted("mahjong.pay", tai=reply["puzzle"]["tai"], **reply["puzzle"]["win"])
        assert figures(reply) == paid["payments"]
    for reply in made("submarine", "score"):
        score = granted("submarine.score", **reply["puzzle"])
        assert figures(reply) == list(score["points"].values())


def test_the_next_shooter_agrees_with_the_public_call():
    names = {"S": "葵扇", "H": "红桃", "C": "梅花", "D": "方块"}
    for reply in made("submarine", "next"):
        puzzle = reply["puzzle"]
        asked = {key: puzzle[key] for key in ("size", "first", "clockwise", "round", "afloat")}
        order = granted("submarine.order", teams=list(puzzle["afloat"]), **asked)["order"]
        team, number = order[puzzle["fired"]]
        assert right(reply)[0]["text"] == f"{names[team]} {number} 号"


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
    assert [(each["game"], each["link"]["kind"]) for each in SAMPLES] == KINDS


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
