"""This game's lessons and exercises."""

from random import Random

import pytest

from kaizhuo.sandaha.learn.practice import EXERCISES
from kaizhuo.sandaha.rules import Rules
from tests.engines.learn.support import figures, last_view, made, reply_to, right
from tests.engines.support import granted


def test_the_endings_are_what_the_lessons_say():
    declared, defended = (last_view("sandaha", each) for each in ("declare", "defend"))
    assert (declared["score"]["total"], declared["score"]["result"]) == (40, "guozhuang")
    assert [trick["returned"] for trick in declared["tricks"] if trick["returned"]] == [
        ["BJ", "BJ", "LJ"]
    ]
    assert (defended["points"], defended["score"]["total"], defended["score"]["result"]) == (
        65,
        105,
        "kuazhuang",
    )


def test_a_pass_that_is_not_allowed_gets_the_referees_reason():
    assert (
        reply_to("sandaha", "defend", "七张常主", {"type": "pass"})["error"]["rule"] == "must-bid"
    )


def test_scores_agree_with_the_public_call():
    results = set()
    for reply in made("sandaha", "score"):
        score = granted("sandaha.score", **reply["puzzle"])
        assert figures(reply) == [score["declarer"], score["defender"]]
        results.add(score["result"])
    assert len(results) == 6


@pytest.mark.parametrize("kind", ["legal", "winner", "score"])
def test_exercises_can_be_made_under_house_rules(kind):
    rules = {"preset": "xiangtan", "throws": "off", "units": {"60": 7}}
    for seed in range(30):
        reply = granted("learn.exercise", game="sandaha", kind=kind, seed=seed, rules=rules)
        assert 0 < len(right(reply)) < len(reply["exercise"]["options"])


@pytest.mark.parametrize(("throws", "posed"), [("trumps", True), ("off", False)])
def test_following_a_throw_is_practised_where_trumps_are_thrown(throws, posed):
    rules, kind = Rules(throws=throws), EXERCISES["legal"]
    leads = [kind.invent(rules, Random(seed)).read(rules).lead.kind for seed in range(20)]
    assert ("throw" in leads) == posed
