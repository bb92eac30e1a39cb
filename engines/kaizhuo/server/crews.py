"""The teams of a party. They change in the lobby and between hands, never during one."""

from kaizhuo.core.codec import encode
from kaizhuo.core.errors import IllegalMove, Impossible, check_range
from kaizhuo.match.names import MAX_PEOPLE
from kaizhuo.server import messages as msg
from kaizhuo.server import seating
from kaizhuo.server.room import CHANCE, Member, Room
from kaizhuo.table import messages as table_msg
from kaizhuo.table.saved import Person


def regroup(room: Room) -> None:
    """After each change: those who left make way, and those who wait are seated."""
    phase = room.table.saved.phase
    if not room.table.compere or phase not in ("lobby", "settled"):
        return
    for key in room.table.humans:
        seat = room.table.person(key).seat
        if seat is not None and not room.playing_as(key) and len(room.table.at(seat)) > 1:
            _put(room, key, None)
    for member in room.charter.members:
        if member.waits and member.person is None and not member.absent:
            _find_place(room, member)


def deal(room: Room) -> None:
    """Everyone who wants to play goes into equal teams by lot. Bots go."""
    seating.require_lobby(room)
    players = [each for each in room.charter.members if each.person is not None or each.waits]
    rules = room.table.need_compere().rules_for(room.table.saved.rules, len(players))
    room.table = room.table.copy()
    room.table.saved.people = ()
    seating.lay_table(room, encode(rules), room.charter.setup)
    for member in CHANCE.sample(players, len(players)):
        room.change(member.id, waits=True, wish=None)
        _find_place(room, room.member(member.id))


def move(room: Room, member: Member, seat: int | None, swap: bool) -> None:
    """In mid-match. An onlooker is seated for the next hand, there if there is room."""
    table = room.table
    if seat is not None:
        check_range(table_msg.SEAT, seat, 0, table.saved.seats - 1)
    if member.person is None:
        room.change(member.id, waits=seat is not None, wish=seat)
        return
    if table.saved.phase != "settled":
        raise IllegalMove(msg.BETWEEN_HANDS(), table.game.turn_rule)
    old = table.person(member.person).seat
    if seat == old or old is None:
        return
    if seat is not None and len(there := table.at(seat)) >= seating.capacity(room):
        if not swap:
            raise Impossible(table_msg.SEAT_TAKEN())
        _put(room, there[-1], old)
    elif len(table.at(old)) == 1:
        raise Impossible(msg.LAST_OF_TEAM())
    _put(room, member.person, seat)
    if seat is None:
        room.change(member.id, person=None, waits=False)


def _put(room: Room, key: int, seat: int | None) -> None:
    room.table = room.table.copy()
    room.table.change(key, seat=seat)


def _find_place(room: Room, member: Member) -> None:
    """A vacancy or a bot's place in the shortest team. Failing that, every team grows."""
    table = room.table

    def humans(seat: int) -> int:
        return sum(not table.person(key).level for key in table.at(seat))

    most = seating.capacity(room)
    seats = range(table.saved.seats)
    seat = min(seats, key=lambda at: (humans(at) >= most, at != member.wish, humans(at)))
    widened = table.need_compere().widened(table.saved.rules)
    if (humans(seat) >= most and not widened) or len(table.saved.people) >= MAX_PEOPLE:
        return
    if humans(seat) >= most:
        room.table = table.copy()
        room.table.saved.rules = widened
    elif len(table.at(seat)) >= most:
        _put(room, max(key for key in table.at(seat) if table.person(key).level), None)
    room.change(member.id, waits=False, wish=None)
    if table.saved.phase == "lobby":
        seating.sit(room, room.member(member.id), seat)
    else:
        _bring_in(room, member, seat)


def _bring_in(room: Room, member: Member, seat: int) -> None:
    """Someone who sat a hand out is the same person again, with the same deeds."""
    table = room.table = room.table.copy()
    people = table.saved.people
    benched = (at for at, each in enumerate(people) if each.seat is None)
    key = next((at for at in benched if people[at].name == member.name), len(people))
    if key == len(people):
        table.saved.people = (*people, Person(member.name))
    table.change(key, seat=seat, auto=member.absent, ready=False)
    room.change(member.id, person=key)
