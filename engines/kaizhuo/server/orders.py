"""What each order does to a room, and who may give it."""

from kaizhuo.core.errors import IllegalMove, Impossible
from kaizhuo.server import crews, party, presence, seating
from kaizhuo.server import messages as msg
from kaizhuo.server.errors import OwnerOnly
from kaizhuo.server.presence import Online
from kaizhuo.server.protocol import (
    Act,
    Adjust,
    Auto,
    Bot,
    ByOwner,
    Give,
    Order,
    PartyOrder,
    Plain,
    Ready,
    Rename,
    Sit,
    Terms,
)
from kaizhuo.server.room import Member, Room, tidy_name
from kaizhuo.table import commands


def obey(room: Room, member: Member, order: Order, online: Online) -> None:
    if member.screen:
        raise Impossible(msg.ONLY_A_SCREEN())
    match order:
        case _ if isinstance(order, PartyOrder):
            party.obey(room, member, order, online)
        case Act():
            room.run(commands.Act("act", _by_hand(room, member), order.ask, order.action))
        case Plain(type="next"):
            room.run(commands.Next("next", _onward(room, member)))
        case Plain(type="rush"):
            room.run(commands.ByPerson("rush", _person(room, member)))
        case Auto():
            room.run(commands.Auto("auto", _person(room, member), order.on))
        case Sit(member=None):
            _sit(room, member, order.seat, swap=False)
        case Ready():
            seating.require_lobby(room)
            room.change(member.id, ready=order.on)
        case Rename():
            seating.rename(room, member, tidy_name(order.name))
        case Plain(type="leave"):
            presence.depart(room, member, by_choice=True)
            presence.find_owner(room, online)
        case _ if member.id == room.charter.owner:
            _obey_owner(room, member, order, online)
        case _:
            raise OwnerOnly(msg.OWNER_ONLY())


def _obey_owner(room: Room, owner: Member, order: Order, online: Online) -> None:
    match order:
        case Sit(member=int(moved)):
            _sit(room, room.member(moved), order.seat, swap=True)
        case Bot():
            seating.set_bot(room, order.seat, order.level)
        case Terms():
            seating.require_lobby(room)
            seating.lay_table(room, order.rules, order.setup)
        case Adjust():
            room.charter.policy = order.policy or room.charter.policy
            if order.options:
                room.run(commands.Adjust("adjust", order.options))
        case Plain(type="start"):
            room.charter.paused = False
            _start(room)
        case Plain(type="end"):
            room.charter.paused = False
            room.run(commands.End("end", owner.person))
        case Plain(type="again"):
            seating.play_again(room)
        case ByOwner(type="remove"):
            if order.member == owner.id:
                raise Impossible(msg.NOT_YOURSELF())
            presence.depart(room, room.member(order.member), by_choice=False)
        case ByOwner(type="cover"):
            _require_gone(room.member(order.member), online)
            presence.cover(room, room.member(order.member), excused=True)
        case Give():
            _require_gone(room.playing_as(order.person), online)
            seating.give(room, room.member(order.member), order.person)


def _sit(room: Room, member: Member, seat: int | None, swap: bool) -> None:
    mid_party = room.table.compere and room.table.saved.phase != "lobby"
    (crews.move if mid_party else seating.sit)(room, member, seat, swap)


def _start(room: Room) -> None:
    """The first hand, or the next, without waiting for anyone to be ready."""
    if room.table.saved.phase != "settled":
        room.run(commands.Plain("start"))
    for person in [*room.table.humans, None]:
        if room.table.saved.phase == "settled":
            room.run(commands.Next("next", person))


def _person(room: Room, member: Member) -> int:
    if member.person is None:
        raise IllegalMove(msg.NOT_SEATED(), room.table.game.turn_rule)
    return member.person


def _by_hand(room: Room, member: Member) -> int:
    """Under 托管 the ask is the bot's, and its id is no secret."""
    person = _person(room, member)
    if not room.table.person(person).plays_by_hand:
        raise IllegalMove(msg.ON_AUTO(), room.table.game.turn_rule)
    return person


def _onward(room: Room, member: Member) -> int | None:
    """An owner who only watches may move on a table of bots."""
    return member.person if member.id == room.charter.owner else _person(room, member)


def _require_gone(member: Member | None, online: Online) -> None:
    if member and member.id in online:
        raise Impossible(msg.STILL_HERE())
