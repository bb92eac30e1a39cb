"""This game's lessons and exercises."""

import pytest

from tests.engines.learn.support import figures, last_view, made, reply_to, right
from tests.engines.support import granted


def test_the_endings_are_what_the_lessons_say():
    declared, defended = (last_view("sandayi54", each)["score"] for each in ("declare", "defend"))
    assert (declared["total"], declared["line"], declared["result"]) == (25, 30, "baozhuang")
    assert (defended["total"], defended["line"], defended["result"]) == (40, 40, "koudi")


def test_a_revoke_in_a_lesson_gets_the_referees_reason():
    reply = reply_to("sandayi54", "declare", "下家先出方块", {"type": "play", "cards": "S4"})
    assert reply["error"]["rule"] == "follow-suit"


def test_scores_agree_with_the_public_call():
    results = set()
    for reply in made("sandayi54", "score"):
        ending = {key: reply["puzzle"][key] for key in ("bid", "points", "last")}
        score = granted("sandayi54.score", **ending)
        assert figures(reply) == [score["declarer"], score["defender"]]
        results.add(score["result"])
    assert len(results) == 4


@pytest.mark.parametrize("kind", ["legal", "winner", "score"])
def test_exercises_can_be_made_under_house_rules(kind):
    rules = {"twos_trump": False, "bid_100": True, "graded": True, "sweep": 3}
    for seed in range(30):
        reply = granted("learn.exercise", game="sandayi54", kind=kind, seed=seed, rules=rules)
        assert 0 < len(right(reply)) < len(reply["exercise"]["options"])
