"""Who sits where. In the lobby the table's people are made anew with each change."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kaizhuo.core.codec import Json, encode
from kaizhuo.core.errors import IllegalMove, Impossible, check_range
from kaizhuo.core.game import Level
from kaizhuo.server import messages as msg
from kaizhuo.server.room import CHANCE, Member, Room
from kaizhuo.table import messages as table_msg
from kaizhuo.table import opening
from kaizhuo.table.commands import Auto
from kaizhuo.table.saved import Person


@dataclass(frozen=True)
class _Place:
    """A member's, or else a bot's."""

    seat: int
    member: int | None = None
    level: Level | None = None


def _places(room: Room) -> list[_Place]:
    """A seat that was left is nobody's."""
    members = {each.person: each.id for each in room.charter.members}
    return [
        _Place(person.seat, members.get(key), person.level)
        for key, person in enumerate(room.table.saved.people)
        if person.seat is not None and (person.level or key in members)
    ]


def _arrange(room: Room, places: Sequence[_Place]) -> None:
    def person(place: _Place) -> Person:
        if place.member is None:
            return Person(seat=place.seat, level=place.level)
        member = room.member(place.member)
        return Person(member.name, place.seat, auto=member.absent)

    room.table = room.table.copy()
    room.table.saved.people = tuple(map(person, places))
    keys = {place.member: key for key, place in enumerate(places)}
    room.charter.members = tuple(
        replace(each, person=keys.get(each.id), ready=each.ready and each.id in keys)
        for each in room.charter.members
    )


def require_lobby(room: Room, seat: int | None = None) -> None:
    if room.table.saved.phase != "lobby":
        raise IllegalMove(table_msg.ALREADY_BEGUN(), room.table.game.turn_rule)
    if seat is not None:
        check_range(table_msg.SEAT, seat, 0, room.table.saved.seats - 1)


def capacity(room: Room) -> int:
    return room.table.steward.room(room.table.saved.rules)


def _in(places: Sequence[_Place], seat: int) -> list[int]:
    return [at for at, place in enumerate(places) if place.seat == seat]


def sit(room: Room, member: Member, seat: int | None, swap: bool = False) -> None:
    require_lobby(room, seat)
    room.change(member.id, waits=False)
    old = None if member.person is None else room.table.person(member.person).seat
    if seat == old:
        return
    places = [each for each in _places(room) if each.member != member.id]
    if seat is not None and len(there := _in(places, seat)) >= capacity(room):
        if not swap:
            raise Impossible(table_msg.SEAT_TAKEN())
        displaced = places.pop(there[-1])
        places += [] if old is None else [replace(displaced, seat=old)]
    _arrange(room, places if seat is None else [*places, _Place(seat, member.id)])


def sit_anywhere(room: Room, member: Member) -> None:
    table = room.table
    seat = min(range(table.saved.seats), key=lambda seat: len(table.at(seat)))
    if table.saved.phase == "lobby" and len(table.at(seat)) < capacity(room):
        sit(room, member, seat)
    elif table.compere:
        room.change(member.id, waits=True)


def set_bot(room: Room, seat: int, level: Level | None) -> None:
    """In a full seat, the new bot takes the place of the last one."""
    require_lobby(room, seat)
    places = _places(room)
    there = _in(places, seat)
    if level is None or len(there) >= capacity(room):
        if not (bots := [at for at in there if places[at].level]):
            raise Impossible(msg.NO_BOT() if level is None else table_msg.SEAT_TAKEN())
        del places[bots[-1]]
    _arrange(room, places if level is None else [*places, _Place(seat, level=level)])


def rename(room: Room, member: Member, name: str) -> None:
    room.change(member.id, name=name)
    if member.person is not None:
        room.table = room.table.copy()
        room.table.change(member.person, name=name)


def lay_table(room: Room, rules: Json, setup: dict[str, Json]) -> None:
    """A new table, at which everyone who still fits keeps their seat."""
    places, old = _places(room), room.table
    room.table = opening.create(old.steward, rules, setup, old.saved.options, False, CHANCE)
    room.charter.setup = setup
    room.charter.members = tuple(replace(each, ready=False) for each in room.charter.members)
    fitting: list[_Place] = []
    for place in places:
        if place.seat < room.table.saved.seats and len(_in(fitting, place.seat)) < capacity(room):
            fitting.append(place)
        elif old.compere and place.member is not None:
            room.change(place.member, waits=True)
    _arrange(room, fitting)


def play_again(room: Room) -> None:
    saved = room.table.saved
    if saved.phase != "ended":
        raise IllegalMove(msg.NOT_ENDED(), room.table.game.turn_rule)
    room.closed, room.charter.previous = room.table, saved.id
    lay_table(room, encode(saved.rules), room.charter.setup)


def give(room: Room, member: Member, key: int) -> None:
    """Whoever had the place is no longer a member, so their token opens nothing."""
    person, phase = room.table.person(key), room.table.saved.phase
    if person.seat is None:
        raise Impossible(table_msg.NOBODY())
    if member.person is not None:
        raise Impossible(msg.HAS_A_SEAT(name=member.name))
    if person.level and phase == "playing":
        raise Impossible(msg.AFTER_THE_HAND())
    if former := room.playing_as(key):
        room.drop(former.id)
    room.change(member.id, person=key, waits=False)
    room.table = room.table.copy()
    room.table.change(key, name=member.name, level=None)
    room.run(Auto("auto", key, member.absent))
