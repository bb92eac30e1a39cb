"""What the table does for any game in the registry."""

import json
from random import Random

import pytest

from kaizhuo.core import records
from kaizhuo.core.codec import encode
from kaizhuo.core.errors import IllegalMove, Refusal
from kaizhuo.registry import GAMES, Parts
from kaizhuo.table import flow, history
from tests.engines.support import granted
from tests.engines.table.sitting import Sitting, seated

pytestmark = pytest.mark.parametrize("game", GAMES)


def players(game, *first):
    seats = Parts(game).keeper.seats
    return seated(*first, *[1] * (seats - len(first)))


@pytest.mark.parametrize("people", [(), (0,), ("阿明", "小红")])
def test_a_match_keeps_every_hand_and_adds_up_to_its_scorebook(game, people):
    at = Sitting.open(game, players(game, *people), seed=len(people), stored=len(people) == 1)
    totals = [0] * len(at.frame["seats"])
    for number in range(1, 4):
        frame = at.finish_hand().frame
        assert (frame["phase"], frame["kept"], len(at.kept)) == ("settled", number, number)
        assert granted("game.view", record=frame["record"], seat=None)["scores"] == frame["scores"]
        totals = [before + now for before, now in zip(totals, frame["scores"], strict=True)]
        assert frame["totals"] == totals
        at.do("next")
    stored = {"game": game, "table": encode(at.table.saved)}
    assert [line["kept"] for line in granted("table.lines", **stored)["lines"]] == [1, 2, 3]
    book = granted("table.book", **stored, title="周五", date="2026-01-30")["book"]
    sheet = granted("book.sheet", book=book)
    assert [column["total"] for column in sheet["columns"]] == totals
    assert [each["place"] for each in sheet["columns"]] == [s["place"] for s in at.frame["seats"]]
    assert sheet["next"]["carry"] == encode(at.table.match().carry)


@pytest.mark.parametrize("seed", range(8))
def test_a_hands_row_scores_as_the_referee_did(game, seed):
    at = Sitting.open(game, players(game), seed=seed, pace="instant").idle()
    assert at.frame["totals"] == at.frame["scores"]


def test_a_second_tap_or_a_late_one_changes_nothing(game):
    at = Sitting.open(game, players(game, 0)).idle()
    frame = at.frame
    action = encode(at.table.game.bot(at.table.view(0), 1, Random(0)))
    tap = {"person": 0, "ask": frame["ask"]["id"], "action": action}
    at.do("act", **tap)
    for _ in range(2):
        before = encode(at.table.saved)
        with pytest.raises(IllegalMove):
            at.do("act", **tap)
        assert encode(at.table.saved) == before
        at.idle()


def test_a_command_leaves_the_table_before_it_as_it_was(game):
    at = Sitting.open(game, players(game, 0))
    while at.phase == "playing":
        table, before = at.table, encode(at.table.saved)
        at.step() or at.move()
        assert encode(table.saved) == before


def test_a_frame_of_a_live_hand_holds_the_seats_view_and_no_record(game):
    at = Sitting.open(game, players(game, 0))
    while at.phase == "playing":
        frame, record = at.frame, encode(at.table.saved.record)
        seen = granted("game.view", record=record, seat=0, open=at.table.saved.offering)
        assert frame["view"] == seen["view"]
        assert frame["record"] is None
        assert not {"turn", "deal", "actions"} & set(frame)
        at.step() or at.move()


def test_undo_takes_back_a_lone_persons_move_and_asks_again(game):
    at = Sitting.open(game, players(game, 0), seed=3).idle()
    assert not at.frame["can_undo"]
    before = at.frame
    assert at.move().idle().frame["can_undo"]
    after = at.do("undo", person=0).idle().frame
    assert after["view"] == before["view"]
    assert after["ask"]["id"] > before["ask"]["id"]


def test_people_who_share_a_phone_cannot_undo(game):
    at = Sitting.open(game, players(game, 0, 0))
    while not any(move["seat"] == 0 for move in at.actions):
        at.next_ask().move()
    with pytest.raises(IllegalMove):
        at.do("undo", person=0)


def test_a_bot_plays_for_someone_until_they_come_back(game):
    at = Sitting.open(game, players(game, 0), seed=1).idle()
    at.do("auto", person=0, on=True)
    due = flow.bot_due(at.table)
    assert (due.person, due.level, at.frame["ask"]) == (0, 2, None)
    at.do("auto", person=0, on=False)
    action = encode(at.table.game.bot(due.view, 1, Random(0)))
    with pytest.raises(IllegalMove):
        at.do("act", person=0, ask=due.ask, action=action)
    assert at.frame["ask"]
    assert at.do("auto", person=0, on=True).idle().phase == "settled"


def test_the_clock_plays_one_move_and_says_which(game):
    at = Sitting.open(game, players(game, 0), seconds=10, seed=1).idle()
    assert 0 < (left := at.frame["ask"]["seconds"]) <= 10
    assert at.wait(int(left * 1000) - 1).frame["lapsed"] is None
    lapsed = at.wait(1).idle().frame["lapsed"]
    assert [move["action"] for move in at.actions if move["seat"] == 0] == [lapsed["action"]]
    assert not lapsed["idle"]
    assert at.next_ask().move().frame["lapsed"] is None


def test_with_no_clock_nothing_happens_however_long_it_takes(game):
    at = Sitting.open(game, players(game, 0)).idle()
    before = at.frame
    assert flow.wake_at(at.table) is None
    assert at.wait(10**9).frame == {**before, "events": []}


def test_a_settlement_moves_on_by_the_clock_and_its_hand_is_still_kept(game):
    at = Sitting.open(game, players(game, 0), seconds=10).finish_hand()
    assert at.wait(19_999).phase == "settled"
    assert at.wait(1).phase == "playing"
    assert [line.kept for line in history.lines(at.table)] == [1]
    assert not at.table.game.turn(records.replay(at.table.game, at.kept[0].record))


def test_bots_wait_out_a_pause_that_the_pace_scales(game):
    def length(pace):
        return Sitting.open(game, players(game), pace=pace).idle().now

    assert length("slow") > length("normal") > length("fast") > length("instant") == 0


def test_the_record_against_bots_goes_by_their_weakest_and_outlasts_the_table(game):
    at = Sitting.open(game, players(game, 0, 2), seed=2)
    wins = 0
    while at.table.match().hands < 2:
        scores = at.finish_hand().frame["scores"]
        wins += 0 < scores[0] == max(scores)
        at.do("next")
    career = at.frame["career"]
    assert career == [{"level": 1, "hands": 2, "wins": wins}]
    fresh = {"people": encode(players(game, 0)), "rules": {}, "setup": {}, "options": {}}
    assert (
        granted("table.open", game=game, **fresh, seed=1, career=career)["frame"]["career"]
        == career
    )


def test_the_final_standings_are_stored(game):
    at = Sitting.open(game, players(game, 0), stored=True).finish_hand()
    totals = at.frame["totals"]
    frame = at.do("end", person=0).wait(1000).frame
    assert (frame["phase"], frame["totals"], frame["view"]) == ("ended", totals, None)


def test_the_tracker_comes_from_the_view_alone_and_only_counts_down(game):
    at = Sitting.open(game, players(game, 0), seed=4)
    counts = []
    while at.phase == "playing":
        unseen = at.frame["unseen"]
        assert unseen == encode(at.table.steward.unseen(at.table.view(0)))
        assert all(left >= 0 for row in unseen for _, left in row["counts"])
        counts.append(sum(left for row in unseen for _, left in row["counts"]))
        at.step() or at.move()
    assert counts == sorted(counts, reverse=True)
    assert counts[0] > counts[-1]


def test_a_hint_is_a_move_that_the_table_takes(game):
    at = Sitting.open(game, players(game, 0)).idle()
    advice = granted("table.hint", game=game, table=encode(at.table.saved), person=0)
    assert advice["reason"]["rule"]
    at.do("act", person=0, ask=at.frame["ask"]["id"], action=advice["action"])


@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_commands_leaves_a_table_that_can_be_stored_and_played_out(game, seed):
    rng = Random(seed)
    people = players(game, *[0] * (1 + seed % 3))
    at = Sitting.open(game, people, seed=seed, seconds=seed % 2 * 10, one_phone=seed != 5)
    for _ in range(150):
        person = rng.randrange(len(people))
        kind, fields = rng.choice(
            [
                *((kind, {"person": person}) for kind in ("undo", "rush", "take", "next")),
                *((kind, {}) for kind in ("put_down", "go_on", "start")),
                ("auto", {"person": person, "on": rng.random() < 0.4}),
                ("adjust", {"options": {"seconds": rng.choice([0, 10])}}),
            ]
        )
        try:
            at.do(kind, **fields)
        except Refusal as refusal:
            assert refusal.code == "illegal"
        at.wait(rng.choice([0, 500, 11_000]))
        if at.phase == "playing" and not at.step() and seed != 5 and rng.random() < 0.7:
            frame = at.frame
            at.move() if frame["ask"] or frame["handover"] else at.do("put_down")
    at.stored = True
    for person in at.table.humans:
        at.do("auto", person=person, on=True)
    assert at.idle().phase in ("settled", "ended")
    assert json.dumps(at.frame)
