"""Coming and going: who stands in for someone absent, and who has the room meanwhile."""

from collections.abc import Collection

from kaizhuo.core.errors import OverLimit
from kaizhuo.server import messages as msg
from kaizhuo.server import seating
from kaizhuo.server.errors import Locked
from kaizhuo.server.protocol import Join
from kaizhuo.server.room import FOUNDER, Member, Room, tidy_name
from kaizhuo.table.commands import Auto, ByPerson, Next
from kaizhuo.table.steward import Event

Online = Collection[int]
"""The members who are connected."""


def arrive(room: Room, join: Join, online: Online, most: int) -> str:
    """Someone with no token becomes the last member. Returns their token."""
    name = "" if join.screen else tidy_name(join.name)
    if room.charter.policy.locked and not _is_owners_screen(room, join):
        raise Locked(msg.LOCKED())
    if len(room.charter.members) >= most:
        idle = (each for each in room.charter.members if each.person is None and each.id != FOUNDER)
        if (gone := next((each for each in idle if each.id not in online), None)) is None:
            raise OverLimit(msg.ROOM_FULL(most=most))
        room.drop(gone.id)
    token = room.admit(name)
    member = room.charter.members[-1]
    if join.screen:
        room.change(member.id, screen=True)
    elif join.sit:
        seating.sit_anywhere(room, member)
    find_owner(room, {*online, member.id})
    return token


def _is_owners_screen(room: Room, join: Join) -> bool:
    bearer = room.bearer(join.voucher) if join.screen and join.voucher else None
    return bearer is not None and bearer.id == room.charter.owner


def first_join(room: Room, member: Member, join: Join) -> None:
    """The founder had a token before they had a name."""
    seating.rename(room, member, tidy_name(join.name))
    if join.sit:
        seating.sit_anywhere(room, room.member(member.id))


def come_back(room: Room, member: Member) -> None:
    room.change(member.id, absent=False, owes=False)
    if member.person is not None:
        room.run(Auto("auto", member.person, False))


def cover(room: Room, member: Member, excused: bool) -> None:
    owes = not excused and member.person is not None and room.table.saved.phase == "playing"
    room.change(member.id, absent=True, owes=owes)
    if member.person is not None:
        _hand_to_bot(room, member.person)


def _hand_to_bot(room: Room, person: int) -> None:
    room.run(Auto("auto", person, True))
    saved = room.table.saved
    if saved.phase == "settled" and any(each.ready for each in saved.people):
        room.run(Next("next"))  # the others may have been waiting only for them


def depart(room: Room, member: Member, by_choice: bool) -> None:
    phase = room.table.saved.phase
    if phase == "lobby":
        seating.sit(room, member, None)
    room.drop(member.id)
    if member.person is None or phase not in ("playing", "settled"):
        return
    room.events.append(Event("none", room.table.person(member.person).seat, "left"))
    if by_choice:
        room.run(ByPerson("walk_out", member.person))
    _hand_to_bot(room, member.person)


def find_owner(room: Room, online: Online) -> None:
    """The room passes on when its owner is gone, and back when its founder returns."""
    here = [each for each in room.charter.members if each.id in online and not each.screen]
    owner = room.find(room.charter.owner)
    if here and (owner is None or owner.absent or here[0].id == FOUNDER):
        heir = min(here, key=lambda each: (each.id != FOUNDER, each.person is None))
        room.charter.owner = heir.id
