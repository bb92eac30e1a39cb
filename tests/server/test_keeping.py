"""Nothing that anyone has seen is lost: not to `kill -9`, nor to a full disk."""

import resource
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from kaizhuo.server.errors import NotStored
from kaizhuo.server.store import Store
from steps.run import environment
from tests.samples import SAMPLES
from tests.server.guests import (
    PATIENCE,
    Guest,
    Server,
    fill,
    finish_hand,
    http,
    open_room,
    play_until,
)
from tests.server.staged import PAIR, discard_on_offer

KEPT = ("phase", "seat", "view", "totals", "ask", "seats")


@pytest.fixture
def server(tiny_site, tmp_path):
    with Server(tiny_site, tmp_path / "data") as server:
        yield server


def test_after_a_kill_every_room_goes_on_where_it_was(server, tmp_path):
    cards = fill(open_room(server.address, "sandayi", setup={"practice": 0}), 4)
    cards[0].do("start")
    play_until(cards, lambda frame: len(frame["view"]["tricks"]) == 2)
    tiles = fill(open_room(server.address, "mahjong"), 1, level=2)
    tiles[0].do("start")
    first = finish_hand(tiles)["record"]
    tiles[0].do("next")
    tiles[0].until(lambda frame: frame["ask"] or frame["scores"])
    waiting = fill(open_room(server.address, "submarine"), 2)
    everyone = cards + tiles + waiting
    before = [{name: each.latest()[name] for name in KEPT} for each in everyone]

    server.kill()
    stored = b"".join(path.read_bytes() for path in (tmp_path / "data").iterdir())
    assert not any(each.token.encode() in stored for each in everyone)
    server.start()
    back = [each.back() for each in everyone]
    assert [{name: each.latest()[name] for name in KEPT} for each in back] == before
    assert back[4].do("hand", number=1)["kept"]["record"] == first
    assert finish_hand(back[:4])["scores"]
    assert finish_hand(back[4:5])["number"] == 2


def test_a_held_claim_outlasts_a_kill(tiny_site, tmp_path):
    code, tokens = discard_on_offer(tmp_path / "data", PAIR, last="俥傌炮帥仕相兵")
    with Server(tiny_site, tmp_path / "data") as server:
        guests = [Guest(server.address, code).join(token=each) for each in tokens]
        guests[0].act("discard", tile="兵")
        guests[2].act("pung")
        server.kill()
        server.start()
        guests = [each.back() for each in guests]
        assert guests[2].frame["ask"] is None
        guests[3].act("pass")
        frame = guests[2].until(lambda frame: frame["ask"])
        assert frame["view"]["seats"][2]["melds"][0]["kind"] == "pung"


def test_a_room_stored_in_format_1_goes_on(serve, tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data/rooms.sqlite3")) as db, db:
        db.execute("CREATE TABLE rooms (code TEXT PRIMARY KEY, used REAL, room BLOB)")
        row = "123456", time.time(), (SAMPLES / "room-1.json").read_bytes()
        db.execute("INSERT INTO rooms VALUES (?, ?, ?)", row)
    address = serve()
    guests = [Guest(address, "123456").join(token=f"token-{seat}") for seat in range(4)]
    assert guests[2].frame["view"]["seats"][2]["tiles"].count("兵") == 2
    assert finish_hand(guests)["scores"]


def test_a_restart_costs_nobody_anything(serve, tmp_path):
    code, tokens = discard_on_offer(tmp_path / "data", PAIR, balances=[3000] * 4)
    only = Guest(serve(absent_seconds=0.2), code).join(token=tokens[0])
    frame = finish_hand([only])
    assert frame["totals"] == frame["scores"]


@pytest.mark.skipif(sys.platform != "linux", reason="prlimit stands in for the disk")
def test_a_full_disk_refuses_the_move_and_play_goes_on_once_there_is_room(server):
    def allow(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    owner, friend = fill(open_room(server.address, "mahjong", setup={"dealer": 0}), 2)
    owner.do("start")
    before = owner.latest(), friend.latest()
    allow(1)
    discard = {"type": "discard", "tile": owner.frame["view"]["own"]["drawn"]}
    error = owner.refused("act", ask=owner.frame["ask"]["id"], action=discard)
    assert (error["code"], "磁盘满了" in error["message"]) == ("storage", True)
    assert (owner.latest(), friend.latest()) == before
    assert friend.back().frame["view"] == friend.frame["view"]

    allow(resource.RLIM_INFINITY)
    owner.do("adjust", options={"pace": "slow"})
    owner.act(**{"kind": "discard", "tile": discard["tile"]})
    allow(1)
    if friend.latest()["ask"] is None:  # or the table waits for them, and has nothing to store
        assert friend.wait_for("refused")["error"]["code"] == "storage"
    allow(resource.RLIM_INFINITY)
    owner.do("adjust", options={"pace": "instant"})
    assert finish_hand([owner, friend])["scores"]


def test_a_hands_end_is_stored_whole_or_not_at_all(tmp_path):
    code, _ = discard_on_offer(tmp_path, PAIR)
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as db:
        db.execute("CREATE TRIGGER fails BEFORE INSERT ON kept BEGIN SELECT abs(1 << 63); END")
    with closing(Store(tmp_path)) as store:
        room = store.load(code)
        room.charter.paused, room.finished = True, [(1, {})]
        with pytest.raises(NotStored):
            store.save(room)
        assert not store.load(code).charter.paused


def test_a_room_is_closed_once_it_has_been_empty_too_long(serve):
    address = serve(idle_seconds=3)
    used, empty = open_room(address, "mahjong"), open_room(address, "mahjong")
    empty.close()
    began = time.monotonic()
    while http(address, f"rooms/{empty.code}")[0] == 200:
        assert time.monotonic() - began < PATIENCE
        time.sleep(0.25)
    assert Guest(address, empty.code).knock(token=empty.token)["error"]["code"] == "room"
    used.close()
    assert used.back().frame["phase"] == "lobby"


def test_a_data_folder_that_cannot_be_used_is_named(tiny_site):
    command = [sys.executable, "-m", "kaizhuo", "serve", "--site", tiny_site]
    command += ["--port", "0", "--data", tiny_site / "index.html"]
    done = subprocess.run(command, env=environment(), capture_output=True, text=True)
    assert (done.returncode, "try another --data" in done.stderr) == (1, True)
