"""Each person's frame as bytes, sent only when it has changed or something was seen to happen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kaizhuo.core.codec import Json
from kaizhuo.core.text import Lang, Step
from kaizhuo.server import seating, wire
from kaizhuo.server.line import Line
from kaizhuo.server.party import Party, Timing, party
from kaizhuo.server.protocol import Policy
from kaizhuo.server.room import Room
from kaizhuo.table import frames
from kaizhuo.table.frames import Asking
from kaizhuo.table.steward import Event
from kaizhuo.table.table import Table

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
    waits: bool
    phoneless: bool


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
    party: Party | None


def _company(room: Room, lines: Lines) -> Company:
    charter, saved = room.charter, room.table.saved
    guests = [
        Guest(
            each.id,
            each.name,
            each.person,
            each.ready,
            _signal(lines.get(each.id)),
            each.waits,
            each.phoneless,
        )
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
        party(room, lines),
    )


def _signal(lines: Sequence[Line] | None) -> int:
    return lines[-1].signal if lines else 0


class Press:
    """One room's frames in one script. What its people share is written once for all of them."""

    def __init__(self, lang: Lang) -> None:
        self._lang, self._views = lang, wire.Scribe(lang)
        self._basis: object = None
        self._company = b""
        self._heads: dict[frozenset[int], bytes] = {}
        """By who is awaited, which is all that a move changes in them, except at a party."""

    def head(self, room: Room, lines: Lines) -> bytes:
        """The fields that are the same for everyone, and do not run with the clock."""
        table = room.table
        if table.saved.record:
            self._views.take_down(table.view(None))
        basis = None
        if table.saved.phase == "playing" and not table.compere:
            signals = [(member, own[-1].signal) for member, own in lines.items()]
            basis = *vars(room.charter).values(), signals, frames.footing(table)
        if basis is None or basis != self._basis:
            self._basis, self._heads = basis, {}
            self._company = wire.dump(_company(room, lines), self._lang)
        if (awaited := frames.awaited(table)) not in self._heads:
            self._heads[awaited] = self._written_head(table)
        return self._heads[awaited]

    def _written_head(self, table: Table) -> bytes:
        """`unseen` is left empty, for those who ask."""
        shared = {"type": "frame", **frames.common(table), "unseen": ()}
        del shared["seconds"], shared["events"]
        return b'%b,"room":%b' % (wire.dump(shared, self._lang)[:-1], self._company)

    def body(self, table: Table, person: int | None) -> tuple[bytes, Asking | None]:
        """After `head`."""
        own = frames.personal(table, person)
        ask = own.pop("ask")
        if own["view"]:
            own["view"] = self._views.variant(own["view"])
        return wire.dump(own, self._lang)[1:-1], ask


def publish(
    room: Room, lines: Lines, presses: dict[Lang, Press], events: Sequence[Event], now: int
) -> None:
    table, deadline = room.table, room.table.saved.deadline
    left = None if deadline is None else max(0, deadline - now) / 1000
    public_clock = table.saved.phase == "settled"
    moving: dict[str, object] = {"seconds": left if public_clock else None, "events": events}
    until = table.saved.until if table.compere else None
    if until is not None:
        moving["timing"] = Timing(max(0, until - now) / 1000, left)
    tail = wire.dump(moving)[1:]
    heads: dict[Lang, bytes] = {}
    bodies: dict[tuple[int | None, Lang], tuple[bytes, Asking | None]] = {}
    due: list[tuple[Line, bytes]] = []

    for member in room.charter.members:
        for line in lines.get(member.id, ()):
            lang, reader = line.lang, (member.person, line.lang)
            if lang not in heads:
                if lang not in presses:
                    presses[lang] = Press(lang)
                heads[lang] = presses[lang].head(room, lines)
            if reader not in bodies:
                bodies[reader] = presses[lang].body(table, member.person)
            head, (body, ask) = heads[lang], bodies[reader]
            # A clock that merely runs down is no change.
            clock = deadline if ask or public_clock or until is not None else None
            mark = body, head, ask and ask.id, clock, until
            if events or mark != line.seen:
                line.seen = mark
                asking = wire.dump(vars(ask) | {"seconds": left}) if ask else b"null"
                due.append((line, b"".join((head, b",", body, b',"ask":', asking, b",", tail))))
    # Only now, so that no gap between two frames shows how long a seat's took to work out.
    for line, frame in due:
        line.send(frame)
