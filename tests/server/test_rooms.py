"""Friends open a room, sit down and play."""

import pytest

from kaizhuo.registry import GAMES
from tests.engines.support import granted
from tests.server.guests import Guest, fill, finish_hand, http, open_room, play_until
from tests.server.staged import PAIR, discard_on_offer


def names(frame):
    return [[each["name"] for each in seat["people"]] for seat in frame["seats"]]


@pytest.mark.parametrize("game", GAMES)
def test_two_people_and_bots_play_a_hand_and_keep_it(serve, game):
    owner, friend = guests = fill(open_room(serve(), game), 2)
    onlooker = Guest(owner.address, owner.code).join("房主")
    owner.do("start")
    settled = finish_hand(guests)
    record = settled["record"]
    assert settled["scores"] == granted("game.view", record=record, seat=None)["scores"]
    for guest in (owner, friend, onlooker):
        frame = guest.latest()
        assert frame["view"] == granted("game.view", record=record, seat=frame["seat"])["view"]
        live = [each for each in guest.heard if each.get("phase") == "playing"]
        assert live
        assert not any(each["record"] or "turn" in each for each in live)
    assert onlooker.frame["seat"] is None

    owner.do("next")
    assert owner.frame["phase"] == "settled"
    friend.do("next")
    assert friend.frame["phase"] == "playing"
    owner.do("end")
    assert onlooker.do("hand", number=1)["kept"]["record"] == record
    book = friend.do("book", title="今晚", date="2026-01-01")["book"]
    assert [each["name"] for each in book["people"]][:2] == ["房主", "朋友1"]

    seated = names(owner.frame)
    owner.do("again")
    assert (owner.frame["phase"], names(owner.frame)) == ("lobby", seated)
    assert friend.do("book", previous=True, title="今晚", date="2026-01-01")["book"] == book
    assert friend.do("lines", previous=True)["lines"][0]["kept"] == 1
    assert friend.do("hand", previous=True, number=1)["kept"]["record"] == record
    owner.do("start")
    assert not any(owner.frame["totals"])


def test_team_mates_share_a_seat_and_each_hides_their_own(serve):
    owner = open_room(serve(), "submarine", rules={"teams": 2, "size": 3})
    guests = [owner, *(Guest(owner.address, owner.code).join(n, sit=True) for n in "甲乙丙")]
    owner.do("sit", seat=1)
    assert names(owner.frame) == [["甲", "丙"], ["乙", "房主"]]
    owner.do("start")
    play_until(guests, lambda frame: frame["view"]["phase"] == "deploy")
    assert [each.latest()["ask"]["boats"] for each in guests] == [[2], [1, 3], [1, 3], [2]]
    guests[2].act("deploy", ranks=["7", "K"])
    assert owner.latest()["parts"][0]["action"]["ranks"] == ["7", "K"]
    assert guests[1].latest()["parts"] == []
    assert finish_hand(guests)["scores"]


def test_a_refused_move_gives_its_rule_in_each_persons_script_and_a_second_tap_does_nothing(serve):
    owner = open_room(serve(), "sandayi")
    fill(owner, 4)
    hant = Guest(owner.address, owner.code).join(token=owner.token, lang="zh-Hant")
    hant.do("terms", rules={}, setup={"practice": 0})
    owner.do("start")
    ask = owner.until(lambda frame: frame["ask"])["ask"]["id"]
    wrong = {"ask": ask, "action": {"type": "play", "cards": "HA"}}
    plain, traditional = owner.refused("act", **wrong), hant.refused("act", **wrong)
    assert plain["code"] == "illegal"
    assert plain["rule"] == traditional["rule"]
    assert plain["message"] != traditional["message"]
    bid = {"ask": ask, "action": owner.frame["view"]["task"]["options"][0]["action"]}
    owner.do("act", **bid)
    before = owner.frame
    assert "过去了" in owner.refused("act", **bid)["message"]
    assert owner.latest() == before


OWNERS_ORDERS = [
    ("bot", {"seat": 2, "level": 1}),
    ("start", {}),
    ("end", {}),
    ("again", {}),
    ("sit", {"seat": 2, "member": 0}),
    ("remove", {"member": 0}),
    ("cover", {"member": 0}),
    ("give", {"member": 1, "person": 0}),
    ("terms", {"rules": {}, "setup": {}}),
    ("adjust", {"policy": {"hints": True}}),
]


def test_only_the_owner_arranges_the_room(serve):
    owner = open_room(serve(), "mahjong")
    friend = Guest(owner.address, owner.code).join("<b>=1+1</b>", sit=True)
    for kind, fields in OWNERS_ORDERS:
        assert friend.refused(kind, **fields)["code"] == "owner"
    assert owner.refused("sit", seat=0)["code"] == "impossible"
    assert "空着" in owner.refused("start")["message"]
    owner.do("sit", seat=1)
    owner.do("sit", seat=1, member=friend.member)
    owner.do("bot", seat=3, level=1)
    owner.do("bot", seat=3, level=3)
    assert names(owner.frame) == [["房主"], ["<b>=1+1</b>"], [], ["高手丁"]]
    friend.do("ready", on=True)
    assert owner.latest()["room"]["members"][1]["ready"]
    owner.do("terms", rules={}, setup={"base": 50})
    assert not owner.frame["room"]["members"][1]["ready"]

    owner.do("adjust", policy={"locked": True})
    assert Guest(owner.address, owner.code).knock()["error"]["code"] == "locked"
    assert friend.back().frame["seat"] == 1
    owner.do("remove", member=friend.member)
    assert friend.wait_for("refused")["error"]["code"] == "removed"
    assert Guest(owner.address, owner.code).knock(token=friend.token)["error"]["code"] == "token"
    assert names(owner.frame) == [["房主"], [], [], ["高手丁"]]


def test_hints_are_the_owners_choice(serve):
    owner = open_room(serve(), "mahjong", setup={"dealer": 0})
    fill(owner, 1)
    owner.do("start")
    assert "提示" in owner.refused("hint")["message"]
    owner.do("adjust", policy={"hints": True})
    owner.do("act", ask=owner.frame["ask"]["id"], action=owner.do("hint")["action"])


def test_a_clock_plays_for_whoever_is_silent(serve):
    owner = open_room(serve(), "mahjong", setup={"dealer": 0}, options={"seconds": 1})
    fill(owner, 1)
    owner.do("start")
    drawn = owner.frame["view"]["own"]["drawn"]
    assert 0.5 < owner.frame["ask"]["seconds"] <= 1
    lapsed = owner.until(lambda frame: frame["lapsed"])["lapsed"]
    assert lapsed["action"] == {"type": "discard", "tile": drawn}


def test_phrases_are_fixed_and_a_slow_line_shows(serve):
    owner, friend = fill(open_room(serve(), "mahjong"), 2)
    friend.do("say", phrase="hurry")
    assert owner.wait_for("said") == {"type": "said", "member": friend.member, "phrase": "hurry"}
    assert friend.refused("say", phrase="加我微信")["code"] == "request"
    friend.do("ping", ms=900)
    assert [each["signal"] for each in owner.latest()["room"]["members"]] == [3, 2]
    friend.close()
    owner.until(lambda frame: frame["room"]["members"][1]["signal"] == 0)


def test_a_page_learns_of_the_server_and_the_room_before_it_joins(serve):
    owner = open_room(serve(), "sandayi")
    assert http(owner.address, "rooms")[1]["build"] == owner.heard[0]["build"] == "app-0123"
    about = {"ok": True, "game": "sandayi", "owner": "房主"}
    assert http(owner.address, f"rooms/{owner.code}") == (200, about)
    status, reply = http(owner.address, "rooms/1?lang=zh-Hant")
    assert (status, reply["error"]["code"]) == (404, "room")
    assert "房間" in reply["error"]["message"]


def test_what_changes_in_mid_hand_is_in_the_very_next_frame(serve, tmp_path):
    code, tokens = discard_on_offer(tmp_path / "data", PAIR)
    address = serve()
    owner, friend = (Guest(address, code).join(token=each) for each in tokens[:2])
    friend.do("rename", name="新名字")
    assert owner.latest()["seats"][1]["name"] == "新名字"
    friend.do("auto", on=True)
    assert owner.latest()["seats"][1]["people"][0]["auto"]
    owner.do("adjust", options={"pace": "slow"})
    assert friend.latest()["options"]["pace"] == "slow"
    owner.do("adjust", policy={"hints": True})
    assert friend.latest()["room"]["policy"]["hints"]
    friend.do("ping", ms=2000)
    assert owner.latest()["room"]["members"][1]["signal"] == 1
    assert [seat["people"][0]["awaited"] for seat in owner.frame["seats"]] == [True, *[False] * 3]
    owner.act("discard", tile="兵")
    assert not any(seat["people"][0]["awaited"] for seat in friend.latest()["seats"])
