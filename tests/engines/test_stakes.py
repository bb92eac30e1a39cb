"""A table's own stakes in the 三打一 family."""

import pytest

from tests.engines.support import granted, refused


@pytest.mark.parametrize(
    ("game", "hand", "rules", "defender"),
    [
        ("sandayi", {"bid": 90, "points": 20}, {"units": {"90": 7}}, -7),
        ("sandayi", {"bid": 100, "points": 20}, {"units": {"90": 7}}, -3),
        ("sandayi", {"bid": 80, "points": 0}, {"factors": {"small_sweep": 3}}, -3),
        (
            "sandayi",
            {"bid": 80, "points": 0, "won_trick": False},
            {"factors": {"big_sweep": 5}},
            -5,
        ),
        ("sandayi", {"bid": 80, "points": 15, "kitty": 10, "last": "plain"}, {}, -1),
        (
            "sandayi",
            {"bid": 80, "points": 15, "kitty": 10, "last": "plain"},
            {"factors": {"plain": 3}},
            1,
        ),
        ("sandayi", {"bid": 95, "points": 55}, {"bid_step": 5}, -2),
        ("sandayi", {"bid": 95, "points": 60}, {"bid_step": 5}, 2),
        ("sandayi54", {"bid": 65, "points": 0}, {"units": {"65": 5}, "sweep": 4}, -20),
        ("sandayi54", {"bid": 60, "points": 5, "last": "plain"}, {"dig": 1}, 1),
        ("sandayi54", {"bid": 60, "points": 45, "last": "plain"}, {"dig": 3, "graded": True}, 4),
    ],
)
def test_a_hand_is_scored_by_the_tables_stakes(game, hand, rules, defender):
    assert granted(f"{game}.score", **hand, rules=rules)["defender"] == defender


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"units": {"80": 0}}, "叫 80"),
        ({"units": {"81": 1}}, "81"),
        ({"factors": {"plain": 99}}, "抠底"),
    ],
)
def test_a_bad_stake_is_refused_by_its_name(rules, words):
    assert words in refused("sandayi.score", bid=80, points=0, rules=rules)["message"]


@pytest.mark.parametrize("game", ["sandayi", "sandayi54", "sandaha"])
def test_the_rows_of_units_that_a_form_shows_are_the_bids_that_can_be_made(game):
    switches = {each["name"]: each for each in granted("rules.describe", game=game)["switches"]}
    needs = switches["units"]["rows_only_with"]
    rows = [each["value"] for each in switches["units"]["choices"]]
    for name, switch in switches.items():
        values = [each["value"] for each in switch["choices"]] if switch["kind"] == "choice" else []
        for value in (False, True) if switch["kind"] == "flag" else values:
            rules = granted("rules.resolve", game=game, rules={name: value})["rules"]
            shown = [
                int(row)
                for row in rows
                if all(rules[key] in among for key, among in needs.get(row, {}).items())
            ]
            assert shown == [each["bid"] for each in granted(f"{game}.facts", rules=rules)["bids"]]


def test_bids_in_fives_are_offered_only_to_a_table_that_plays_them():
    assert refused("sandayi.score", bid=75, points=0)["code"] == "impossible"
    record = granted("game.new", game="sandayi", seed=0, rules={"bid_step": 5})["record"]
    seat = granted("game.view", record=record, seat=None)["turn"][0]
    options = granted("game.view", record=record, seat=seat)["view"]["task"]["options"]
    assert [each["action"].get("bid") for each in options] == [*range(70, 125, 5), None]
