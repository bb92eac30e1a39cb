from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from kaizhuo.core.cards import RANKS
from kaizhuo.core.codec import encode
from kaizhuo.submarine.game import GAME
from kaizhuo.submarine.rules import Rules
from kaizhuo.submarine.state import Setup
from tests.engines.support import ask, granted, refused


def plans(people, **more):
    found = granted("host.plans", people=people, **more)["plans"]
    return [(*plan["rules"].values(), plan["host_plays"], plan["waiting"]) for plan in found]


@pytest.mark.parametrize(
    ("people", "teams", "size"), [(6, 2, 3), (9, 3, 3), (12, 4, 3), (20, 4, 5)]
)
def test_the_usual_splits_come_first(people, teams, size):
    assert plans(people)[0] == (teams, size, False, 0)


def test_the_host_sits_in_or_out_to_even_the_teams():
    assert plans(19)[0] == (4, 5, True, 0)
    assert plans(21, host_listed=True)[0] == (4, 5, False, 0)
    assert plans(20, host_listed=True)[0] == (4, 5, True, 0)
    assert plans(21)[0] == (4, 5, False, 1)


def test_a_host_who_asks_to_play_is_in_every_plan():
    assert plans(13, host_listed=True, host_joins=True)[0] == (4, 3, True, 1)
    for people in range(2, 60):
        for teams, size, host_plays, waiting in plans(people, host_listed=True, host_joins=True):
            assert (host_plays, teams * size + waiting) == (True, people)


def test_every_plan_places_everyone():
    for people in range(1, 101):
        for teams, size, host_plays, waiting in plans(people):
            assert teams * size + waiting == people + host_plays


def test_house_rules_come_first_when_enough_people_have_come():
    assert plans(12, rules={"teams": 2, "size": 5})[0] == (2, 5, False, 2)
    assert plans(6, rules={"teams": 2, "size": 5})[0] == (2, 3, False, 0)


def test_a_host_alone_is_told_why_there_is_no_game():
    assert "两个人" in refused("host.plans", people=1, host_listed=True)["message"]


def test_everyone_waits_in_turn_and_the_rest_keep_their_numbers():
    names, previous, rested = list("abcdefgh"), [], []
    for _ in range(8):
        rules = {"teams": 2, "size": 3}
        now = granted("host.lineup", names=names, rules=rules, previous=previous, rested=rested)
        assert sorted([*now["teams"][0], *now["teams"][1], *now["waiting"]]) == names
        assert not set(now["waiting"]) & set(rested[-2:])
        for old, new in zip(previous, now["teams"], strict=False):
            assert all(a == b or a in now["waiting"] for a, b in zip(old, new, strict=True))
        previous, rested = now["teams"], rested + now["waiting"]
    assert Counter(rested) == dict.fromkeys(names, 2)


def test_a_lineup_takes_a_full_roster_and_its_host_but_no_more():
    names, rules = [f"p{n}" for n in range(102)], {"teams": 4, "size": 5}
    assert len(granted("host.lineup", names=names[:101], rules=rules)["waiting"]) == 81
    assert "最多 101 人" in refused("host.lineup", names=names, rules=rules)["message"]


class Console:
    """A game on paper, 葵扇 first and clockwise."""

    def __init__(self, teams, size, sealed=False):
        self.request = {"rules": {"teams": teams, "size": size}, "sealed": sealed, "entries": []}

    @classmethod
    def firing(cls, teams, size, shots=""):
        console = cls(teams, size)
        console.enter("first", team="S")
        console.enter("joker", joker="BJ")
        console.enter("written")
        console.fire(shots)
        return console

    def enter(self, kind, **fields):
        entry = {"type": kind, **fields}
        self.report = granted("host.game", **self.request, entry=entry)
        self.request["entries"].append(entry)
        return self.report

    def refusal(self, kind, **fields):
        return refused("host.game", **self.request, entry={"type": kind, **fields})["message"]

    def fire(self, shots):
        """Such as "H7 S2:13", where the second sinks numbers 1 and 3."""
        for card, _, hits in (shot.partition(":") for shot in shots.split()):
            self.enter("fire", team=card[0], rank=card[1:], hits=[*map(int, hits)])

    def shot(self, card):
        cards = {x["shot"]["team"] + x["shot"]["rank"]: x["index"] for x in self.report["log"]}
        return cards[card]

    @property
    def due(self):
        view = self.report["view"]
        return view["round"], [f"{boat['team']}{boat['number']}" for boat in view["queue"]]

    @property
    def points(self):
        return self.report["view"]["result"]["points"]


@pytest.mark.parametrize("sealed", [False, True])
@pytest.mark.parametrize(("teams", "size"), [(2, 1), (2, 13), (3, 3), (4, 5), (4, 9)])
def test_the_console_shows_what_an_onlooker_of_the_refereed_game_sees(teams, size, sealed):
    rng, rules = Random(teams * size), Rules(teams, size)
    state = GAME.start(rules, GAME.deal(rules, Setup(), rng))
    console = Console(teams, size, sealed)
    while turn := GAME.turn(state):
        before = state
        state = GAME.act(state, turn[0], GAME.bot(GAME.view(state, turn[0]), 1, rng))
        if before.phase == "deploy" and state.phase == "fire":
            console.enter("first", team=state.contenders[0])
            console.enter("joker", joker=state.joker)
            for team, ranks in state.fleets.items() if sealed else ():
                console.enter("seal", team=team, ranks=ranks)
            if not sealed:
                console.enter("written")
        elif before.phase == "fire":
            shot = state.shots[-1]
            console.enter("fire", team=shot.team, rank=shot.rank, hits=() if sealed else shot.hits)
        if state.phase == "fire":
            assert console.report["view"] == encode(replace(GAME.view(state, None), bouts=()))
    for boat in [] if sealed else console.report["to_show"]:
        console.enter("slip", **boat, rank=state.fleets[boat["team"]][boat["number"] - 1])
    console.enter("check", done=True)
    assert console.report["view"] == encode(replace(GAME.view(state, None), bouts=()))


def test_a_sealed_game_reports_the_same_wherever_the_survivors_lie():
    reports = []
    for hidden in ("9", "K"):
        console = Console(2, 2, sealed=True)
        console.enter("first", team="S")
        console.enter("joker", joker="BJ")
        seen = [console.enter("seal", team="S", ranks=["A", hidden])]
        seen.append(console.enter("seal", team="H", ranks=["2", "2"]))
        seen += [console.enter("fire", team=x[0], rank=x[1]) for x in ("H2", "SA", "H3", "S4")]
        assert console.points == {"S": 1, "H": 0}
        reports.append(seen)
        assert console.enter("check", done=True)["view"]["seas"][0]["fleet"] == ["A", hidden]
    assert reports[0] == reports[1]


def test_a_hit_added_later_lets_the_shots_since_stand():
    console = Console.firing(2, 2, "H2 S2 H3 S3  H4 H5 S4")
    assert console.due == (2, ["H2"])
    report = console.enter("amend", shot=console.shot("H2"), team="H", rank="2", hits=[1, 2])
    assert [each["void"] for each in report["log"]] == [False] * 4 + [True] * 3
    console.enter("amend", shot=console.shot("H2"), team="H", rank="2", hits=[1])
    assert console.due == (2, ["H2"])
    assert "红桃 1 号沉了以后还开过火" in console.report["notes"][0]["text"]
    assert console.report["cheated"] == []


def test_a_submarine_sunk_by_mistake_makes_up_the_shots_it_lost():
    console = Console.firing(2, 2, "H2:1 S2 H3 S3  H4 H5 S4  H6")
    console.enter("amend", shot=console.shot("H2"), team="H", rank="2")
    assert console.due == (2, ["H1"])
    assert console.report["make_up"]["text"] == "补第 2 轮的一发"
    assert "第 3 轮打过" in refused_at(console, "H6")
    console.fire("S5")
    assert console.due == (3, ["S2", "H1", "H2"])


def refused_at(console, card):
    return console.refusal("amend", shot=console.shot("H2"), team=card[0], rank=card[1:])


def test_a_shot_struck_out_is_fired_again_in_its_own_round():
    console = Console.firing(3, 1, "H2 C2 S2  H3")
    console.enter("strike", shot=console.shot("C2"))
    assert console.due == (1, ["H1"])
    console.fire("C2:1")
    assert console.due == (2, ["H1"])
    assert console.report["view"]["seas"][2]["out"] == 1


def test_a_correction_that_cannot_be_names_its_cause():
    console = Console.firing(3, 2, "H2 C2:12 S2 H3:1 S3 S4  H4")
    assert "自己的水域" in refused_at(console, "SA")
    assert "葵扇 2 号在第 1 轮打过" in refused_at(console, "H3")
    assert "已经出局" in console.refusal("amend", shot=console.shot("H4"), team="C", rank="9")
    assert "被 3 打沉" in console.refusal("fire", team="H", rank="9", hits=[1])
    assert "没有 3 号" in console.refusal("fire", team="H", rank="9", hits=[3])


def test_a_denied_hit_costs_a_point_and_voids_the_rounds_that_it_bought():
    console = Console.firing(3, 1, "H2 C2:1 S2  H3 S3  H4 S4:1")
    assert console.report["stage"] == "check"
    assert console.report["view"]["result"] is None
    report = console.enter("slip", team="H", number=1, rank="3")
    assert (
        report["denials"][0]["finding"]["text"] == "红桃 1 号写的是 3，第 2 轮就被打中，当时没认。"
    )
    assert "后面的 2 发作废" in report["notes"][-1]["text"]
    console.enter("check", done=True)
    assert console.points == {"S": 1, "H": -1, "C": 0}


def test_two_denials_in_a_team_cost_one_point_and_the_hosts_own_slip_costs_none():
    console = Console.firing(2, 2, "H2 S2:1 H3 S3:2")
    console.enter("slip", team="H", number=1, rank="2")
    console.enter("slip", team="H", number=2, rank="3")
    console.enter("check", done=True)
    assert console.points == {"S": 0, "H": -1}
    console.enter("excuse", team="H", number=1)
    console.enter("excuse", team="H", number=2)
    assert console.points == {"S": 0, "H": 0}


def test_an_empty_sea_with_a_submarine_afloat_stops_the_game_for_the_slips():
    console = Console.firing(3, 1, " ".join(f"C{a} C{b} S{a}" for a, b in ["A2", "34", "56", "78"]))
    console.fire("C9 C10 S9  CJ CQ SJ  CK")
    assert console.report["stage"] == "slips"
    assert console.report["to_show"] == [{"team": "C", "number": 1}]
    assert console.refusal("fire", team="S", rank="K")
    console.enter("slip", team="C", number=1, rank="4")
    assert (console.report["stage"], console.report["cheated"]) == ("fire", ["C"])
    assert console.report["view"]["seas"][2]["out"] == 2
    assert console.due == (7, ["H1"])


def test_an_empty_sea_is_checked_even_when_the_game_has_ended():
    console = Console.firing(2, 1, " ".join(f"H{rank} S{rank}" for rank in RANKS[:-1]) + " HK:1 SK")
    assert console.report["stage"] == "slips"
    console.enter("slip", team="S", number=1, rank="K")
    console.enter("check", done=True)
    assert console.points == {"S": -1, "H": 0}


def test_the_first_team_is_carried_over_unless_it_no_longer_plays():
    def opening(first):
        report = granted("host.game", rules={"teams": 3}, first=first)
        return report["stage"], report["view"]["contenders"]

    assert opening(["H"]) == ("draw", ["H"])
    assert opening(["C", "S"]) == ("throw", ["S", "C"])
    assert opening(["D"]) == ("throw", ["S", "H", "C"])


@pytest.mark.parametrize("seed", range(6))
def test_however_a_host_muddles_it_the_game_can_be_finished(seed):
    rng = Random(seed)
    console = Console.firing(rng.randint(2, 4), 2, "H2")
    for _ in range(300):
        report = console.report
        team = rng.choice(report["view"]["seas"])
        card = {"team": team["team"], "rank": rng.choice(team["open"] or RANKS)}
        hits = [n for n in team["afloat"] if rng.random() < 0.25]
        old = rng.choice(report["log"])["index"] if report["log"] else 0
        owed = report["to_show"] if report["stage"] == "slips" or rng.random() < 0.5 else []
        entry = rng.choice(
            [
                *[{"type": "fire", **card, "hits": hits}] * 6,
                {"type": "amend", "shot": old, **card, "hits": hits},
                {"type": "strike", "shot": old},
                *[{"type": "slip", **boat, "rank": rng.choice(RANKS)} for boat in owed],
                {"type": "check", "done": True},
            ]
        )
        if (reply := ask("host.game", **console.request, entry=entry))["ok"]:
            console.request["entries"].append(entry)
            console.report = reply
        if console.report["stage"] == "over":
            break
    out = {sea["team"]: sea["out"] for sea in console.report["view"]["seas"]}
    scored = granted("submarine.score", out=out, cheated=console.report["cheated"])
    assert console.points == scored["points"]


def test_a_denial_found_in_mid_game_sinks_the_boat_and_costs_a_point():
    console = Console.firing(2, 2, "H7 S2")
    assert "还没打过" in console.refusal("slip", team="H", number=2, rank="8")
    report = console.enter("slip", team="H", number=2, rank="7")
    assert (report["stage"], report["cheated"]) == ("fire", ["H"])
    assert report["view"]["seas"][1]["afloat"] == [1]
    console.fire("H8:1 S3")
    console.enter("check", done=True)
    assert console.points == {"S": 1, "H": -1}
