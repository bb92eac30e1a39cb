"""Every lesson, replayed under the referee."""

import re
from random import Random

import pytest

from kaizhuo.core.cards import RANKS
from kaizhuo.registry import GAMES, Parts
from tests.engines.support import anchors_of, ask, granted, refused

LESSONS = [
    (game, lesson["id"])
    for game in GAMES
    for lesson in granted("learn.contents", game=game)["lessons"]
]
READING_SPEED = 300
"""Chinese characters a minute, for an unhurried reader."""


def scenes(game, lesson, choose=lambda scene: scene["prompt"]["action"], **more):
    moves = []
    while True:
        scene = granted("learn.lesson", game=game, lesson=lesson, moves=moves, **more)
        yield scene
        if not scene["prompt"]:
            assert len(moves) == scene["total"]
            return
        moves.append(choose(scene))


def said(game, lesson, **more):
    return [
        part["say"]
        for scene in scenes(game, lesson, **more)
        for part in (*scene["frames"], scene["prompt"])
        if part and part["say"]
    ]


def reply_to(game, lesson, words, action):
    """What comes of `action` at the prompt that holds `words`."""
    moves = []
    for scene in scenes(game, lesson):
        if words in scene["prompt"]["say"]["text"]:
            return ask("learn.lesson", game=game, lesson=lesson, moves=[*moves, action])
        moves.append(scene["prompt"]["action"])
    raise LookupError(words)


def last_view(game, lesson, **more):
    return list(scenes(game, lesson, **more))[-1]["frames"][-1]["view"]


@pytest.mark.parametrize(("game", "lesson"), LESSONS)
def test_a_lesson_plays_to_its_end_without_a_bot_and_cites_real_rules(game, lesson, monkeypatch):
    monkeypatch.setattr(type(Parts(game).game), "bot", None)
    anchors = anchors_of(game)
    steps = said(game, lesson)
    assert {step["rule"] for step in steps} <= anchors
    assert not re.search("None|[{}]", "".join(step["text"] for step in steps))
    assert len(steps) >= 8
    assert sum(len(step["text"]) for step in steps) <= 3 * READING_SPEED


def test_the_endings_are_what_the_lessons_say():
    declared, defended = (last_view("sandayi", each)["score"] for each in ("declare", "defend"))
    assert (declared["total"], declared["line"], declared["declarer"]) == (85, 90, 8)
    assert (defended["total"], defended["line"], defended["defender"]) == (150, 100, 3)
    claimed, drawn = (last_view("mahjong", each)["result"] for each in ("claim", "draw"))
    assert claimed["payments"] == [160, 0, -160, 0]
    assert drawn["payments"] == [620, -200, -200, -220]
    names = [item["name"] for item in drawn["outcome"]["score"]["items"]]
    assert names == ["concealed_self_draw", "kong_replacement"]


def test_the_referee_gives_the_notices_that_the_mahjong_lesson_explains():
    frames = [f for scene in scenes("mahjong", "draw") for f in scene["frames"] if f["say"]]
    for frame in frames[:2]:
        assert frame["view"]["own"]["notices"][-1]["rule"] == frame["say"]["rule"]


@pytest.mark.parametrize(
    ("lesson", "words", "cards", "rule"),
    [
        ("declare", "对家出梅花 A", "H6", "follow-suit"),
        ("declare", "必须跟对子", "H9 H6", "follow-pair"),
        ("declare", "叫“毙”", "H6", "ruff"),
        ("defend", "庄家出拖拉机", "S9 S9 S7 S7", "follow-tractor"),
    ],
)
def test_an_illegal_move_gets_the_referees_reason(lesson, words, cards, rule):
    error = reply_to("sandayi", lesson, words, {"type": "play", "cards": cards})["error"]
    assert (error["code"], error["rule"]) == ("illegal", rule)


def test_a_legal_move_off_the_script_is_not_called_illegal():
    reply = reply_to("mahjong", "draw", "摸到仕", {"type": "discard", "tile": "仕"})
    assert reply["ok"]
    assert "也合规矩" in reply["aside"]


def test_the_order_in_which_cards_are_picked_does_not_matter():
    reply = reply_to("sandayi", "declare", "叫拖拉机", {"type": "play", "cards": "C7 C8 C7 C8"})
    assert reply["frames"]


@pytest.mark.parametrize("seed", range(25))
def test_the_submarine_story_holds_whatever_the_learner_guesses(seed):
    rng = Random(seed)

    def choose(scene):
        action, seas = scene["prompt"]["action"], scene["frames"][-1]["view"]["seas"]
        unfired = next((sea["open"] for sea in seas if sea["team"] == action.get("team")), RANKS)
        free = {
            "hand": rng.choice(["rock", "paper", "scissors"]),
            "card": rng.randrange(2),
            "ranks": rng.sample(RANKS, 3),
            "rank": rng.choice(unfired),
        }
        return {name: free.get(name, value) for name, value in action.items()}

    view = last_view("submarine", "first", choose=choose)
    hits = [shot["hits"] for shot in view["shots"]]
    assert hits == [[], [2], [1], [2, 3], [1], [], [], [], [], [2], [3], [1], []]
    assert (view["joker"], view["result"]["points"]) == ("BJ", {"S": 1, "H": 0, "C": 0})


@pytest.mark.parametrize(
    "shot", [{"team": "H", "rank": "7"}, {"team": "S", "rank": "2"}], ids=["again", "own sea"]
)
def test_a_forbidden_shot_is_refused_by_its_rule(shot):
    reply = reply_to("submarine", "first", "轮到你的 2 号", {"type": "fire", **shot})
    assert reply["error"]["rule"] == "shot"


def test_lessons_are_given_in_traditional_too():
    text = "".join(step["text"] for step in said("mahjong", "draw", lang="zh-Hant"))
    assert all(word in text for word in ("過水", "暗槓", "5 台", "也能胡"))


def test_an_unknown_lesson_and_moves_past_the_end_are_named():
    assert "claim" in refused("learn.lesson", game="mahjong", lesson="x", moves=[])["message"]
    moves = [{"type": "pass"}] * 50
    assert "只有" in refused("learn.lesson", game="mahjong", lesson="claim", moves=moves)["message"]
