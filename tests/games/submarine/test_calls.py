import pytest

from tests.engines.support import cases, check_case, granted, refused

ORDER = {"teams": list("SHCD"), "size": 5, "first": "C", "clockwise": True, "round": 1}


@pytest.mark.parametrize("case", cases("submarine."), ids=lambda case: case["why"])
def test_case(case):
    check_case(case)


@pytest.mark.parametrize(
    ("change", "start"),
    [
        ({}, "C1 D1 S1 H1 C2"),
        ({"clockwise": False}, "C5 H5 S5 D5 C4"),
        ({"round": 2, "afloat": {"C": [4, 2]}}, "C2 C4 D1 D2 D3"),
        ({"teams": ["方块", "♠️", "h"], "first": "葵扇", "clockwise": False}, "S5 D5 H5 S4 D4"),
    ],
)
def test_order(change, start):
    assert granted("submarine.order", **ORDER | change)["order"][:5] == start.split()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"teams": ["C"]}, "至少要两组"),
        ({"teams": ["C", "♣"]}, "梅花写了两次"),
        ({"teams": ["S", "H"]}, "没有梅花组"),
        ({"size": 14}, "1 到 13"),
        ({"round": 0}, "第 0 轮"),
        ({"round": 2, "afloat": {"S": [6]}}, "没有 6 号"),
        ({"round": 2, "afloat": {"S": [1, 1]}}, "写了两次"),
        ({"afloat": {"S": [1]}}, "还没人开过火"),
        ({"round": 2, "afloat": {"S": [], "H": [], "C": []}}, "已经结束"),
    ],
)
def test_an_impossible_order_names_its_cause(change, words):
    error = refused("submarine.order", **ORDER | change)
    assert error["code"] == "impossible"
    assert words in error["message"]


@pytest.mark.parametrize(("size", "warned"), [(7, False), (8, True)])
def test_a_crowded_team_is_warned(size, warned):
    steps = granted("submarine.order", **ORDER | {"size": size})["steps"]
    assert ("teams" in [step["rule"] for step in steps]) == warned


@pytest.mark.parametrize(
    ("rounds", "points", "first_next"),
    [
        ([3, 3, 3, 1], [1, 1, 1, 0], "D"),
        ([3, 3, 1, 1], [1, 1, 0, 0], "CD"),
        ([None, 3, 1, 1], [2, 1, 0, 0], "CD"),
        ([2, None, 2], [0, 1, 0], "SC"),
        ([2, 2], [0, 0], "SH"),
    ],
)
def test_ties_that_the_ruling_settles(rounds, points, first_next):
    reply = granted("submarine.score", out=dict(zip("SHCD", rounds, strict=False)))
    assert list(reply["points"].values()) == points
    assert reply["first_next"] == list(first_next)


def test_cheating_costs_one_point_however_often():
    reply = granted("submarine.score", out={"S": None, "H": 2}, cheated=["H", "H"])
    assert reply["points"] == {"S": 1, "H": -1}


def test_nobody_goes_out_after_the_end_unless_cheating_hid_it():
    out = {"S": 2, "H": 4}
    assert "应记为幸存" in refused("submarine.score", out=out)["message"]
    reply = granted("submarine.score", out=out, cheated=["S"])
    assert reply["points"] == {"S": -1, "H": 1}
    assert "作废" in reply["steps"][0]["text"]


@pytest.mark.parametrize("round_number", [0, -1, 14])
def test_a_round_that_cannot_be_reached(round_number):
    assert refused("submarine.score", out={"S": None, "H": round_number})["code"] == "impossible"
