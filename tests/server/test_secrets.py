"""Change the hidden cards, and everyone else must receive the very same messages."""

import json
from copy import deepcopy
from time import monotonic

import pytest

from bench.rooms.staging import stage
from kaizhuo.core.codec import encode
from kaizhuo.registry import GAMES
from kaizhuo.server import wire
from kaizhuo.table import frames
from tests.engines.support import granted
from tests.engines.table.sitting import Sitting, seated
from tests.server.guests import Guest
from tests.server.staged import NO_PAIR, PAIR, discard_on_offer


def gather(address, code, tokens):
    """The seats and then an onlooker, none of whom has yet heard anything."""
    guests = [Guest(address, code).join(token=each) for each in tokens]
    guests.append(Guest(address, code).join("旁观"))
    for guest in guests:
        guest.heard = [guest.latest()]
    return guests


def transcripts(guests):
    for guest in guests:
        guest.latest()
    return [[each for each in guest.heard if "id" not in each] for guest in guests]


@pytest.mark.parametrize(("pace", "window"), [("instant", 0.05), ("fast", 0.38)])
def test_a_discard_looks_and_lasts_the_same_whether_or_not_it_can_be_claimed(
    serve, tmp_path, pace, window
):
    staged = [discard_on_offer(tmp_path / "data", third, pace=pace) for third in (PAIR, NO_PAIR)]
    address, heard = serve(), []
    for (code, tokens), claims in zip(staged, (True, False), strict=True):
        guests = gather(address, code, tokens)
        began = monotonic()
        guests[0].act("discard", tile="兵")
        if claims:
            guests[2].act("pass")
        guests[1].until(lambda frame: frame["view"]["own"]["drawn"])
        assert monotonic() - began >= window
        heard.append(transcripts(guests))
    for other in (0, 1, 3, 4):
        assert heard[0][other] == heard[1][other]
        assert [each["view"]["offered"] for each in heard[0][other]] == [None, "兵", None]
    assert heard[0][2] != heard[1][2]


def test_the_other_hands_and_the_kitty_show_in_nobodys_auction(serve, tmp_path):
    one = granted("game.new", game="sandayi", seed=1, setup={"cutter": 0, "practice": 0})["record"]
    two = deepcopy(one)
    hands = two["deal"]["hands"]
    third, kitty = hands[2].split(), two["deal"]["kitty"].split()
    hands[2], hands[3] = hands[3], " ".join(kitty + third[len(kitty) :])
    two["deal"]["kitty"] = " ".join(third[: len(kitty)])
    staged = [stage(tmp_path / "data", record, {"cutter": 0}) for record in (one, two)]
    address, heard = serve(), []
    for code, tokens in staged:
        guests = gather(address, code, tokens)
        guests[0].act("bid", bid=guests[0].frame["view"]["task"]["options"][0]["action"]["bid"])
        while guests[0].frame["view"]["phase"] != "bury":
            guests[0].act("trump", suit="S")
        view = guests[0].frame["view"]
        guests[0].act("bury", cards=" ".join(view["task"]["usable"][-view["kitty_size"] :]))
        heard.append(transcripts(guests))
    assert heard[0][1] == heard[1][1]
    assert heard[0][4] == heard[1][4]
    assert len(heard[0][4]) > 2
    assert heard[0][0] != heard[1][0]


def test_where_a_team_hides_shows_to_no_other(serve, tmp_path):
    rules, setup = {"teams": 2, "size": 2}, {"first": ["S"]}
    record = granted("game.new", game="submarine", seed=1, rules=rules, setup=setup)["record"]
    staged = [stage(tmp_path / "data", record, setup) for _ in range(2)]
    address, heard = serve(), []
    for (code, tokens), ranks in zip(staged, (["2", "3"], ["K", "K"]), strict=True):
        first, second, _ = guests = gather(address, code, tokens)
        first.act("draw", card=0)
        second.act("deploy", ranks=ranks)
        first.act("deploy", ranks=["5", "6"])
        first.act("fire", team="H", rank="9")
        second.act("fire", team="S", rank="5")
        heard.append(transcripts(guests))
    assert (heard[0][0], heard[0][2]) == (heard[1][0], heard[1][2])
    assert heard[0][1] != heard[1][1]


@pytest.mark.parametrize("game", GAMES)
def test_the_servers_encoder_writes_just_what_the_engines_does(game):
    at = Sitting.open(game, seated(1, 1, 1, 1), one_phone=False, pace="instant")
    while at.step():
        values = [at.table.saved, *(frames.frame(at.table, key) for key in (0, None))]
        assert json.loads(wire.dump(values, "zh-Hant")) == encode(values, "zh-Hant")
    assert at.phase == "settled"


@pytest.mark.parametrize("game", GAMES)
def test_what_is_written_in_parts_is_the_seats_own_view_and_the_whole_record(game):
    views, records = wire.Scribe("zh-Hant"), wire.Scribe()
    for _ in range(2):  # the second hand's must hold nothing of the first's
        at = Sitting.open(game, seated(1, 1, 1, 1), one_phone=False, pace="instant")
        while at.step():
            table, record = at.table, at.table.saved.record
            views.take_down(table.view(None))
            for seat in (None, *range(table.saved.seats)):
                whole = wire.dump(table.game.view(table.shown, seat), "zh-Hant")
                assert wire.dump(views.variant(table.view(seat)), "zh-Hant") == whole
            assert wire.dump(records.take_down(record)) == wire.dump(record)
        assert at.phase == "settled"
