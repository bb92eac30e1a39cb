"""The `game.*` and `rules.*` calls: one hand of any game, and its house rules."""

import json
from random import Random
from typing import Generic, NotRequired, TypedDict

from kaizhuo.core import messages as msg
from kaizhuo.core import records
from kaizhuo.core.codec import Json, decode
from kaizhuo.core.errors import BadRequest
from kaizhuo.core.game import Action, AnyGame, Deal, Level, Rules, View
from kaizhuo.core.house_rules import HouseRules, RulesDescription
from kaizhuo.core.time_cap import time_cap
from kaizhuo.registry import GameName, Parts


class Recorded(TypedDict, Generic[Action, Rules, Deal]):
    record: records.Record[Action, Rules, Deal]


class Sight(TypedDict, Generic[View]):
    view: View
    turn: list[int]
    over: bool
    scores: NotRequired[list[int]]


class Chosen(TypedDict, Generic[Action]):
    action: Action


class Resolved(TypedDict):
    rules: HouseRules


class Loaded(TypedDict):
    ops: list[str]


def _game_named_in(fields: dict[str, Json], where: str) -> AnyGame:
    if "game" not in fields:
        raise BadRequest(msg.MISSING_FIELD(field=f"{where}.game"))
    return Parts(decode(GameName, fields["game"], f"{where}.game")).game


def new(
    game: GameName,
    seed: int | None = None,
    rules: dict[str, Json] | None = None,
    setup: dict[str, Json] | None = None,
) -> Recorded[Action, Rules, Deal]:
    return {"record": records.create(Parts(game).game, rules or {}, setup or {}, Random(seed))}


def view(record: dict[str, Json], seat: int | None, open: bool = False) -> Sight[View]:
    """What `seat` may know; with no seat, what an onlooker may. See `Game.opened` for `open`."""
    game = _game_named_in(record, "record")
    state = records.replay(game, records.read(game, record))
    if seat is not None:
        records.check_seat(game, state, seat)
    scores = game.scores(state)
    seen = game.view(game.opened(state) if open else state, seat)
    reply: Sight[View] = {"view": seen, "turn": game.turn(state), "over": scores is not None}
    return reply if scores is None else {**reply, "scores": scores}


def act(record: dict[str, Json], seat: int, action: Action) -> Recorded[Action, Rules, Deal]:
    game = _game_named_in(record, "record")
    return {"record": records.extend(game, records.read(game, record), seat, action)}


def bot(
    view: dict[str, Json], level: Level, seed: int | None = None, seconds: float | None = None
) -> Chosen[Action]:
    """`seconds` cuts a search short, so with it the same seed may give another action."""
    out_of_time = time_cap(seconds)
    game = _game_named_in(view, "view")
    # The view joins the seed, or bots that share one would tie at 猜拳 for ever.
    rng = Random(None if seed is None else f"{seed}{json.dumps(view, sort_keys=True)}")
    return {"action": game.bot(decode(game.view_type, view, "view"), level, rng, out_of_time)}


def describe(game: GameName) -> RulesDescription:
    return Parts(game).rules.describe()


def resolve(game: GameName, rules: dict[str, Json] | None = None) -> Resolved:
    return {"rules": Parts(game).rules.from_json(rules or {}, "rules")}


def import_calls(game: GameName) -> Loaded:
    """Lets a page pay for its game's imports before the first tap."""
    return {"ops": list(Parts(game).calls)}


CALLS = {
    "engine.load": import_calls,
    "game.new": new,
    "game.view": view,
    "game.act": act,
    "game.bot": bot,
    "rules.describe": describe,
    "rules.resolve": resolve,
}
