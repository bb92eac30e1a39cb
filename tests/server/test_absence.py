"""A lost connection, a lost token, and leaving (rules 16 and 18 of 象棋麻將)."""

from tests.server.guests import Guest, fill, finish_hand, open_room

STAKES = {"dealer": 1, "balances": [3000] * 4}
QUICKLY = {"absent_seconds": 0.3}


def auto(frame, seat):
    return frame["seats"][seat]["people"][0]["auto"]


def two_at_mahjong(address, **fields):
    """The friend deals, so the hand waits for them."""
    owner, friend = fill(open_room(address, "mahjong", setup=STAKES, **fields), 2)
    owner.do("start")
    return owner, friend


def fines(frame):
    return [total - score for total, score in zip(frame["totals"], frame["scores"], strict=True)]


def test_whoever_stays_away_pays_once_and_the_hand_stands(serve):
    owner, friend = two_at_mahjong(serve(**QUICKLY))
    friend.close()
    first = finish_hand([owner])
    assert auto(first, 1)
    assert fines(first) == [0, -100, 0, 0]
    assert [line["label"] for line in owner.do("lines")["lines"]] == ["第 1 局", "中途退出"]
    owner.do("next")
    assert fines(finish_hand([owner])) == first["totals"]


def test_the_owner_can_turn_the_penalty_off(serve):
    owner, friend = two_at_mahjong(serve(**QUICKLY), policy={"penalty": False})
    friend.close()
    assert fines(finish_hand([owner])) == [0] * 4


def test_whoever_is_back_in_time_has_their_seat_and_pays_nothing(serve):
    owner, friend = fill(open_room(serve(**QUICKLY), "mahjong", setup={**STAKES, "dealer": 0}), 2)
    owner.do("start")
    tiles = friend.latest()["view"]["seats"][1]["tiles"]
    friend.close()
    owner.until(lambda frame: auto(frame, 1))
    friend = friend.back()
    assert not auto(friend.frame, 1)
    assert friend.frame["view"]["seats"][1]["tiles"] == tiles
    assert fines(finish_hand([owner, friend])) == [0] * 4


def test_leaving_voids_the_hand_and_the_others_go_on_with_a_bot(serve):
    owner, friend = two_at_mahjong(serve())
    friend.send("leave")
    friend.wait_for("left")
    frame = owner.until(lambda frame: auto(frame, 1))
    assert (frame["totals"], frame["number"]) == ([0, -100, 0, 0], 1)
    assert frame["view"]["match"]["balances"] == [3000, 2900, 3000, 3000]
    assert finish_hand([owner])["number"] == 1


def test_a_name_opens_no_seat_but_the_owner_can_hand_one_back(serve):
    owner, friend = two_at_mahjong(serve())
    tiles = friend.latest()["view"]["seats"][1]["tiles"]
    again = Guest(owner.address, owner.code).join("朋友1", sit=True)
    assert again.frame["seat"] is None
    assert all(seat["tiles"] is None for seat in again.frame["view"]["seats"])
    assert again.refused("sit", seat=1)["code"] == "illegal"
    assert again.refused("act", ask=1, action={"type": "pass"})["code"] == "illegal"
    assert "在线" in owner.refused("give", member=again.member, person=1)["message"]
    assert "电脑" in owner.refused("give", member=again.member, person=2)["message"]
    friend.close()
    owner.until(lambda frame: frame["room"]["members"][1]["signal"] == 0)
    assert "已经有位子" in owner.refused("give", member=owner.member, person=1)["message"]
    owner.do("give", member=again.member, person=1)
    assert again.latest()["view"]["seats"][1]["tiles"] == tiles
    again.play()
    assert Guest(owner.address, owner.code).knock(token=friend.token)["error"]["code"] == "token"


def test_the_room_passes_on_while_its_owner_is_away_and_for_good_when_they_leave(serve):
    owner, friend = fill(open_room(serve(**QUICKLY), "mahjong"), 2)
    owner.close()
    friend.until(lambda frame: frame["room"]["owner"] == friend.member)
    friend.do("bot", seat=2, level=2)
    owner = owner.back()
    assert (owner.frame["room"]["owner"], owner.frame["seat"]) == (owner.member, 0)
    assert not auto(owner.frame, 0)
    owner.send("leave")
    frame = friend.until(lambda frame: len(frame["room"]["members"]) == 1)
    assert (frame["room"]["owner"], frame["seats"][0]["people"]) == (friend.member, [])


def test_nobody_waits_between_hands_for_someone_who_is_gone(serve):
    owner, friend = guests = two_at_mahjong(serve())
    finish_hand(guests)
    owner.do("start")
    assert owner.frame["phase"] == "playing"
    finish_hand(guests)
    owner.do("next")
    friend.close()
    owner.until(lambda frame: frame["room"]["members"][1]["signal"] == 0)
    owner.do("cover", member=friend.member)
    assert owner.frame["phase"] == "playing"
