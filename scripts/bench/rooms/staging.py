"""Rooms put into a data folder with their cards placed, since a server deals only by chance."""

from contextlib import closing
from itertools import count
from pathlib import Path

from kaizhuo.core import records
from kaizhuo.core.codec import Json
from kaizhuo.server import room as rooms
from kaizhuo.server import seating
from kaizhuo.server.protocol import Opening
from kaizhuo.server.store import Store
from kaizhuo.table import hand
from kaizhuo.table.commands import Plain
from kaizhuo.table.saved import Options, Pace, Person

_codes = count(100_000)


def stage(
    data: Path, record: Json, setup: Json = None, pace: Pace = "instant"
) -> tuple[str, list[str]]:
    """The code of a room where this hand is in play, and a token for each seat."""
    wish = Opening(record["game"], record["rules"], setup, Options(pace=pace))
    room, tokens = rooms.create(str(next(_codes)), wish), []
    for seat in range(room.table.saved.seats):
        tokens.append(room.admit(f"座{seat}"))
        seating.sit(room, room.charter.members[-1], seat)
    room.run(Plain("start"))
    saved = room.table.saved
    saved.id, saved.record = "staged", records.read(room.table.game, record)
    saved.people = tuple(Person(each.name, each.seat) for each in saved.people)
    hand.take_up(room.table, rooms.CHANCE)
    with closing(Store(data)) as store:
        store.save(room)
    return room.code, tokens
