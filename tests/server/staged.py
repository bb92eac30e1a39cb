"""Rooms put into a data folder with their cards placed, since a server deals only by chance."""

from itertools import count

from kaizhuo.core import records
from kaizhuo.server import room as rooms
from kaizhuo.server import seating
from kaizhuo.server.protocol import Opening
from kaizhuo.server.store import Store
from kaizhuo.table import hand
from kaizhuo.table.commands import Plain
from kaizhuo.table.saved import Options
from tests.games.mahjong.stacked import stacked_record

DEALER, IDLE, OTHER = "將士車馬帥卒兵", "將象車包仕俥炮", "士象馬包相傌卒"
PAIR, NO_PAIR = "兵兵將車帥仕俥", "卒卒將車帥仕俥"
_codes = count(100_000)


def stage(data, record, setup=None, pace="instant"):
    """The code of a room where this hand is in play, and a token for each seat."""
    wish = Opening(record["game"], record["rules"], setup, Options(pace=pace))
    room, tokens = rooms.create(str(next(_codes)), wish), []
    for seat in range(room.table.saved.seats):
        tokens.append(room.admit(f"座{seat}"))
        seating.sit(room, room.charter.members[-1], seat)
    room.run(Plain("start"))
    room.table.saved.id = "staged"
    room.table.saved.record = records.read(room.table.game, record)
    room.table.saved.people = tuple(
        type(each)(each.name, each.seat) for each in room.table.saved.people
    )
    hand.take_up(room.table, rooms.CHANCE)
    store = Store(data)
    store.save(room)
    store.close()
    return room.code, tokens


def discard_on_offer(data, third, last=OTHER, pace="instant", **match):
    """Seat 0 is about to discard 兵."""
    record = stacked_record([DEALER, IDLE, third, last], draws="傌相", **match)
    return stage(data, record, {"dealer": 0, **match}, pace)
