"""The one door to the engines: JSON text in, JSON text out (docs/dev/api.md)."""

import json
from typing import Any, NoReturn

from kaizhuo.core import messages as msg
from kaizhuo.core.codec import MAX_BYTES, Json, call_with, decode, encode, excerpt
from kaizhuo.core.errors import BadRequest, OverLimit, Refusal
from kaizhuo.core.scratch import forget
from kaizhuo.core.text import Lang
from kaizhuo.registry import GAME_CALLS, Calls, part

__all__ = ["call"]

MAX_DEPTH = 32

# An op's prefix names the module whose CALLS answer it. A page imports only what it asks for.
_MODULES = {
    **GAME_CALLS,
    **dict.fromkeys(("game", "rules", "engine"), "calls.game"),
    "table": "calls.table",
    "book": "calls.book",
    "learn": "calls.learn",
    "roster": "roster.calls",
}


def call(request: str | bytes) -> str:
    """Answer one request. Nothing raises: a refusal is a reply with `"ok": false`."""
    lang: Lang = "zh-Hans"
    try:
        fields = _parse(request)
        lang = decode(Lang, fields.pop("lang", lang), "lang")
        reply = {"ok": True, **encode(_dispatch(fields), lang)}
    except Refusal as refusal:
        reply = {"ok": False, "error": refusal.to_json(lang)}
    except Exception as fault:
        unforeseen = BadRequest(msg.UNFORESEEN(fault=excerpt(repr(fault))))
        reply = {"ok": False, "error": {**unforeseen.to_json(lang), "unforeseen": True}}
    forget()
    text = json.dumps(reply, ensure_ascii=False, separators=(",", ":"))
    # Half an emoji in a name is valid JSON but not valid UTF-8: send it back as an escape.
    return text.encode(errors="backslashreplace").decode()


def _calls(prefix: str) -> Calls:
    return part(_MODULES[prefix], "CALLS") if prefix in _MODULES else {}


def every_call() -> Calls:
    """For the build and the tests. It imports every game."""
    return {op: handler for prefix in _MODULES for op, handler in _calls(prefix).items()}


def _dispatch(fields: dict[str, Json]) -> object:
    if "op" not in fields:
        raise BadRequest(msg.MISSING_FIELD(field="op"))
    op = decode(str, fields.pop("op"), "op")
    handler = _calls(op.partition(".")[0]).get(op)
    if handler is None:
        raise BadRequest(msg.UNKNOWN_OP(op=excerpt(op)))
    return call_with(handler, fields)


def _parse(request: str | bytes) -> dict[str, Json]:
    raw = request.encode(errors="surrogatepass") if isinstance(request, str) else request
    if len(raw.rstrip(b"\r\n")) > MAX_BYTES:
        raise OverLimit(msg.TOO_LARGE(megabytes=MAX_BYTES >> 20))
    try:
        parsed = json.loads(raw, parse_constant=_refuse_constant, object_pairs_hook=_unique_keys)
    except RecursionError:
        raise OverLimit(msg.TOO_DEEP(depth=MAX_DEPTH)) from None
    except UnicodeDecodeError:
        raise BadRequest(msg.NOT_UTF8()) from None
    except json.JSONDecodeError as error:
        raise BadRequest(msg.NOT_JSON(position=error.pos + 1)) from None
    except ValueError:  # an integer of thousands of digits
        raise OverLimit(msg.NUMBER_TOO_LARGE(field="JSON")) from None
    check_depth(parsed)
    if not isinstance(parsed, dict):
        raise BadRequest(msg.NOT_AN_OBJECT())
    return parsed


def _refuse_constant(name: str) -> NoReturn:
    raise BadRequest(msg.NOT_A_NUMBER(value=name))


def _unique_keys(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    fields: dict[str, Json] = {}
    for key, value in pairs:
        if key in fields:
            raise BadRequest(msg.REPEATED_FIELD(field=excerpt(key)))
        fields[key] = value
    return fields


def check_depth(parsed: Json) -> None:
    level: list[Any] = [parsed]
    for _ in range(MAX_DEPTH + 1):
        containers = [each for each in level if isinstance(each, dict | list)]
        if not containers:
            return
        level = [
            child
            for each in containers
            for child in (each.values() if isinstance(each, dict) else each)
        ]
    raise OverLimit(msg.TOO_DEEP(depth=MAX_DEPTH))
