"""Each person's frame as bytes, sent only when it has changed or something was seen to happen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from kaizhuo.core.codec import Json
from kaizhuo.core.text import Lang, Step
from kaizhuo.server import seating, wire
from kaizhuo.server.line import Line
from kaizhuo.server.protocol import Policy
from kaizhuo.server.room import Room
from kaizhuo.table import frames
from kaizhuo.table.frames import Asking
from kaizhuo.table.steward import Event

Lines = Mapping[int, Sequence[Line]]
"""By member, for those who are connected."""


@dataclass(frozen=True)
class Guest:
    member: int
    name: str
    person: int | None
    ready: bool
    signal: int
    """1 to 3, or 0 when not connected."""


@dataclass(frozen=True)
class Company:
    """A frame's `room`: the same for everyone."""

    owner: int
    members: Sequence[Guest]
    policy: Policy
    setup: dict[str, Json]
    capacity: int
    """The most people in a seat."""
    fines: bool
    """Whether leaving a hand of this game can cost anything."""
    match: str
    previous: str | None
    notes: Sequence[Step]
    """In the lobby, what the players should know before they begin."""


class _Picture(NamedTuple):
    """A frame, with what changes by the clock alone kept apart."""

    still: bytes
    ask: Asking | None
    public_clock: bool
    mark: object


def _company(room: Room, lines: Lines) -> Company:
    charter, saved = room.charter, room.table.saved
    guests = [
        Guest(each.id, each.name, each.person, each.ready, _signal(lines.get(each.id)))
        for each in charter.members
        if each.name
    ]
    notes = room.table.steward.notes(saved.rules, saved.setup) if saved.phase == "lobby" else ()
    return Company(
        charter.owner,
        guests,
        charter.policy,
        vars(saved.setup),
        seating.capacity(room),
        room.table.steward.has_penalty,
        saved.id,
        charter.previous,
        notes,
    )


def _signal(lines: Sequence[Line] | None) -> int:
    return lines[-1].signal if lines else 0


def publish(room: Room, lines: Lines, events: Sequence[Event], now: int) -> None:
    table, company = room.table, _company(room, lines)
    deadline = table.saved.deadline
    left = None if deadline is None else max(0, deadline - now) / 1000
    pictures: dict[tuple[int | None, Lang], _Picture] = {}

    def picture(person: int | None, lang: Lang) -> _Picture:
        fields: dict[str, Any] = vars(frames.frame(table, person)) | {"room": company}
        ask, public_clock = fields.pop("ask"), fields.pop("seconds") is not None
        del fields["events"]
        still = wire.dump(fields, lang)
        mark = hash(still), ask and ask.id, deadline if ask or public_clock else None
        return _Picture(still, ask, public_clock, mark)

    for member in room.charter.members:
        for line in lines.get(member.id, ()):
            whose = member.person, line.lang
            still, ask, public_clock, mark = pictures[whose] = pictures.get(whose) or picture(
                *whose
            )
            if events or mark != line.seen:
                line.seen = mark
                moving = {
                    "type": "frame",
                    "ask": ask and vars(ask) | {"seconds": left},
                    "seconds": left if public_clock else None,
                    "events": events,
                }
                line.send(b"%b,%b" % (wire.dump(moving)[:-1], still[1:]))
