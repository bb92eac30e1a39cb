"""What a guest's page would ask of Python, if it had any."""

import orjson

from kaizhuo import api
from kaizhuo.core.codec import Json
from kaizhuo.core.errors import BadRequest, IllegalMove, Impossible
from kaizhuo.core.text import Lang
from kaizhuo.server import messages as msg
from kaizhuo.server import store, wire
from kaizhuo.server.live import LiveRoom
from kaizhuo.server.protocol import Query
from kaizhuo.table import frames
from kaizhuo.table.messages import NOT_ASKED


async def answer(live: LiveRoom, member: int, query: Query, lang: Lang) -> dict[str, Json]:
    """As the engine's calls reply, with `ok`."""
    room = live.room
    request: dict[str, object] = {"game": room.table.game.name, "lang": lang}
    match query.type:
        case "hint":
            return await _hint(live, room.member(member).person, request)
        case "hand":
            hand = _kept(live, query, store.hand_name(query.number, lang))
            return {"ok": True, "kept": hand}
        case "unseen":
            view = frames.personal(room.table, room.member(member).person).get("view")
            return {"ok": True, "unseen": room.table.steward.unseen(view) if view else ()}
        case "rules":
            steward = room.table.steward
            description = steward.game.rules_type.describe()
            return {"ok": True, "description": description, "top_level": steward.top_level}
    if room.table.saved.phase == "lobby" and not query.previous:
        raise BadRequest(msg.NOT_KEPT())
    request["table"] = _kept(live, query, store.TABLE) if query.previous else room.table.saved
    if query.type == "book":
        request |= {"title": query.title, "date": query.date, "script": lang}
    reply: dict[str, Json] = orjson.loads(
        api.call(wire.dump({"op": f"table.{query.type}", **request}))
    )
    return reply


def _kept(live: LiveRoom, query: Query, name: str) -> orjson.Fragment:
    room = live.room
    match = room.charter.previous if query.previous else room.table.saved.id
    if (found := live.services.store.kept(room.code, match or "", name)) is None:
        raise BadRequest(msg.NOT_KEPT())
    return orjson.Fragment(found)


async def _hint(live: LiveRoom, person: int | None, request: dict[str, object]) -> dict[str, Json]:
    table = live.room.table
    if not live.room.charter.policy.hints:
        raise Impossible(msg.NO_HINTS())
    if person is None or not table.ask_of(person):
        raise IllegalMove(NOT_ASKED(), table.game.turn_rule)
    request |= {"op": "table.hint", "table": table.saved, "person": person}
    if (reply := await live.services.bots.searches.ask(request)) is None:
        raise Impossible(msg.NO_ADVICE())
    return reply
