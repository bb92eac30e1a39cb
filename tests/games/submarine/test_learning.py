"""This game's lessons and exercises."""

from random import Random

import pytest

from kaizhuo.core.cards import RANKS
from tests.engines.learn.support import figures, last_view, made, reply_to, right
from tests.engines.support import granted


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


def test_the_next_shooter_agrees_with_the_public_call():
    names = {"S": "葵扇", "H": "红桃", "C": "梅花", "D": "方块"}
    for reply in made("submarine", "next"):
        puzzle = reply["puzzle"]
        asked = {key: puzzle[key] for key in ("size", "first", "clockwise", "round", "afloat")}
        order = granted("submarine.order", teams=list(puzzle["afloat"]), **asked)["order"]
        team, number = order[puzzle["fired"]]
        assert right(reply)[0]["text"] == f"{names[team]} {number} 号"


def test_scores_agree_with_the_public_call():
    for reply in made("submarine", "score"):
        score = granted("submarine.score", **reply["puzzle"])
        assert figures(reply) == list(score["points"].values())
