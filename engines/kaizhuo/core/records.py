"""Records: the rules, the deal and the actions, from which every state is replayed."""

from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, Any, Generic

from kaizhuo.core import messages as msg
from kaizhuo.core.codec import Json, Limit, call_with, decode
from kaizhuo.core.errors import BadRequest, IllegalMove, Impossible, OverLimit, Refusal
from kaizhuo.core.game import Action, AnyGame, Deal, Rules
from kaizhuo.core.values import altered

FORMAT = 1
MAX_ACTIONS = 2000


@dataclass(frozen=True)
class Move(Generic[Action]):
    seat: int
    action: Action


@dataclass(frozen=True)
class Record(Generic[Action, Rules, Deal]):
    format: int
    game: str
    revision: int
    rules: Rules
    deal: Deal
    actions: Annotated[tuple[Move[Action], ...], Limit(MAX_ACTIONS, msg.TOO_MANY_ACTIONS)]


AnyRecord = Record[Any, Any, Any]


def create(game: AnyGame, rules: Json, setup: Json, rng: Random) -> AnyRecord:
    resolved = game.rules_type.from_json(rules)
    deal = game.deal(resolved, decode(game.setup_type, setup, "setup"), rng)
    game.start(resolved, deal)  # refuses a set-up that could not happen
    return Record(FORMAT, game.name, game.revision, resolved, deal, ())


def read(game: AnyGame, given: dict[str, Json]) -> AnyRecord:
    """A record with its parts typed. Whether its actions were legal is for `replay` to find."""
    # Checked first, since a later format may have fields that this one does not know.
    for name, known in (("format", FORMAT), ("revision", game.revision)):
        found = given.get(name)
        if type(found) is int and not 1 <= found <= known:
            raise BadRequest(msg.UNKNOWN_VERSION(field=name, found=found, known=known))
    record: AnyRecord = call_with(Record, given, "record")
    return replace(
        record,
        rules=game.rules_type.from_json(record.rules, "record.rules"),
        deal=decode(game.deal_type, record.deal, "record.deal"),
        actions=tuple(
            Move(move.seat, decode(game.action_type, move.action, "record.actions"))
            for move in record.actions
        ),
    )


def replay(game: AnyGame, record: AnyRecord) -> Any:
    state = game.start(game.rules_at(record.revision, record.rules), record.deal)
    for number, move in enumerate(record.actions, 1):
        try:
            state = apply(game, state, move)
        except Refusal as refusal:
            text = msg.BROKEN_RECORD(number=number, cause=refusal.text)
            raise Impossible(text, refusal.rule) from None
    return state


def extend(game: AnyGame, record: AnyRecord, seat: int, action: Json) -> AnyRecord:
    move = Move(seat, decode(game.action_type, action, "action"))
    extended = with_move(record, move)
    apply(game, replay(game, record), move)
    return extended


def with_move(record: AnyRecord, move: Move[Any]) -> AnyRecord:
    if len(record.actions) == MAX_ACTIONS:
        raise OverLimit(msg.TOO_MANY_ACTIONS(most=MAX_ACTIONS))
    return altered(record, actions=(*record.actions, move))


def apply(game: AnyGame, state: Any, move: Move[Any]) -> Any:
    check_seat(game, state, move.seat)
    turn = game.turn(state)
    if move.seat not in turn:
        raise IllegalMove(msg.NOT_YOUR_TURN() if turn else msg.GAME_OVER(), game.turn_rule)
    return game.act(state, move.seat, move.action)


def check_seat(game: AnyGame, state: Any, seat: int) -> None:
    seats = game.seats(state)
    if not 0 <= seat < seats:
        raise BadRequest(msg.OUT_OF_RANGE(field="seat", low=0, high=seats - 1, value=seat))
