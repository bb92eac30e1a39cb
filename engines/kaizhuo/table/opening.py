"""Where a table comes from: a set-up, a stored table of any format, or a hand begun elsewhere."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import Literal

from kaizhuo.core import records
from kaizhuo.core.codec import Json, call_with, encode
from kaizhuo.core.errors import BadRequest
from kaizhuo.core.messages import UNKNOWN_VERSION
from kaizhuo.table import between, hand
from kaizhuo.table import messages as msg
from kaizhuo.table.commands import Join
from kaizhuo.table.saved import FORMAT, Options, Saved
from kaizhuo.table.steward import AnySteward
from kaizhuo.table.table import Table

Player = Literal[0, 1, 2, 3]
"""Who has a seat: 0 for a person, or a bot's level."""


@dataclass(frozen=True)
class _FormatOne:
    """One hand, and in `extra` whatever its game's page had kept of the match."""

    format: Literal[1]
    record: dict[str, Json]
    players: tuple[Player, ...]
    extra: dict[str, Json] = field(default_factory=dict)


def create(
    steward: AnySteward, rules: Json, setup: Json, options: Options, one_phone: bool, rng: Random
) -> Table:
    """An empty table. A trial deal refuses a set-up that could not be played."""
    game = steward.game
    setup = {**steward.lots(game.rules_type.from_json(rules), rng), **setup}
    trial = records.create(game, rules, setup, rng)
    seats = game.seats(records.replay(game, trial))
    saved = Saved(FORMAT, game.name, _new_id(rng), trial.rules, setup, seats, options, one_phone)
    return Table(steward, saved)


def _new_id(rng: Random) -> str:
    return f"{rng.getrandbits(48):012x}"


def read(steward: AnySteward, given: dict[str, Json], rng: Random) -> Table:
    found = given.get("format")
    if type(found) is int and not 1 <= found <= FORMAT:
        raise BadRequest(UNKNOWN_VERSION(field="format", found=found, known=FORMAT))
    if found == 1:
        old = call_with(_FormatOne, given, "table")
        return around(
            steward,
            old.record,
            [_joining(*each) for each in enumerate(old.players)],
            rng,
            old.extra,
        )
    saved = call_with(Saved, given, "table")
    if saved.game != steward.game.name:
        raise BadRequest(msg.DAMAGED())
    table = Table(steward, saved)
    if saved.phase != "lobby":
        table.match()  # refuses a row that cannot be scored
    return table


def _joining(seat: int, player: Player) -> Join:
    return Join(seat=seat, level=None if player == 0 else player)


def around(
    steward: AnySteward,
    given: dict[str, Json],
    people: list[Join],
    rng: Random,
    extra: dict[str, Json] | None = None,
) -> Table:
    """A table at which this record is the hand in play. Earlier points open its match."""
    game = steward.game
    record = records.read(game, given)
    seats = game.seats(records.replay(game, record))
    earlier = steward.earlier(record.deal, extra or {})
    setup = encode(earlier.setup)
    saved = Saved(FORMAT, game.name, _new_id(rng), record.rules, setup, seats, Options(), True)
    table = Table(steward, replace(saved, earlier=earlier.hands))
    for each in people:
        between.join(table, each)
    for number, points in enumerate(earlier.points, 1):
        note = msg.HAND(number=number) if len(earlier.points) == earlier.hands else msg.EARLIER()
        between.adjust(table, f"earlier-{number}", note, points)
    between.open_match(table)
    table.saved.phase, table.saved.record = "playing", record
    hand.take_up(table, rng)
    return table
