"""This game's lessons and exercises."""

import pytest

from tests.engines.learn.support import figures, last_view, made, reply_to
from tests.engines.support import ask, granted


def test_the_endings_are_what_the_lessons_say():
    declared, defended = (last_view("sandayi", each)["score"] for each in ("declare", "defend"))
    assert (declared["total"], declared["line"], declared["declarer"]) == (85, 90, 8)
    assert (defended["total"], defended["line"], defended["defender"]) == (150, 100, 3)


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


def test_the_order_in_which_cards_are_picked_does_not_matter():
    reply = reply_to("sandayi", "declare", "叫拖拉机", {"type": "play", "cards": "C7 C8 C7 C8"})
    assert reply["frames"]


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


def test_scores_agree_with_the_public_call():
    for reply in made("sandayi", "score"):
        score = granted("sandayi.score", **reply["puzzle"])
        assert figures(reply) == [score["declarer"], score["defender"]]
