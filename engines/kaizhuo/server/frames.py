"""Each person's frame as bytes, sent only when it has changed or something was seen to happen."""

from collections.abc import Mapping, Sequence
from dataclasses import MISSING, dataclass, fields
from typing import Any

from kaizhuo.core.codec import Json
from kaizhuo.core.text import Lang, Step
from kaizhuo.core.values import altered
from kaizhuo.server import seating, wire
from kaizhuo.server.line import Line
from kaizhuo.server.party import Party, Timing, party
from kaizhuo.server.protocol import Policy
from kaizhuo.server.room import Room
from kaizhuo.table import frames
from kaizhuo.table.frames import Asking, Frame
from kaizhuo.table.steward import Event

Lines = Mapping[int, Sequence[Line]]
"""By member, for those who are connected."""
_DEFAULTS: dict[str, Any] = {
    each.name: each.default
    for each in fields(Frame)
    if each.default is not MISSING and each.name != "seconds"
}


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


def _written_company(room: Room, lines: Lines, lang: Lang) -> bytes:
    """Only at a party does a move change it."""
    table, saved = room.table, room.table.saved
    if table.compere:
        return wire.dump(_company(room, lines), lang)
    signals = {member: _signal(own) for member, own in lines.items()}
    basis = altered(room.charter), signals, saved.id, saved.phase, saved.rules, saved.setup
    return table.remembered(
        f"company {lang}", basis, lambda: wire.dump(_company(room, lines), lang)
    )


def _signal(lines: Sequence[Line] | None) -> int:
    return lines[-1].signal if lines else 0


def publish(room: Room, lines: Lines, events: Sequence[Event], now: int) -> None:
    """What everyone shares is written once. `unseen` is left empty, for those who ask."""
    table, deadline = room.table, room.table.saved.deadline
    left = None if deadline is None else max(0, deadline - now) / 1000
    shared = {"type": "frame", **frames.common(table)}
    public_clock = shared.pop("seconds") is not None
    del shared["events"]
    unset = {name: usual for name, usual in _DEFAULTS.items() if name not in shared}
    until = table.saved.until if table.compere else None
    timing = {} if until is None else {"timing": Timing(max(0, until - now) / 1000, left)}
    heads: dict[Lang, bytes] = {}
    public: dict[Lang, wire.Parts] = {}
    bodies: dict[tuple[int | None, Lang], tuple[bytes, Asking | None]] = {}

    for member in room.charter.members:
        for line in lines.get(member.id, ()):
            lang = line.lang
            if lang not in heads:
                company = _written_company(room, lines, lang)
                heads[lang] = b'%b,"room":%b' % (wire.dump(shared, lang)[:-1], company)
            head = heads[lang]
            if (member.person, lang) not in bodies:
                own = unset | frames.personal(table, member.person)
                ask = own.pop("ask")
                if own["view"] is not None:
                    if lang not in public:
                        public[lang] = wire.Parts(table.view(None), lang)
                    own["view"] = public[lang].within(own["view"])
                bodies[member.person, lang] = wire.dump(own, lang)[1:-1], ask
            body, ask = bodies[member.person, lang]
            # A clock that merely runs down is no change.
            clock = deadline if ask or public_clock or timing else None
            mark = hash(head), hash(body), ask and ask.id, clock, until
            if events or mark != line.seen:
                line.seen = mark
                moving = {
                    "ask": ask and vars(ask) | {"seconds": left},
                    "seconds": left if public_clock else None,
                    "events": events,
                    **timing,
                }
                line.send(b"%b,%b,%b" % (head, body, wire.dump(moving)[1:]))
