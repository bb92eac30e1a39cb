"""A room as a value: a table, and the people with tokens around it. It does no I/O."""

import secrets
from dataclasses import dataclass, field, replace
from hashlib import sha256
from random import SystemRandom
from typing import Any

from kaizhuo.core.codec import Json, call_with
from kaizhuo.core.errors import BadRequest, OverLimit
from kaizhuo.core.messages import UNKNOWN_VERSION
from kaizhuo.core.values import altered
from kaizhuo.match.names import check_words
from kaizhuo.registry import Parts
from kaizhuo.server import messages as msg
from kaizhuo.server.limits import MAX_NAME
from kaizhuo.server.protocol import Opening, Policy
from kaizhuo.server.wire import Scribe
from kaizhuo.table import flow, history, opening
from kaizhuo.table.commands import ByPerson, Command
from kaizhuo.table.history import Kept
from kaizhuo.table.saved import Options
from kaizhuo.table.steward import Event
from kaizhuo.table.table import Table

FORMAT = 1
CHANCE = SystemRandom()


@dataclass(frozen=True)
class Member:
    id: int
    key: str
    """The hash of their token."""
    name: str = ""
    """Empty for an owner who has yet to join."""
    person: int | None = None
    """Who they are at the table. An onlooker is nobody there, and a bot is no member."""
    ready: bool = False
    absent: bool = False
    """Gone so long that a bot stands in."""
    owes: bool = False
    """Pays what leaving costs unless back before this hand ends."""
    waits: bool = False
    """At a party, for a place in the next hand: in the seat of their `wish`, if it has room."""
    wish: int | None = None
    phoneless: bool = False
    """The owner acts for them, and they are never absent."""
    screen: bool = False


@dataclass
class Charter:
    """All that is stored of a room, but for its table."""

    format: int
    setup: dict[str, Json]
    """As it was given, so that each match draws its own lots."""
    policy: Policy
    members: tuple[Member, ...] = ()
    """In order of arrival."""
    arrivals: int = 0
    owner: int = 0
    previous: str | None = None
    """The id of the match before this one."""
    paused: bool = False
    team_names: dict[str, str] = field(default_factory=dict)
    """By seat."""


FOUNDER = 0


@dataclass
class Room:
    """A change is made to a `draft`, which takes the room's place once it is stored."""

    code: str
    charter: Charter
    table: Table
    now: int = 0
    events: list[Event] = field(default_factory=list)
    finished: list[tuple[int, Kept[Any]]] = field(default_factory=list)
    """The hands that this change has finished, by number."""
    closed: Table | None = None
    """The match that this change has put away."""
    scribe: Scribe = field(default_factory=Scribe)
    """Of the record. Drafts share it."""

    def draft(self, now: int) -> "Room":
        return Room(self.code, altered(self.charter), self.table, now, scribe=self.scribe)

    def run(self, command: Command[Any]) -> None:
        table = self.table = flow.run(self.table, command, self.now, CHANCE)
        self.events += table.events
        if kept := history.kept(table):
            self.finished.append((table.saved.finished, kept))
            self._collect_debts()

    def _collect_debts(self) -> None:
        for member in self.charter.members:
            if member.owes and member.person is not None:
                self.change(member.id, owes=False)
                if self.charter.policy.penalty and self.table.saved.phase == "settled":
                    self.run(ByPerson("fine", member.person))

    def find(self, member_id: int) -> Member | None:
        return next((each for each in self.charter.members if each.id == member_id), None)

    def member(self, member_id: int) -> Member:
        if (found := self.find(member_id)) is None:
            raise BadRequest(msg.NO_MEMBER())
        return found

    def bearer(self, token: str) -> Member | None:
        key = _key(token)
        return next((each for each in self.charter.members if each.key == key), None)

    def playing_as(self, person: int) -> Member | None:
        return next((each for each in self.charter.members if each.person == person), None)

    def change(self, member_id: int, **changes: Any) -> None:
        self.charter.members = tuple(
            replace(each, **changes) if each.id == member_id else each
            for each in self.charter.members
        )

    def admit(self, name: str = "") -> str:
        """Adds an onlooker as the last member, and returns their token."""
        token, charter = secrets.token_urlsafe(18), self.charter
        charter.members = (*charter.members, Member(charter.arrivals, _key(token), name))
        charter.arrivals += 1
        return token

    def drop(self, member_id: int) -> None:
        self.charter.members = tuple(each for each in self.charter.members if each.id != member_id)

    def stored(self) -> dict[str, object]:
        """For `wire.dump`."""
        table = vars(self.table.saved)
        if record := self.table.saved.record:
            table = table | {"record": self.scribe.take_down(record)}
        return {"charter": self.charter, "table": table}


def _key(token: str) -> str:
    return sha256(token.encode()).hexdigest()[:32]


def tidy_name(given: str, most: int = MAX_NAME) -> str:
    name = " ".join(given.split())
    if len(name) > most:
        raise OverLimit(msg.NAME_TOO_LONG(most=most, count=len(name)))
    check_words(msg.NAME, name)
    return name


def create(code: str, wish: Opening) -> Room:
    steward, setup = Parts(wish.game).steward, wish.setup or {}
    options = wish.options or Options()
    table = opening.create(steward, wish.rules or {}, setup, options, False, CHANCE)
    return Room(code, Charter(FORMAT, setup, wish.policy), table)


def read(code: str, stored: dict[str, Json]) -> Room:
    """Nobody owes anything for the time in which a room was not running."""
    if (found := stored["charter"]["format"]) > FORMAT:
        raise BadRequest(UNKNOWN_VERSION(field="format", found=found, known=FORMAT))
    charter = call_with(Charter, stored["charter"], "room")
    charter.members = tuple(replace(each, owes=False) for each in charter.members)
    table = opening.read(Parts(stored["table"]["game"]).steward, stored["table"], CHANCE)
    return Room(code, charter, table, table.saved.now)
