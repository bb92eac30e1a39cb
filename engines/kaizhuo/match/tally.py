"""Working through a match's rows, from the first to the last."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from kaizhuo.core.codec import Json, decode
from kaizhuo.core.errors import BadRequest, Impossible, Refusal
from kaizhuo.core.text import Text
from kaizhuo.match import messages as msg
from kaizhuo.match.keeper import AnyKeeper, Played
from kaizhuo.match.rows import AdjustRow, ForfeitRow, HandRow, Lineup, ResetRow, Row, check_length

Names = Sequence[str | Text]
"""By person; empty for one who is gone."""
K = TypeVar("K")
V = TypeVar("V")


class Position(NamedTuple):
    """Where a match stands between two rows."""

    carry: Any
    lineup: Lineup | None = None


class Entry(NamedTuple):
    """A row worked out, without its wording."""

    row: Row
    before: Position
    after: Position
    seats: Sequence[int | None]
    people: dict[int, int]
    flagged: bool


class _Recent(Generic[K, V]):
    """Remembers what the last pass used and nothing older, so it stays the size of one match."""

    def __init__(self) -> None:
        self.now: dict[K, V] = {}
        self.old: dict[K, V] = {}

    def get(self, key: K) -> V | None:
        found = self.now.get(key) or self.old.get(key)
        if found is not None:
            self.now[key] = found
        return found

    def end_pass(self) -> None:
        self.old, self.now = self.now, {}


@dataclass(frozen=True)
class _Read:
    row: Row
    content: Any
    """The game's own type for a hand or a reset."""
    people: frozenset[int]


class Tally:
    """An edit changes few rows, so those that it leaves alone are not read or scored again."""

    def __init__(self, keeper: AnyKeeper) -> None:
        self.keeper = keeper
        self.start = Position(keeper.carry_type())
        self._read: _Recent[str, _Read] = _Recent()
        self._entries: _Recent[tuple[str, Position], Entry] = _Recent()

    def run(self, rows: Sequence[Json], names: Names) -> list[Entry]:
        try:
            return list(self._entries_of(rows, names))
        finally:
            self._read.end_pass()
            self._entries.end_pass()

    def _entries_of(self, rows: Sequence[Json], names: Names) -> Iterator[Entry]:
        position, ids = self.start, set()
        present = {person for person, name in enumerate(names) if name}
        for number, given in enumerate(rows, 1):
            # Unlike ==, this tells 1 from true and 1.0.
            key = repr(given)
            try:
                read = self._read.get(key)
                if read is None or not read.people <= present:
                    read = self._read.now[key] = self._read_row(given, names)
                entry = self._entries.get((key, position))
                if entry is None:
                    entry = self._entries.now[key, position] = self._enter(read, position)
                if entry.row.id in ids:
                    raise BadRequest(msg.REPEATED_ROW())
            except Refusal as refusal:
                refusal.text = msg.BROKEN_ROW(number=number, cause=refusal.text)
                raise
            ids.add(entry.row.id)
            position = entry.after
            yield entry

    def one(self, given: Json, before: Position, names: Names) -> Entry:
        return self._enter(self._read_row(given, names), before)

    def carry_into(self, position: Position, lineup: Lineup) -> Any:
        """What is carried into a hand with this line-up."""
        old = position.lineup
        if old is None or old == lineup:
            return position.carry
        moved = {seat: lineup.index(people) for seat, people in enumerate(old) if people in lineup}
        return self.keeper.reseat(position.carry, moved)

    def play(self, row: HandRow, before: Position, names: Sequence[object]) -> Played[Any]:
        hand = decode(self.keeper.hand_type, row.hand, "hand")
        return self.keeper.play(self.carry_into(before, row.lineup), hand, names)

    def check_lineup(self, lineup: Lineup, names: Names) -> None:
        seats = self.keeper.seats
        if len(lineup) != seats and not self.keeper.teams:
            raise BadRequest(msg.OTHER_SEATS(seats=seats, count=len(lineup)))
        check_length("lineup", lineup, seats)
        seated: set[int] = set()
        for person in _everyone(lineup):
            _check_person(person, names)
            if person in seated:
                raise Impossible(msg.SEATED_TWICE(name=names[person]))
            seated.add(person)
        if not self.keeper.teams and any(len(people) != 1 for people in lineup):
            raise Impossible(msg.ONE_A_SEAT(seats=len(lineup)))

    def _read_row(self, given: Json, names: Names) -> _Read:
        row: Row = decode(Row, given, "row")
        self.check_lineup(row.lineup, names)
        involved, content = list(_everyone(row.lineup)), None
        if isinstance(row, HandRow):
            content = decode(self.keeper.hand_type, row.hand, "hand")
        elif isinstance(row, ResetRow):
            content = decode(self.keeper.carry_type, row.carry, "carry")
        elif isinstance(row, AdjustRow):
            involved += [_check_person(person, names) for person, _ in row.people]
        return _Read(row, content, frozenset(involved))

    def _enter(self, read: _Read, before: Position) -> Entry:
        row, after, flagged = read.row, before, False
        seats: Sequence[int | None] = (None,) * len(row.lineup)
        if isinstance(row, HandRow):
            nameless = ("",) * len(row.lineup)
            played = self.keeper.play(self.carry_into(before, row.lineup), read.content, nameless)
            seats, flagged = played.points, played.problem is not None
            after = Position(played.carry, row.lineup)
        elif isinstance(row, ResetRow):
            after = Position(read.content, row.lineup)
        elif isinstance(row, ForfeitRow):
            seats = _forfeit(row)
        elif row.seats:
            seats = [points or None for points in row.seats]
        people = {
            person: points
            for group, points in zip(row.lineup, seats, strict=True)
            if points is not None
            for person in group
        }
        for person, points in row.people if isinstance(row, AdjustRow) else ():
            if points:
                people[person] = people.get(person, 0) + points
        return Entry(row, before, after, seats, people, flagged)


def tally_for(keeper: type[AnyKeeper], rules: Json, setup: Json) -> Tally:
    return _remembered(keeper, json.dumps([rules, setup]))


# The second is for the rules that a scorebook's remedy tries.
@lru_cache(maxsize=2)
def _remembered(keeper: type[AnyKeeper], settings: str) -> Tally:
    return Tally(keeper(*json.loads(settings)))


def _forfeit(row: ForfeitRow) -> list[int | None]:
    paid: list[int | None] = [row.each if people else None for people in row.lineup]
    paid[row.seat] = None
    paid[row.seat] = -sum(filter(None, paid))
    return paid


def _everyone(lineup: Lineup) -> Iterator[int]:
    return (person for people in lineup for person in people)


def _check_person(person: int, names: Names) -> int:
    if not (0 <= person < len(names) and names[person]):
        raise BadRequest(msg.NO_SUCH_PERSON(number=person + 1))
    return person
