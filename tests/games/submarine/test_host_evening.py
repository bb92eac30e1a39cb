"""A game keeps its place and its row through any correction."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kaizhuo.core.cards import RANKS
from steps.paths import ROOT
from tests.engines.support import ask, granted, refused


class Evening:
    """The page's part: it stores what the engine says, and puts the rows that it is given."""

    def __init__(self, teams=2, size=1, sealed=False):
        self.shape = {"rules": {"teams": teams, "size": size}, "sealed": sealed}
        self.games, self.undone, self.book, self.started = [], {}, [], 0
        self.reply = {"played": 0}
        self.start()

    @property
    def game(self):
        return self.games[self.at]

    @property
    def report(self):
        return self.reply["report"]

    @property
    def rows(self):
        return [row["id"] for row in self.book]

    def request(self, **more):
        return {"games": self.games, "at": self.at, "booked": self.rows, **more}

    def commit(self, **more):
        reply = ask("host.evening", **self.request(**more))
        if not reply["ok"]:
            assert "entry" in more, reply
            return
        self.reply = reply
        for game, kept in zip(self.games, reply["games"], strict=True):
            game.update(kept)
        if "entry" in more:
            self.game["entries"].append(more["entry"])
            self.undone[self.game["id"]] = []
        for row in reply["rows"]:
            if row["id"] in self.rows:
                self.book[self.rows.index(row["id"])] = row
            else:
                self.book.insert([*self.rows, None].index(row["ahead_of"]), row)

    def start(self):
        self.started += 1
        game = {"id": f"g{self.started}", **self.shape, "entries": []}
        self.games = [*self.games[: self.reply["played"]], game]
        self.undone[game["id"]] = []
        self.show(len(self.games) - 1)

    def show(self, at):
        self.at = at
        self.commit()

    def enter(self, kind, **fields):
        self.commit(entry={"type": kind, **fields})

    def undo(self):
        if self.game["entries"]:
            self.undone[self.game["id"]].append(self.game["entries"].pop())
            self.commit()

    def redo(self):
        if undone := self.undone[self.game["id"]]:
            self.game["entries"].append(undone.pop())
            self.commit()

    def step(self, loser):
        """The next thing due. Only shots at the team with the index `loser` hit."""
        report, view = self.report, self.report["view"]
        match report["stage"]:
            case "throw":
                self.enter("first", team=view["contenders"][0])
            case "draw":
                self.enter("joker", joker="BJ")
            case "deploy" if report["to_seal"]:
                ranks = RANKS[loser : loser + 1] * self.shape["rules"]["size"]
                self.enter("seal", team=report["to_seal"][0], ranks=ranks)
            case "deploy":
                self.enter("written")
            case "fire":
                own, target = view["queue"][0]["team"], view["seas"][loser % len(view["seas"])]
                seas = [x for x in view["seas"] if x["team"] != own and x["open"] and not x["out"]]
                sea = target if target in seas else (seas or view["seas"])[0]
                hit = not self.shape["sealed"] and (sea is target or target["out"])
                card = {"team": sea["team"], "rank": (sea["open"] or RANKS)[0]}
                self.enter("fire", **card, hits=sea["afloat"] if hit else [])
            case "slips":
                self.enter("slip", **report["to_show"][0], rank="A")
            case "check":
                self.enter("check", done=True)

    def finish(self, loser):
        for _ in range(40):
            if self.report["stage"] != "over":
                self.step(loser)

    def amend(self, pick, hits):
        logged = self.report["log"][pick % len(self.report["log"])]
        card = {key: logged["shot"][key] for key in ("team", "rank")}
        self.enter("amend", shot=logged["index"], **card, hits=hits)

    def act(self, action, pick):
        report = self.report
        match action:
            case "finish" | "step":
                getattr(self, action)(pick)
            case "start" | "undo" | "redo":
                getattr(self, action)()
            case "rewind":
                for _ in range(40):
                    self.undo()
            case "show":
                self.show(pick % len(self.games))
            case "recheck":
                self.enter("check", done=False)
            case "tick" | "untick" if report["log"]:
                self.amend(pick, [1] if action == "tick" else [])
            case "strike" if report["log"]:
                self.enter("strike", shot=report["log"][pick % len(report["log"])]["index"])
            case "slip" if report["to_show"]:
                self.enter("slip", **report["to_show"][0], rank=RANKS[pick])
            case "excuse" if report["denials"]:
                self.enter("excuse", **report["denials"][0]["boat"])


def two_games():
    """葵扇 loses the first, and 红桃 the second."""
    evening = Evening()
    evening.finish(0)
    evening.start()
    evening.finish(1)
    evening.show(0)
    return evening


def first_to_fire(evening):
    evening.start()
    return evening.report["view"]["contenders"]


ACTIONS = [
    "finish",
    "step",
    "start",
    "undo",
    "redo",
    "rewind",
    "show",
    "recheck",
    "tick",
    "untick",
    "strike",
    "slip",
    "excuse",
]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    shape=st.tuples(st.integers(2, 3), st.integers(1, 2), st.booleans()),
    actions=st.lists(st.tuples(st.sampled_from(ACTIONS), st.integers(0, 3)), min_size=8),
)
def test_a_game_keeps_its_place_and_its_row_through_any_correction(shape, actions):
    announced = {}

    class Watched(Evening):
        def commit(self, **more):
            super().commit(**more)
            report, ids = self.report, [game["id"] for game in self.games]
            if report["stage"] == "over":
                out = {sea["team"]: sea["out"] for sea in report["view"]["seas"]}
                announced[self.game["id"]] = {"out": out, "cheated": report["cheated"]}
            assert [(row["id"], row["hand"]) for row in self.book] == [
                (each, announced[each]) for each in sorted(announced, key=ids.index)
            ]
            if self.at and not self.game["entries"]:
                last = granted("submarine.score", **announced[ids[self.at - 1]])
                assert report["view"]["contenders"] == last["first_next"]
            words = "".join(self.reply["closing"])
            assert (f"有 {len(self.book)} 局记在记分簿里" in words) == bool(self.book)
            assert ("不算" in words) == (ids[-1] not in announced)
            if self.game["id"] in announced and report["stage"] not in ("check", "over"):
                assert "留的是原来的名次" in words

    evening = Watched(*shape)
    for action, pick in [("finish", 0), ("start", 0), ("finish", 1), ("show", 0), *actions]:
        evening.act(action, pick)
        reloaded = granted("host.evening", **evening.request())
        assert reloaded == {**evening.reply, "rows": []}


def test_unticking_the_hit_that_ended_a_game_keeps_its_row_until_it_ends_again():
    evening = two_games()
    evening.amend(1, [])
    assert evening.report["stage"] == "fire"
    assert "照原来的名次算" in evening.reply["notes"][0]["text"]
    assert evening.reply["closing"] == [
        "有 2 局记在记分簿里，可以去结算、分享。",
        "第 1 局改过，新名次还没出来，记分簿里留的是原来的名次。",
    ]
    evening.finish(0)
    assert [(row["id"], row["hand"]["out"]) for row in evening.book] == [
        ("g1", {"S": 2, "H": None}),
        ("g2", {"S": None, "H": 1}),
    ]
    assert first_to_fire(evening) == ["H"]


def test_reading_the_slips_again_leaves_the_last_game_finished():
    evening = two_games()
    evening.show(1)
    evening.enter("check", done=False)
    assert evening.reply["closing"] == ["有 2 局记在记分簿里，可以去结算、分享。"]
    assert first_to_fire(evening) == ["H"]
    assert len(evening.games) == 3


def test_a_game_just_begun_is_told_when_the_first_shot_has_changed_hands():
    evening = Evening()
    evening.finish(0)
    evening.start()
    evening.enter("joker", joker="BJ")
    evening.show(0)
    evening.amend(1, [])
    evening.finish(1)
    evening.show(1)
    assert evening.report["view"]["contenders"] == ["S"]
    assert "先手该归红桃" in evening.reply["notes"][0]["text"]
    evening.undo()
    evening.enter("joker", joker="BJ")
    assert (evening.report["view"]["contenders"], evening.reply["notes"]) == (["H"], [])


@pytest.mark.parametrize(("first", "contenders"), [(["H"], ["H"]), ([], ["S", "H"])])
def test_the_next_game_gives_the_first_shot_to_whom_the_book_does(first, contenders):
    evening = Evening()
    evening.finish(0)
    evening.start()
    assert evening.report["view"]["contenders"] == ["S"]
    evening.commit(first=first)
    assert evening.report["view"]["contenders"] == contenders


def test_a_game_keeps_the_first_shot_that_the_book_gave_it():
    evening = Evening()
    evening.finish(0)
    evening.start()
    evening.commit(first=["H"], entry={"type": "joker", "joker": "BJ"})
    evening.commit()
    assert evening.report["view"]["contenders"] == ["H"]


def test_a_row_deleted_in_the_book_is_owned_up_to_and_goes_back_in_its_place():
    evening = two_games()
    del evening.book[0]
    evening.commit()
    assert (evening.rows, evening.reply["missing"]) == (["g2"], ["g1"])
    assert "第 1 局出过名次，但不在记分簿里" in evening.reply["closing"][1]
    evening.commit(rewrite=["g1"])
    assert (evening.rows, evening.reply["missing"]) == (["g1", "g2"], [])


def test_a_game_stored_with_no_result_gets_back_the_last_one_announced():
    entries = json.loads((ROOT / "tests/samples/host-1.json").read_bytes())["games"][0]["entries"]
    struck = [*entries, {"type": "strike", "shot": 5}]
    game = {"id": "old", "rules": {"teams": 2, "size": 2}, "entries": struck}
    result = {"out": {"S": 1, "H": 1}, "cheated": ["H"]}
    assert granted("host.evening", games=[game])["games"] == [
        {"first": [], "result": result, "reopened": True}
    ]


@pytest.mark.parametrize(("count", "at", "cause"), [(201, 0, "最多 200 局"), (2, 2, "at")])
def test_an_evening_that_cannot_be_is_refused(count, at, cause):
    games = [{"id": "g", "rules": {}}] * count
    assert cause in refused("host.evening", games=games, at=at)["message"]
