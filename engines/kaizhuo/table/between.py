"""Between hands: seating, dealing, settling, and ending the match."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from kaizhuo.core import records
from kaizhuo.core.codec import Json, encode, excerpt
from kaizhuo.core.errors import BadRequest, IllegalMove, Impossible, OverLimit, check_range
from kaizhuo.core.messages import UNKNOWN_FIELD
from kaizhuo.core.text import Text
from kaizhuo.match.names import MAX_PEOPLE
from kaizhuo.match.rows import MAX_ROWS
from kaizhuo.table import hand
from kaizhuo.table import messages as msg
from kaizhuo.table.commands import Join, Next
from kaizhuo.table.saved import Career, Person
from kaizhuo.table.table import Table

SETTLED_SECONDS = 20
"""How long a table with a clock waits for everyone to be ready."""


def join(table: Table, who: Join) -> None:
    saved = table.saved
    if len(saved.people) >= MAX_PEOPLE:
        raise OverLimit(msg.TOO_MANY_PEOPLE(most=MAX_PEOPLE))
    saved.people = (*saved.people, Person(" ".join(who.name.split()), level=who.level))
    if who.seat is not None:
        sit(table, len(saved.people) - 1, who.seat)


def sit(table: Table, key: int, seat: int | None) -> None:
    table.person(key)
    _require(table, "lobby", msg.ALREADY_BEGUN())
    if seat is not None:
        check_range(msg.SEAT, seat, 0, table.saved.seats - 1)
        if len(set(table.at(seat)) - {key}) >= table.steward.room(table.saved.rules):
            raise Impossible(msg.SEAT_TAKEN())
    table.change(key, seat=seat)


def _require(table: Table, phase: str, otherwise: Text) -> None:
    if table.saved.phase != phase:
        raise IllegalMove(otherwise, table.game.turn_rule)


def open_match(table: Table) -> None:
    _require(table, "lobby", msg.ALREADY_BEGUN())
    if not all(table.at(seat) for seat in range(table.saved.seats)):
        raise Impossible(msg.SEAT_EMPTY())
    carry = table.steward.opening(table.saved.setup).carry
    if carry != table.tally.start.carry:
        _add_row(table, "start", type="reset", carry=carry)


def deal(table: Table, setup: Json, rng: Random) -> None:
    saved = table.saved
    saved.record = records.create(table.game, encode(saved.rules), setup, rng)
    table.state = records.replay(table.game, saved.record)
    saved.phase, saved.fixed, saved.offering = "playing", 0, False
    saved.people = tuple(replace(each, ready=False, lapsed=None) for each in saved.people)
    hand.show(table, table.beat(None), rng)


def _add_row(table: Table, name: str, **fields: Any) -> None:
    table.saved.rows = (*table.saved.rows, encode({"id": name, "lineup": table.lineup, **fields}))


def adjust(table: Table, name: str, note: Text, points: Sequence[int]) -> None:
    """`note` must read the same in both scripts, since it is stored."""
    if any(points):
        absent = [0] * (table.tally.keeper.seats - len(points))
        _add_row(table, name, type="adjust", note=note, seats=[*points, *absent])


def row_id(number: int) -> str:
    return f"hand-{number}"


def settle(table: Table) -> None:
    saved = table.saved
    saved.phase, saved.holder, table.just_finished = "settled", None, saved.record
    saved.finished += 1
    if (row := table.steward.row(table.state)) is not None:
        _add_row(table, row_id(saved.finished), type="hand", hand=row)
        _add_to_career(table, table.game.scores(table.state) or [])
        _credit_deeds(table)
    wind_clock(table)


def _credit_deeds(table: Table) -> None:
    if table.compere:
        for key, deeds in table.compere.credit(
            table.view(None), table.lineup, table.deeds()
        ).items():
            if not table.person(key).level:
                table.change(key, deeds=deeds)


def wind_clock(table: Table) -> None:
    saved = table.saved
    timed = saved.options.seconds and not table.ending()
    rest = table.compere.rest if table.compere else SETTLED_SECONDS * 1000
    saved.deadline = saved.now + rest if timed else None


def _add_to_career(table: Table, scores: Sequence[int]) -> None:
    saved = table.saved
    levels = [each.level for each in saved.people if each.level and each.seat is not None]
    if len(table.humans) != 1 or not levels:
        return
    own, level = scores[saved.people[table.humans[0]].seat or 0], min(levels)
    career = {each.level: each for each in saved.career}
    old = career.get(level, Career(level, 0, 0))
    career[level] = Career(level, old.hands + 1, old.wins + (0 < own == max(scores)))
    saved.career = tuple(career[each] for each in sorted(career))


def get_ready(table: Table, command: Next, rng: Random) -> None:
    _require(table, "settled", msg.TOO_LATE())
    wish, saved = command.wish or {}, table.saved
    for name in wish.keys() - table.steward.wishes:
        raise BadRequest(UNKNOWN_FIELD(field=excerpt(name), known=table.steward.wishes or "—"))
    if command.person is not None:
        table.person(command.person)
        table.change(command.person, ready=True, lapses=0)
    if saved.one_phone or all(each.ready for each in saved.people if each.plays_by_hand):
        go_on(table, wish, rng)


def go_on(table: Table, wish: dict[str, Json], rng: Random) -> None:
    full = max(table.saved.finished, len(table.saved.rows)) >= MAX_ROWS - 1
    if full or table.ending():
        _close(table, left=full)
    else:
        deal(table, {**encode(table.next_setup()), **wish}, rng)


def _charge(table: Table, key: int | None) -> bool:
    """Whether leaving this hand costs anything."""
    saved, seat = table.saved, None if key is None else table.person(key).seat
    if penalty := table.steward.penalty(table.view(None)):
        paid = [-penalty.points * (each == seat) for each in range(saved.seats)]
        adjust(table, f"left-{len(saved.rows)}", msg.LEFT(), paid)
    return penalty is not None


def fine(table: Table, key: int) -> None:
    """For staying away to the end of a hand, which stands."""
    _require(table, "settled", msg.TOO_LATE())
    _charge(table, key)
    wind_clock(table)


def walk_out(table: Table, key: int, rng: Random) -> None:
    if table.saved.phase == "playing" and table.game.turn(table.state) and _charge(table, key):
        go_on(table, {}, rng)


def end(table: Table, key: int | None) -> None:
    saved = table.saved
    if key is not None:
        table.person(key)
    if saved.phase in ("lobby", "ended"):
        raise IllegalMove(msg.TOO_LATE(), table.game.turn_rule)
    if saved.phase == "playing" and not table.game.turn(table.state):
        saved.offering = False
        settle(table)
    if saved.phase == "playing":
        _charge(table, key)
    _close(table, left=saved.phase == "playing" or not table.ending())


def _close(table: Table, left: bool) -> None:
    saved = table.saved
    saved.phase, saved.left, saved.offering = "ended", left, False
    saved.record = table.state = saved.deadline = saved.holder = saved.claimant = None
    saved.asks = saved.undecided = ()
