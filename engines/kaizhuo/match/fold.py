"""A match worked out: its totals and places, and what it carries into the next hand."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

from kaizhuo.core.codec import Json
from kaizhuo.core.text import Step, Text, verbatim
from kaizhuo.match import messages as msg
from kaizhuo.match.keeper import Situation
from kaizhuo.match.rows import AdjustRow, ForfeitRow, HandRow, Lineup
from kaizhuo.match.tally import Entry, Names, Position, Tally


@dataclass(frozen=True)
class Standing:
    """Of a person or a team. `key` is the person's index or the team's seat."""

    key: int
    name: Text
    total: int
    place: int
    hands: int


@dataclass(frozen=True)
class Wording:
    stage: Text | None
    summary: Text
    steps: Sequence[Step] = ()
    problem: Step | None = None


def seat_names(tally: Tally, lineup: Lineup, names: Names) -> Sequence[object]:
    return tally.keeper.teams or [names[people[0]] for people in lineup]


def situation(tally: Tally, position: Position, lineup: Lineup, names: Names) -> Situation:
    carry = tally.carry_into(position, lineup)
    return tally.keeper.situation(carry, seat_names(tally, lineup, names))


def wording(tally: Tally, entry: Entry, names: Names) -> Wording:
    row = entry.row
    seats = seat_names(tally, row.lineup, names)
    if isinstance(row, HandRow):
        played = tally.play(row, entry.before, seats)
        stage = situation(tally, entry.before, row.lineup, names).stage
        return Wording(stage, played.summary, played.steps, played.problem)
    if isinstance(row, ForfeitRow):
        return Wording(None, msg.FORFEIT(note=row.note, name=seats[row.seat], each=row.each))
    if isinstance(row, AdjustRow):
        return Wording(None, verbatim(row.note))
    now = situation(tally, entry.after, row.lineup, names)
    return Wording(now.stage, now.steps[0].text)


def is_hand(entry: Entry) -> bool:
    return entry.row.type == "hand"


class Match:
    """Its columns are the teams in a game of teams, and the people in any other."""

    def __init__(self, tally: Tally, rows: Sequence[Json], lineup: Lineup, names: Names) -> None:
        """`lineup` is the next hand's."""
        tally.check_lineup(lineup, names)
        self.tally, self.lineup, self.names = tally, lineup, names
        self.entries = tally.run(rows, names)
        self.position = self.entries[-1].after if self.entries else tally.start
        self.carry = tally.carry_into(self.position, lineup)
        self.by_team = bool(tally.keeper.teams)
        self.numbers = list(accumulate(int(is_hand(entry)) for entry in self.entries))
        self.hands = self.numbers[-1] if self.numbers else 0

        seated = [person for people in lineup for person in people]
        by_person = [entry.people for entry in self.entries]
        self.people = self._standings(by_person, seated, [verbatim(name) for name in names])
        self.changes, self.columns = by_person, self.people
        if self.by_team:
            self.changes = [_played(entry.seats) for entry in self.entries]
            manned = [seat for seat, people in enumerate(lineup) if people]
            self.columns = self._standings(self.changes, manned, tally.keeper.teams)

    def _standings(
        self, changes: Sequence[Mapping[int, int]], present: Sequence[int], names: Sequence[Text]
    ) -> list[Standing]:
        """In the order of their keys. Equal totals share a place."""
        totals = dict.fromkeys(present, 0)
        for change in changes:
            for key, points in change.items():
                totals[key] = totals.get(key, 0) + points
        pairs = zip(changes, self.entries, strict=True)
        hands = Counter(key for change, entry in pairs if is_hand(entry) for key in change)
        order = sorted(totals.values(), reverse=True)
        return [
            Standing(key, names[key], total, order.index(total) + 1, hands[key])
            for key, total in sorted(totals.items())
        ]

    def by_seat(self) -> list[Standing]:
        """The column of each seat that is taken."""
        columns = {each.key: each for each in self.columns}
        taken = [(seat, people) for seat, people in enumerate(self.lineup) if people]
        return [columns[seat if self.by_team else people[0]] for seat, people in taken]

    def wording(self, entry: Entry) -> Wording:
        return wording(self.tally, entry, self.names)

    def situation(self) -> Situation:
        return situation(self.tally, self.position, self.lineup, self.names)

    def balances(self) -> tuple[Sequence[int] | None, Sequence[Step]]:
        totals = [each.total for each in self.by_seat()]
        names = seat_names(self.tally, self.lineup, self.names)
        return self.tally.keeper.balances(self.carry, totals, names)


def _played(seats: Sequence[int | None]) -> dict[int, int]:
    return {seat: points for seat, points in enumerate(seats) if points is not None}
