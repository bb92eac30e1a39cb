"""A room whose game has a compere: what its host may do, and what its frames add."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from kaizhuo.core.errors import IllegalMove, Impossible, OverLimit, check_range
from kaizhuo.core.text import Text, verbatim
from kaizhuo.server import crews
from kaizhuo.server import messages as msg
from kaizhuo.server.errors import OwnerOnly
from kaizhuo.server.limits import MAX_TEAM_NAME, Limits
from kaizhuo.server.presence import Online
from kaizhuo.server.protocol import ActFor, Add, Cue, NameTeam, PartyOrder, Pause, Skip
from kaizhuo.server.room import Member, Room, tidy_name
from kaizhuo.table import commands
from kaizhuo.table import messages as table_msg
from kaizhuo.table.compere import Cast
from kaizhuo.table.steward import Boats


@dataclass(frozen=True)
class Awaited:
    person: int
    seat: int
    ask: int
    boats: Boats


@dataclass(frozen=True)
class Party:
    teams: Sequence[Text]
    """Their names."""
    paused: bool
    screen: bool
    """Whether a big screen is connected."""
    awaited: Sequence[Awaited]
    show: Any
    """The game's own."""


@dataclass(frozen=True)
class Timing:
    """In seconds from when the frame was made."""

    lull: float
    """Until the show has finished with the last move."""
    deadline: float | None


def party(room: Room, online: Online) -> Party | None:
    table, saved = room.table, room.table.saved
    if not table.compere:
        return None
    own = room.charter.team_names
    teams = [
        verbatim(own[str(seat)]) if own.get(str(seat)) else name
        for seat, name in enumerate(table.seat_names())
    ]
    # People may have moved since a settled hand was played.
    lineup = saved.rows[-1]["lineup"] if saved.phase == "settled" else table.lineup
    cast = Cast(teams, lineup, table.names(), table.deeds())
    return Party(
        teams,
        room.charter.paused,
        any(each.screen and each.id in online for each in room.charter.members),
        [
            Awaited(ask.person, ask.seat, saved.people[ask.person].asked, ask.boats)
            for ask in table.people_asked()
        ],
        table.compere.show(table.view(None) if saved.record else None, cast),
    )


def obey(room: Room, member: Member, order: PartyOrder, online: Online) -> None:
    room.table.need_compere()
    seat = None if member.person is None else room.table.person(member.person).seat
    if member.id != room.charter.owner and not (isinstance(order, NameTeam) and order.seat == seat):
        raise OwnerOnly(msg.OWNER_ONLY())
    match order:
        case NameTeam():
            _name_team(room, order.seat, order.name)
        case Add():
            _add(room, tidy_name(order.name))
        case Cue(type="deal"):
            crews.deal(room)
        case Cue(type="teach"):
            room.run(commands.Plain("start"))
            room.run(commands.Plain("teach"))
        case Cue(type="hurry"):
            room.run(commands.Plain("hurry"))
        case Pause():
            room.run(commands.Plain("tick"))  # stores the time at which the clock stops
            room.charter.paused = order.on and room.table.saved.record is not None
        case Skip():
            _skip(room, order)
        case ActFor():
            _act_for(room, order, online)


def _name_team(room: Room, seat: int, given: str) -> None:
    check_range(table_msg.SEAT, seat, 0, room.table.saved.seats - 1)
    name = tidy_name(given, MAX_TEAM_NAME) if given.strip() else ""
    others = {at: own for at, own in room.charter.team_names.items() if at != str(seat)}
    if name and name in others.values():
        raise Impossible(msg.TEAM_NAME_TAKEN(name=name))
    room.charter.team_names = others | {str(seat): name}


def _add(room: Room, name: str) -> None:
    if len(room.charter.members) >= Limits.people:
        raise OverLimit(msg.ROOM_FULL(most=Limits.people))
    room.admit(name)
    room.change(room.charter.members[-1].id, phoneless=True, waits=True)


def _skip(room: Room, order: Skip) -> None:
    """Only the asks named, so that a second tap does not cost the next person their turn."""
    for person, ask in order.asks:
        if room.table.ask_of(person) and room.table.person(person).asked == ask:
            room.run(commands.ByPerson("skip", person))


def _act_for(room: Room, order: ActFor, online: Online) -> None:
    member = room.playing_as(order.person)
    if member and member.id in online:
        raise Impossible(msg.STILL_HERE())
    if not room.table.person(order.person).plays_by_hand:
        raise IllegalMove(table_msg.TOO_LATE(), room.table.game.turn_rule)
    room.run(commands.Act("act", order.person, order.ask, order.action))
