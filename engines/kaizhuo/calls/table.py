"""The `table.*` calls: a table that lives on one device, which holds it between calls."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, Any, Generic

from kaizhuo.book.model import Book, Person
from kaizhuo.core.coach import Advice
from kaizhuo.core.codec import Json, Limit, encode
from kaizhuo.core.errors import IllegalMove
from kaizhuo.core.game import Action, Level, View
from kaizhuo.core.text import Lang, Step, Text
from kaizhuo.match.names import MAX_PEOPLE
from kaizhuo.registry import GameName, Parts
from kaizhuo.table import flow, history, opening
from kaizhuo.table import messages as msg
from kaizhuo.table.commands import Adjust, Command, Join, Plain
from kaizhuo.table.flow import BOT_SECONDS, Due
from kaizhuo.table.frames import Frame, device_frame
from kaizhuo.table.history import Kept, Line
from kaizhuo.table.saved import Career, Options
from kaizhuo.table.table import Table

People = Annotated[list[Join], Limit(MAX_PEOPLE)]


@dataclass(frozen=True)
class Turn(Generic[View, Action]):
    """Store `kept` and `table`, then draw `frame`."""

    table: Any
    kept: Kept[Action] | None
    frame: Frame[View, Action]
    now: int
    bot: Due[View] | None
    wake: int | None


def _turn(table: Table) -> Turn[Any, Any]:
    saved, frame = table.saved, device_frame(table)
    return Turn(
        saved, history.kept(table), frame, saved.now, flow.bot_due(table), flow.wake_at(table)
    )


def _read(game: GameName, table: dict[str, Json], rng: Random | None = None) -> Table:
    return opening.read(Parts(game).steward, table, rng or Random(0))


@dataclass(frozen=True)
class Description:
    top_level: Level
    notes: Sequence[Step]


def describe(game: GameName, rules: dict[str, Json], setup: dict[str, Json]) -> Description:
    """For a set-up form, which is refused here as it would be when opened."""
    steward = Parts(game).steward
    saved = opening.create(steward, rules, setup, Options(), True, Random(0)).saved
    return Description(steward.top_level, steward.notes(saved.rules, saved.setup))


def open_table(
    game: GameName,
    people: People,
    rules: dict[str, Json],
    setup: dict[str, Json],
    options: Options,
    seed: int,
    career: tuple[Career, ...] = (),
) -> Turn[View, Action]:
    rng = Random(seed)
    table = opening.create(Parts(game).steward, rules, setup, options, True, rng)
    table.saved.career = career
    for each in people:
        table = flow.run(table, each, 0, rng)
    return _turn(flow.run(table, Plain("start"), 0, rng))


def branch(
    game: GameName, record: dict[str, Json], people: People, options: Options, seed: int
) -> Turn[View, Action]:
    """Play on from the end of a record. Its actions cannot be undone."""
    rng = Random(seed)
    table = opening.around(Parts(game).steward, record, people, rng)
    table.saved.fixed = len(table.saved.record.actions)
    return _turn(flow.run(table, Adjust("adjust", options), 0, rng))


def run(
    game: GameName, table: dict[str, Json], command: Command[Action], now: int, seed: int
) -> Turn[View, Action]:
    """`table` may be of any format that was ever stored."""
    rng = Random(seed)
    return _turn(flow.run(_read(game, table, rng), command, now, rng))


def hint(game: GameName, table: dict[str, Json], person: int) -> Advice[Action]:
    at = _read(game, table)
    if (ask := at.ask_of(person)) is None:
        raise IllegalMove(msg.NOT_ASKED(), at.game.turn_rule)
    advice = at.steward.hint(at.view(ask.seat), at.person(person).asked, BOT_SECONDS)
    return replace(advice, action=at.steward.narrow(advice.action, ask.boats))


@dataclass(frozen=True)
class Lines:
    names: Sequence[Text]
    totals: Sequence[int]
    lines: Sequence[Line]


def lines(game: GameName, table: dict[str, Json]) -> Lines:
    at = _read(game, table)
    return Lines(at.seat_names(), [each.total for each in at.match().by_seat()], history.lines(at))


@dataclass(frozen=True)
class AsBook:
    book: Book


def book(
    game: GameName, table: dict[str, Json], title: str, date: str, script: Lang = "zh-Hans"
) -> AsBook:
    at = _read(game, table)
    saved, names = at.saved, at.names(lone=msg.ME())
    people = tuple(Person(name.render(script)) for name in names)
    rules, setup = encode(saved.rules), encode(at.tally.keeper.setup)
    return AsBook(
        Book(1, game, saved.id, title, date, rules, people, at.lineup, list(saved.rows), setup)
    )


CALLS = {
    "table.describe": describe,
    "table.open": open_table,
    "table.branch": branch,
    "table.run": run,
    "table.hint": hint,
    "table.lines": lines,
    "table.book": book,
}
