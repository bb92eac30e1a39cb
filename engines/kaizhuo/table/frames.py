"""What one person, or an onlooker, is shown. Nothing in it tells who could claim an offer."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Generic

from kaizhuo.core.codec import Json
from kaizhuo.core.game import Action, Level, View
from kaizhuo.core.records import Record
from kaizhuo.core.text import Step, Text
from kaizhuo.core.values import altered
from kaizhuo.table import hand, phone
from kaizhuo.table.phone import Handover
from kaizhuo.table.saved import Career, Options, Phase
from kaizhuo.table.steward import Boats, Event, Unseen
from kaizhuo.table.table import Table

IDLE_LAPSES = 5
_WHO = attrgetter("name", "seat", "level", "auto")
_UNCONCERNED: dict[str, Any] = {
    "ask": None,
    "parts": (),
    "lapsed": None,
    "can_undo": False,
    "can_rush": False,
}


@dataclass(frozen=True)
class Sitter:
    person: int
    name: Text
    given_name: str
    level: Level | None
    auto: bool
    awaited: bool
    """Never during an offer."""


@dataclass(frozen=True)
class Seat:
    name: Text
    people: Sequence[Sitter]
    place: int
    balance: int | None
    """Where play began with points in hand."""


@dataclass(frozen=True)
class Asking:
    id: int
    seconds: float | None
    """Left on the clock."""
    boats: Boats


@dataclass(frozen=True)
class Part(Generic[Action]):
    """What someone in the same seat has answered, while the rest are awaited."""

    person: int
    boats: Boats
    action: Action


@dataclass(frozen=True)
class Lapsed(Generic[Action]):
    """What was played for this person when their time ran out."""

    action: Action
    missed_win: bool
    idle: bool
    """So many times in a row that they have probably walked away."""


@dataclass(frozen=True)
class Frame(Generic[View, Action]):
    phase: Phase
    person: int | None
    seat: int | None
    seats: Sequence[Seat]
    totals: Sequence[int]
    rules: dict[str, Json]
    options: Options
    shared: bool
    career: Sequence[Career]
    number: int
    """Of the hand in play or just settled, among those that count."""
    kept: int
    """How many hands are kept for review. While settled, the last is this one."""
    events: Sequence[Event]
    view: View | None = None
    ask: Asking | None = None
    parts: Sequence[Part[Action]] = ()
    lapsed: Lapsed[Action] | None = None
    unseen: Sequence[Unseen] = ()
    can_undo: bool = False
    can_rush: bool = False
    penalty: Step | None = None
    """What ending the match now would cost."""
    handover: Handover | None = None
    seconds: float | None = None
    """Left on a clock that everyone may see."""
    record: Record[Action, Any, Any] | None = None
    scores: Sequence[int] | None = None
    counted: bool = True
    upcoming: Sequence[Step] = ()
    """While settled: who deals or starts next, and on what terms."""
    ending: Step | None = None
    """Why the rules end the match. None in one that has ended means that it was cut short."""


@dataclass(frozen=True)
class _Standings:
    """The part of a frame that holds from one hand's end to the next."""

    seats: Sequence[Seat]
    """With nobody awaited."""
    totals: Sequence[int]
    hands: int


def _standings(table: Table) -> _Standings:
    saved = table.saved
    match = None if saved.phase == "lobby" else table.match()
    by_seat = match.by_seat() if match else []
    balances = match.balances()[0] if match else None
    names = table.names()
    sitters = [
        Sitter(key, names[key], each.name, each.level, each.auto, False)
        for key, each in enumerate(saved.people)
    ]
    seats = [
        Seat(
            name,
            [sitters[key] for key in table.at(at)],
            by_seat[at].place if match else 1,
            balances[at] if balances else None,
        )
        for at, name in enumerate(table.seat_names())
    ]
    totals = [each.total for each in by_seat] or [0] * saved.seats
    return _Standings(seats, totals, match.hands if match else 0)


def footing(table: Table) -> object:
    """In mid-hand on many phones, `common` changes only with this, `awaited` and the events."""
    saved = table.saved
    people, terms = [*map(_WHO, saved.people)], (saved.rules, saved.setup, saved.options)
    penalty = table.steward.penalty(table.view(None))
    return saved.id, people, saved.rows, saved.finished, terms, penalty


def awaited(table: Table) -> frozenset[int]:
    saved = table.saved
    if saved.phase == "settled":
        people = enumerate(saved.people)
        return frozenset(key for key, each in people if each.plays_by_hand and not each.ready)
    return frozenset(() if saved.offering else [x.person for x in saved.asks if x.answer is None])


def common(table: Table) -> dict[str, Any]:
    """The fields that are the same for everyone."""
    saved = table.saved
    basis = saved.phase == "lobby", [*map(_WHO, saved.people)], saved.rows
    now = table.remembered("standings", basis, lambda: _standings(table))
    counted = saved.phase != "settled" or table.steward.row(table.state) is not None
    fields: dict[str, Any] = {
        "phase": saved.phase,
        "seats": _seats(table, now),
        "totals": now.totals,
        "rules": vars(saved.rules),
        "options": saved.options,
        "shared": table.shared,
        "career": saved.career,
        "number": saved.earlier + now.hands + (saved.phase == "playing" or not counted),
        "kept": saved.finished,
        "events": table.events,
        "counted": counted,
        "handover": phone.handover(table),
        "penalty": None,
        "record": None,
        "scores": None,
        "upcoming": (),
        "ending": None,
        "seconds": _seconds_left(table) if saved.undecided or saved.phase == "settled" else None,
    }
    if saved.phase == "playing":
        penalty = table.steward.penalty(table.view(None))
        fields["penalty"] = penalty.warning if penalty and table.humans else None
    elif saved.phase != "lobby":
        fields["ending"] = None if saved.left else table.ending()
    if saved.phase == "settled":
        fields |= {"record": saved.record, "scores": table.game.scores(table.state)}
        ahead = table.steward.ahead(saved.rules, table.next_setup())
        fields["upcoming"] = [*table.match().situation().steps, *ahead]
    return fields


def personal(table: Table, key: int | None, private: bool = True) -> dict[str, Any]:
    """Without `private`, the person is asked in front of everyone, over an onlooker's view."""
    saved, person = table.saved, None if key is None else table.person(key)
    seat = person.seat if person else None
    view = table.view(seat if private else None) if saved.record else None
    fields: dict[str, Any] = _UNCONCERNED | {"person": key, "seat": seat, "view": view}
    if person and private and person.lapsed is not None:
        fields["lapsed"] = Lapsed(person.lapsed, person.missed, person.lapses >= IDLE_LAPSES)
    if key is None or seat is None or saved.phase != "playing":
        return fields
    for ask in saved.asks:
        if ask.answer is None:
            if ask.person == key and saved.people[key].plays_by_hand:
                fields["ask"] = Asking(saved.people[key].asked, _seconds_left(table), ask.boats)
        elif ask.boats and ask.seat == seat:
            fields["parts"] += (Part(ask.person, ask.boats, ask.answer),)
    fields["can_undo"] = saved.one_phone and table.undo_point(key) is not None
    fields["can_rush"] = hand.can_rush(table, view)
    return fields


def frame(table: Table, key: int | None, private: bool = True) -> Frame[Any, Any]:
    own = personal(table, key, private)
    unseen = table.steward.unseen(own["view"]) if own["view"] else ()
    return Frame(**common(table), **own, unseen=unseen)


def device_frame(table: Table) -> Frame[Any, Any]:
    """The one frame of a table that lives on one device."""
    return frame(table, *phone.looking(table))


def _seconds_left(table: Table) -> float | None:
    saved = table.saved
    return None if saved.deadline is None else max(0, saved.deadline - saved.now) / 1000


def _seats(table: Table, now: _Standings) -> list[Seat]:
    seats, keys = list(now.seats), awaited(table)
    for at in {table.saved.people[key].seat for key in keys}:
        assert at is not None
        sitters = [altered(each, awaited=each.person in keys) for each in seats[at].people]
        seats[at] = altered(seats[at], people=sitters)
    return seats
