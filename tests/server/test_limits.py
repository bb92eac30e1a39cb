"""Past each limit comes a quick refusal in words, and nobody else is harmed."""

import json
import socket
from contextlib import suppress
from random import Random
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed

from kaizhuo.server.limits import Rate
from tests.junk import damaged
from tests.server.guests import Guest, fill, finish_hand, http, open_room
from tests.server.test_rooms import OWNERS_ORDERS

HOME, OFFICE = "198.51.100.1", "198.51.100.2"
UNMETERED = Rate(10**6, 10**6)


def code_of(reply):
    return reply["error"]["code"]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 400, "JSON"),
        (b"\xff[]", 400, "JSON"),
        (b"[" * 500 + b"]" * 500, 400, "对象"),
        ({"game": "go"}, 400, "game"),
        ({"game": "mahjong", "rules": {"colour": 1}}, 400, "colour"),
        ({"game": "mahjong", "setup": {"balances": [1] * 4}}, 400, "点"),
        ({"game": "mahjong", "options": {"seconds": -1}, "lang": "zh-Hant"}, 400, "思考時間"),
        ({"game": "x" * 9000}, 429, "8 KB"),
    ],
)
def test_a_room_that_cannot_be_opened_is_refused_by_its_cause(serve, body, status, cause):
    found, reply = http(serve(), "rooms", body)
    assert (found, reply["ok"]) == (status, False)
    assert cause in reply["error"]["message"]


def test_rooms_a_client_and_in_all(serve):
    address = serve(rooms_a_client=2, rooms=7)

    def opened(*clients):
        return [http(address, "rooms", {"game": "mahjong"}, each)[0] for each in clients]

    assert opened(HOME, f"{OFFICE}, {HOME}", HOME, OFFICE) == [200, 200, 429, 200]
    assert opened("2001:db8::1", "2001:db8::2", "2001:db8::3") == [200, 200, 429]
    assert opened(None, None, None) == [200, 200, 429]


def test_once_guesses_are_spent_only_a_token_finds_a_room(serve):
    owner = open_room(serve(guesses=Rate(3, 0.001)), "mahjong")
    address, code = owner.address, owner.code
    assert code_of(Guest(address, "1", HOME).knock()) == "room"
    assert code_of(http(address, "rooms/2", client=HOME)[1]) == "room"
    assert code_of(Guest(address, code, HOME).knock(token="x")) == "token"
    for guess in ("3", code):
        assert code_of(Guest(address, guess, HOME).knock()) == "limit"
        assert code_of(Guest(address, guess, HOME).knock(token="x")) == "limit"
        assert http(address, f"rooms/{guess}", client=HOME)[0] == 429
    Guest(address, code, HOME).join(token=owner.token)
    Guest(address, code, OFFICE).join()


def test_people_a_room_and_sockets_a_person_and_a_client(serve):
    owner = open_room(serve(people=3, sockets_a_person=2, sockets_a_client=2), "mahjong")
    address, code = owner.address, owner.code
    guests = [Guest(address, code, HOME).join() for _ in range(2)]
    assert "最多 2 部" in Guest(address, code, HOME).hear()["error"]["message"]
    assert "最多 3 人" in Guest(address, code, OFFICE).knock()["error"]["message"]
    guests[0].close()
    owner.until(lambda frame: [each["signal"] for each in frame["room"]["members"]] == [3, 0, 3])
    Guest(address, code, OFFICE).join()
    tabs = [owner.back(), owner.back()]
    assert code_of(owner.wait_for("refused")) == "replaced"
    assert tabs[0].latest() == tabs[1].latest()


def test_a_first_message_that_will_not_do_is_refused_and_the_socket_closed(serve):
    owner = open_room(serve(join_seconds=3), "mahjong")
    for fields, cause in [
        ({"name": "长" * 21}, "最多 20 个字"),
        ({"name": " \u3000"}, "名字"),
        ({"name": "甲\u202e乙"}, "名字"),
        ({"name": 7}, "name"),
        ({"protocol": 2, "future": True}, "版本"),
    ]:
        guest = Guest(owner.address, owner.code)
        assert cause in guest.knock(**fields)["error"]["message"]
        with pytest.raises(ConnectionClosed):
            guest.hear()
    assert code_of(Guest(owner.address, owner.code).hear()) == "limit"
    assert len(owner.latest()["room"]["members"]) == 1
    named = Guest(owner.address, owner.code).join(" 阿\u3000 明\n")
    assert named.frame["room"]["members"][1]["name"] == "阿 明"


def test_a_large_message_and_a_flood(serve):
    owner, friend = fill(open_room(serve(messages=Rate(20, 0.001)), "mahjong"), 2)
    friend.send("say", phrase="x" * 9000)
    assert "8 KB" in friend.wait_for("refused")["error"]["message"]
    for _ in range(3):
        friend.do("say", phrase="hello")
    assert friend.refused("say", phrase="hello")["code"] == "limit"
    with pytest.raises(ConnectionClosed):
        for _ in range(50):
            friend.ask("ping")
    assert [each["type"] for each in friend.heard].count("pong") == 14
    friend = friend.back()
    with pytest.raises(ConnectionClosed):
        friend.ask("say", phrase="x" * 70_000)
    owner.do("start")
    assert finish_hand([owner, friend.back()])["scores"]


def test_junk_is_refused_in_words(serve):
    address = serve(messages=UNMETERED, phrases=UNMETERED)
    messages = [{"type": kind, **fields} for kind, fields in OWNERS_ORDERS]
    messages += [
        {"type": "act", "ask": 1, "action": {"type": "discard", "tile": "將"}},
        {"type": "book", "title": "今晚", "date": "2026-01-01", "previous": False},
        {"type": "hand", "number": 1},
        {"type": "terms", "rules": {"cap": 8}, "setup": {"base": 10, "balances": [900] * 4}},
        {"type": "rename", "name": "阿明"},
        {"type": "ping", "ms": 10},
        {"type": "auto", "on": False},
    ]
    rng = Random(1)
    for started in (False, True):
        owner = fill(open_room(address, "mahjong"), 2)[0]
        if started:
            owner.do("start")
        for raw in (b"{}", "", "null", '{"type":[]}', '{"id":"x"}', '{"a":NaN}', "[" * 5000):
            owner.socket.send(raw)
            assert code_of(owner.wait_for("refused")) == "request"
        for _ in range(400):
            owner.socket.send(json.dumps(damaged(rng.choice(messages), rng)))
        owner.latest()
        assert not [each for each in owner.heard if each.get("error", {}).get("unforeseen")]


def test_a_reader_that_stalls_is_dropped_and_the_others_play_on(serve):
    owner = open_room(serve(backlog_bytes=50_000, messages=UNMETERED), "sandayi")
    fill(owner, 1)
    owner.do("start")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", urlsplit(owner.address).port))
    stalled = Guest(owner.address, owner.code, sock=narrow, max_queue=1).join("卡住")
    for turn in range(5000):
        owner.do("rename", name=f"房主{turn}")
        if owner.frame["room"]["members"][1]["signal"] == 0:
            break
    assert owner.frame["room"]["members"][1]["signal"] == 0
    assert finish_hand([owner])["scores"]
    with suppress(OSError):
        stalled.close()


def test_a_phone_that_only_answers_pings_stays(serve):
    owner = open_room(serve(heartbeat_seconds=4), "mahjong")
    with pytest.raises(TimeoutError):
        owner.hear(9)
    assert owner.latest()["room"]["members"][0]["signal"] == 3
