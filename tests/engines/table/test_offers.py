"""Nothing on any screen tells who could claim a discard."""

import pytest

from kaizhuo.core.errors import IllegalMove
from kaizhuo.table import flow
from tests.engines.support import granted
from tests.engines.table.sitting import Sitting, seated
from tests.games.mahjong.stacked import stacked_record

DEALER, IDLE, OTHER = "將士車馬帥卒兵", "將象車包仕俥炮", "士象馬包相傌卒"
PAIR, NO_PAIR = "兵兵將車帥仕俥", "卒卒將車帥仕俥"


def after_discard(third, *players, last=OTHER, **options):
    """甲 has just discarded 兵."""
    record = stacked_record([DEALER, IDLE, third, last], draws="傌相")
    at = Sitting.around(record, seated(*players), **options)
    if at.frame["handover"]:
        at.do("take", person=0)
    return at.act("discard", 0, tile="兵")


def test_the_open_view_shows_the_tile_on_offer_whoever_can_claim():
    views = []
    for third in (PAIR, NO_PAIR):
        record = stacked_record([DEALER, IDLE, third, OTHER], draws="傌相")
        discard = {"type": "discard", "tile": "兵"}
        record = granted("game.act", record=record, seat=0, action=discard)["record"]
        views.append(
            [granted("game.view", record=record, seat=s, open=True)["view"] for s in (None, 0, 1)]
        )
    assert views[0] == views[1]
    assert views[0][0]["offered"] == "兵"
    assert granted("game.view", record=record, seat=None)["view"]["offered"] is None


def test_a_shared_phone_shows_the_same_cover_whether_or_not_someone_holds_a_pair():
    frames = [after_discard(third, 0, 0, 0, 0).wait(5000).frame for third in (PAIR, NO_PAIR)]
    assert frames[0] == frames[1]
    assert frames[0]["handover"] == {"to": 1, "may_claim": [1, 2, 3]}
    assert all(seat["tiles"] is None for seat in frames[0]["view"]["seats"])


def test_one_tap_lets_the_discard_go_and_hands_the_phone_to_the_next_player():
    frames = [after_discard(t, 0, 0, 0, 0).wait(5000).do("go_on").frame for t in (PAIR, NO_PAIR)]
    assert frames[0] == frames[1]
    assert (frames[0]["person"], frames[0]["view"]["own"]["drawn"]) == (1, "相")


def test_whoever_wants_it_takes_the_phone_and_the_others_still_have_their_say():
    at = after_discard(PAIR, 0, 0, 0, 0).do("take", person=2)
    assert at.frame["view"]["seats"][2]["tiles"].count("兵") == 2
    assert at.act("pung").wait(5000).frame["handover"] == {"to": 2, "may_claim": [1, 3]}
    frame = at.do("go_on").frame
    assert (frame["person"], frame["view"]["seats"][2]["melds"][0]["kind"]) == (2, "pung")
    assert frame["ask"]


def test_a_win_beats_a_pung_that_took_the_phone_first():
    at = after_discard(PAIR, 0, 0, 0, 0, last="俥傌炮帥仕相兵").do("take", person=2).act("pung")
    at.wait(5000).do("take", person=3).act("win").do("go_on").idle()
    assert at.frame["view"]["result"]["outcome"]["winner"] == 3


def test_passing_and_having_nothing_to_claim_look_alike():
    passed = after_discard(PAIR, 0, 0, 0, 0).do("take", person=2).act("pass")
    looked = after_discard(NO_PAIR, 0, 0, 0, 0).do("take", person=2)
    assert looked.frame["ask"] is None
    assert passed.frame == looked.do("put_down").frame


def test_nobody_acts_or_looks_without_the_phone():
    at = after_discard(PAIR, 0, 0, 0, 0)
    with pytest.raises(IllegalMove):
        at.act("pung", 2)
    with pytest.raises(IllegalMove):
        at.do("take", person=0)


def test_a_hand_changes_hands_once_a_turn():
    at = Sitting.open("mahjong", seated(0, 0, 0, 0), seed=5)
    covers = discards = 0
    while discards < 7:
        frame = at.idle().frame
        if frame["handover"]:
            covers += 1
            at.move()
        elif frame["view"]["offered"]:
            at.act("pass")
        else:
            discards += 1
            at.act("discard", tile=frame["view"]["own"]["drawn"])
    assert covers == 7


def test_the_clock_at_a_shared_phone_waits_for_it_to_change_hands():
    at = Sitting.open("mahjong", seated(0, 0, 0, 0), seconds=10).idle()
    assert flow.wake_at(at.table) is None
    at.wait(60_000).move()
    assert (at.frame["ask"]["seconds"], at.actions) == (10, [])
    frame = at.wait(10_000).frame
    assert (frame["person"], frame["lapsed"], frame["seconds"]) == (None, None, 10)
    assert "lapse" in [event["call"] for event in frame["events"]]
    assert at.wait(10_000).frame["handover"]["may_claim"] is None


def test_in_a_room_an_early_answer_is_held_and_changes_no_other_frame():
    at, quiet = (after_discard(t, 0, 0, 0, 0, one_phone=False, seconds=20) for t in (PAIR, NO_PAIR))
    others = (None, 0, 1, 3)
    before = [at.wait(100).frame_of(person) for person in others]
    at.act("pass", 2)
    quiet.now = at.now
    quiet.do("tick")
    assert [at.frame_of(person) for person in others] == [{**b, "seconds": None} for b in before]
    assert [at.frame_of(each) for each in others] == [quiet.frame_of(each) for each in others]
    assert flow.wake_at(at.table) == flow.wake_at(quiet.table) >= 850
    assert at.idle().frame_of(1) == quiet.idle().frame_of(1)


def test_a_bots_claim_waits_for_the_window_too():
    at = after_discard(PAIR, 0, 1, 1, 1)
    due = flow.bot_due(at.table)
    at.do("act", person=2, ask=due.ask, action={"type": "pung"})
    assert not any(each["awaited"] for seat in at.frame["seats"] for each in seat["people"])
    assert at.wait(849).frame["view"]["offered"] == "兵"
    assert at.wait(2001).frame["view"]["seats"][2]["melds"]


def test_a_time_out_claims_nothing_and_owns_up_to_a_missed_win():
    record = stacked_record(
        ["士士士象象象仕", "仕仕馬馬包相傌", "將車包俥炮兵帥", "將將車包卒卒卒"], draws="仕"
    )
    at = Sitting.around(record, seated(0, 0, 1, 1), one_phone=False, seconds=10).wait(10_000)
    discard = {"type": "discard", "tile": "仕"}
    assert at.frame_of(0)["lapsed"] == {"action": discard, "missed_win": True, "idle": False}
    assert at.idle().wait(10_000).frame_of(1)["lapsed"]["action"] == {"type": "pass"}
    assert at.frame_of(None)["events"] == []
