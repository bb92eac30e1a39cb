from dataclasses import replace

import pytest

from kaizhuo.core.cards import RANKS, SUITS
from tests.engines.conformance import Conformance
from tests.engines.support import granted, refused


class TestConformance(Conformance):
    name = "submarine"

    def variant(self, rng):
        return {"rules": {"teams": rng.randint(2, 4), "size": rng.choice([1, 3, 5, 13])}}

    def random_action(self, view, rng):
        actions = {
            "throw": {"hand": rng.choice(["rock", "scissors", "paper"])},
            "draw": {"card": rng.randrange(2)},
            "deploy": {"ranks": rng.choices(RANKS, k=view["rules"]["size"])},
            "fire": {"team": rng.choice(SUITS), "rank": rng.choice(RANKS)},
        }
        kind = view["phase"] if rng.random() < 0.9 else rng.choice(list(actions))
        return {"type": kind, **actions[kind]}

    def reshuffle(self, state, seat, rng):
        mine = None if seat is None else SUITS[seat]

        def moved(team, ranks):
            sea = state.sea(team)
            return tuple(rng.choice(sea) if team != mine and at in sea else at for at in ranks)

        return replace(
            state,
            jokers=state.jokers[::-1] if state.joker is None else state.jokers,
            throws={t: hand if t == mine else "paper" for t, hand in state.throws.items()},
            fleets={team: moved(team, ranks) for team, ranks in state.fleets.items()},
        )

    def check_state(self, state):
        fired = [(shot.team, shot.rank) for shot in state.shots]
        shooters = [(shot.round, shot.shooter) for shot in state.shots]
        assert len(set(fired)) == len(fired)
        assert len(set(shooters)) == len(shooters)


class Table:
    """A clockwise game with 葵扇 first, its fleets given as strings of ranks."""

    def __init__(self, *fleets):
        rules = {"teams": len(fleets), "size": len(fleets[0].split())}
        new = granted("game.new", game="submarine", rules=rules, setup={"first": ["S"]})
        self.record = new["record"]
        self.act(0, type="draw", card=self.record["deal"]["jokers"].index("BJ"))
        for seat, fleet in enumerate(fleets):
            self.act(seat, type="deploy", ranks=fleet.split())

    def act(self, seat, **action):
        self.record = granted("game.act", record=self.record, seat=seat, action=action)["record"]

    def look(self, seat=None):
        return granted("game.view", record=self.record, seat=seat)

    def fire(self, shots):
        for shot in shots.split():
            self.act(self.look()["turn"][0], type="fire", team=shot[0], rank=shot[1:])
        return self.look()

    def refusal(self, shot):
        action = {"type": "fire", "team": shot[0], "rank": shot[1:]}
        return refused("game.act", record=self.record, seat=self.look()["turn"][0], action=action)


def test_a_submarine_hit_before_its_turn_still_fires_and_can_draw_the_game():
    table = Table("A", "K")
    assert table.fire("HK")["turn"] == [1]
    assert table.fire("SA")["scores"] == [0, 0]


def test_one_shot_hits_every_submarine_on_the_rank_and_shows_only_those():
    sea = Table("A 2 3", "7 9 7").fire("H7")["view"]["seas"][1]
    assert (sea["fleet"], sea["afloat"]) == (["7", None, "7"], [2])


def test_a_sunk_team_can_be_fired_at_until_the_round_ends():
    table = Table("A", "A", "A")
    assert table.fire("HA S2")["view"]["seas"][1]["wasted"]["rule"] == "out"
    view = table.fire("H2")["view"]
    assert view["counts"][0]["afloat"] == {"S": 1, "H": 0, "C": 1}
    assert table.refusal("H3")["rule"] == "out"


@pytest.mark.parametrize(("shot", "words"), [("S5", "自己"), ("H2", "已经打过")])
def test_a_shot_needs_an_enemy_card_still_in_the_sea(shot, words):
    table = Table("A", "A")
    table.fire("H2 S2")
    error = table.refusal(shot)
    assert (error["code"], error["rule"]) == ("illegal", "shot")
    assert words in error["message"]


def test_a_shooter_with_no_card_left_is_skipped():
    table = Table(" ".join("K" * 7), " ".join("K" * 7))
    table.fire(" ".join(f"H{rank} S{rank}" for rank in RANKS[:7]))
    assert table.fire(" ".join(f"H{rank}" for rank in RANKS[7:]))["turn"] == [1]


@pytest.mark.parametrize(
    ("hands", "left"),
    [
        ("rock rock rock", ["S", "H", "C"]),
        ("rock paper scissors", ["S", "H", "C"]),
        ("rock scissors rock", ["S", "C"]),
        ("rock paper rock", ["H"]),
    ],
)
def test_the_better_of_two_hands_stays_in(hands, left):
    record = granted("game.new", game="submarine", rules={"teams": 3})["record"]
    for seat, hand in enumerate(hands.split()):
        action = {"type": "throw", "hand": hand}
        record = granted("game.act", record=record, seat=seat, action=action)["record"]
    assert granted("game.view", record=record, seat=0)["view"]["contenders"] == left


def test_only_the_teams_out_first_throw_for_the_next_game():
    record = granted("game.new", game="submarine", setup={"first": ["D", "H"]})["record"]
    assert granted("game.view", record=record, seat=0)["turn"] == [1, 3]
    assert record["rules"] == {"teams": 4, "size": 3}


def test_a_record_with_an_illegal_action_names_its_place():
    table = Table("A", "A")
    table.fire("H2 S2")
    table.record["actions"].append(table.record["actions"][-2])
    error = refused("game.view", record=table.record, seat=0)
    assert error["code"] == "impossible"
    assert "第 6 步" in error["message"]
