"""The two levels, hints, and the weighing of decisions."""

from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from kaizhuo.core.codec import encode
from kaizhuo.submarine.bots import coach
from kaizhuo.submarine.bots.playout import Playouts
from kaizhuo.submarine.bots.tactics import staying_power
from kaizhuo.submarine.game import GAME
from kaizhuo.submarine.rules import Rules
from kaizhuo.submarine.state import Deal, Deploy, Draw, Fire, Setup
from tests.engines.support import granted, refused


def table(fleets, shots=""):
    """葵扇 fires first, clockwise. A shot is written "HA"."""
    rules = Rules(teams=len(fleets), size=len(fleets[0]))
    state = GAME.act(GAME.start(rules, Deal(("S",), ("BJ", "LJ"))), 0, Draw("draw", 0))
    actions = [Deploy("deploy", tuple(fleet)) for fleet in fleets]
    for action in actions + [Fire("fire", *shot) for shot in shots.split()]:
        state = GAME.act(state, GAME.turn(state)[0], action)
    return state


def view_of(state):
    return encode(GAME.view(state, GAME.turn(state)[0]))


def deploying(size=3):
    state = GAME.start(Rules(size=size), Deal(("S",), ("BJ", "LJ")))
    return GAME.view(GAME.act(state, 0, Draw("draw", 0)), 0)


@pytest.mark.parametrize("teams", [2, 3, 4])
@pytest.mark.parametrize("size", [1, 3, 13])
def test_every_level_finishes_a_game_and_any_move_can_be_weighed(teams, size, monkeypatch):
    monkeypatch.setattr(coach, "PLAYOUTS", 3)
    rules, rng = Rules(teams=teams, size=size), Random(teams * size)
    state = GAME.start(rules, GAME.deal(rules, Setup(), rng))
    while turn := GAME.turn(state):
        view = GAME.view(state, turn[0])
        action = GAME.bot(view, rng.choice([1, 2, 3]), rng)
        found = coach.weigh(view, action)
        assert found.best == (coach.hint(view).action if found.loss else action)
        state = GAME.act(state, turn[0], action)
    assert len(GAME.scores(state)) == teams


def test_level_2_keeps_apart_and_level_1_does_not_always():
    def ranks_used(level):
        return {len(set(GAME.bot(deploying(), level, Random(x)).ranks)) for x in range(100)}

    assert (ranks_used(1), ranks_used(2)) == ({1, 2, 3}, {3})


def test_staying_power_is_the_mean_of_the_last_hit():
    assert staying_power((3, 9)) == fmean(map(max, combinations(range(1, 10), 3)))


def test_the_hint_fires_at_the_team_that_would_last_longest():
    advice = granted("submarine.hint", view=view_of(table(["A23"] * 3, "HA CK H2")))
    assert advice["action"]["team"] == "C"
    assert "梅花最难打光" in advice["reason"]["text"]
    assert "梅花还有 3 艘潜艇，藏在 12 张牌里" in advice["reason"]["text"]


def test_the_hint_says_when_nothing_is_left_to_hit():
    advice = granted("submarine.hint", view=view_of(table(["A2", "AA"], "HA SK")))
    assert advice["reason"]["text"] == "对手的潜艇都已被打中，这一炮打哪里都一样。"


def test_play_outs_agree_with_the_referee():
    rng, real, quick = Random(0), [], []
    state = table(["A2", "A2"], "HK SA")
    playouts = Playouts(GAME.view(state, 0))
    for _ in range(4000):
        quick.append(playouts.points(rng.random(), ("2",), "H"))
    for _ in range(400):
        hidden = GAME.bot(deploying(2), rng.choice([1, 2]), rng).ranks
        if "K" in hidden:
            continue
        state = table(["A2", hidden], "HK SA")
        while turn := GAME.turn(state):
            team = "HS"[turn[0]]
            state = GAME.act(state, turn[0], Fire("fire", team, rng.choice(state.sea(team))))
        real.append(GAME.scores(state)[0])
    assert fmean(quick) == pytest.approx(fmean(real), abs=0.05)


def test_hiding_the_whole_fleet_on_one_card_is_a_loss():
    action = {"type": "deploy", "ranks": ["7", "7", "7"]}
    found = granted("submarine.weigh", view=encode(deploying()), action=action)
    assert len(set(found["best"]["ranks"])) == 3
    assert 0.3 < found["loss"] < 0.9
    assert found["worth"] == f"这一步平均少得约 {found['loss']} 分。"


def test_the_choice_of_ranks_is_never_a_loss():
    action = {"type": "deploy", "ranks": ["A", "2", "3"]}
    found = granted("submarine.weigh", view=encode(deploying()), action=action)
    assert (found["best"], found["loss"]) == (action, 0)


def test_the_hint_wastes_no_shot():
    view = view_of(table(["A23", "AAA", "A23"], "HA CK SK"))
    assert {granted("submarine.hint", view=view, seed=x)["action"]["team"] for x in range(9)} == {
        "C"
    }


@pytest.mark.parametrize("shot", ["SA", "HK"])
def test_an_illegal_shot_is_refused_with_its_rule(shot):
    action = {"type": "fire", "team": shot[0], "rank": shot[1]}
    error = refused("submarine.weigh", view=view_of(table(["A2", "A2"], "HK SK")), action=action)
    assert (error["code"], error["rule"]) == ("illegal", "shot")


@pytest.mark.parametrize("field", ["contenders", "seas", "queue", "targets"])
def test_a_view_that_no_game_could_give_is_refused(field):
    view = view_of(table(["A2", "A2"])) | {field: []}
    assert refused("submarine.hint", view=view)["code"] in ("impossible", "request")
