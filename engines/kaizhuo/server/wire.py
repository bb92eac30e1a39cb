"""JSON to and from bytes. `dump` gives what `core.codec.encode` would, many times faster."""

from operator import methodcaller

import orjson

from kaizhuo import api
from kaizhuo.core import messages as core
from kaizhuo.core.codec import Json, excerpt
from kaizhuo.core.errors import BadRequest, OverLimit, Refusal
from kaizhuo.core.text import Lang
from kaizhuo.server import messages as msg

_WORDS = {lang: methodcaller("render", lang) for lang in ("zh-Hans", "zh-Hant")}


def dump(value: object, lang: Lang = "zh-Hans") -> bytes:
    return orjson.dumps(value, _WORDS[lang], orjson.OPT_NON_STR_KEYS)


class Parts:
    """A dataclass's larger fields, written once for all the values that hold the same objects."""

    def __init__(self, value: object, lang: Lang) -> None:
        self._written = [
            (name, part, orjson.Fragment(dump(part, lang)))
            for name, part in vars(value).items()
            if part and not isinstance(part, (int, str))
        ]

    def within(self, value: object) -> dict[str, object]:
        """It dumps to the same bytes as `value`."""
        fields = vars(value).copy()
        for name, part, written in self._written:
            if fields[name] is part:
                fields[name] = written
        return fields


def load(data: bytes, most_bytes: int) -> dict[str, Json]:
    if len(data) > most_bytes:
        raise OverLimit(msg.TOO_LARGE(kilobytes=most_bytes >> 10))
    try:
        fields = orjson.loads(data)
    except orjson.JSONDecodeError as error:
        raise BadRequest(core.NOT_JSON(position=error.pos + 1)) from None
    if not isinstance(fields, dict):
        raise BadRequest(msg.NOT_TEXT())
    api.check_depth(fields)
    return fields


def lang_of(fields: dict[str, Json]) -> Lang:
    """For refusing a message that may have other faults."""
    return "zh-Hant" if fields.get("lang") == "zh-Hant" else "zh-Hans"


def error_of(fault: Exception, lang: Lang) -> dict[str, Json]:
    if isinstance(fault, Refusal):
        return fault.to_json(lang)
    unforeseen = BadRequest(core.UNFORESEEN(fault=excerpt(repr(fault))))
    return {**unforeseen.to_json(lang), "unforeseen": True}
