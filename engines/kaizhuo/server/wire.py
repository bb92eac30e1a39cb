"""JSON to and from bytes. `dump` gives what `core.codec.encode` would, many times faster."""

from collections.abc import Iterator
from itertools import compress, repeat
from operator import is_not, methodcaller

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


class Scribe:
    """Writes an onlooker's views in turn, and each seat's from the latest of them.

    A field is written again only when it holds another object, so values must not be mutated.
    """

    def __init__(self, lang: Lang) -> None:
        self._lang = lang
        self._fields: dict[str, object] = {}
        self._written: dict[str, object] = {}

    def _changed(self, value: object) -> Iterator[tuple[str, object]]:
        fields = vars(value)
        known = map(self._fields.get, fields, repeat(self))
        return compress(fields.items(), map(is_not, fields.values(), known))

    def take_down(self, value: object) -> None:
        for name, part in self._changed(value):
            small = not part or type(part) in (int, str)
            self._written[name] = part if small else orjson.Fragment(dump(part, self._lang))
        self._fields = vars(value)

    def variant(self, value: object) -> dict[str, object]:
        """It dumps to the same bytes as `value`, which is of the class last taken down."""
        written = self._written.copy()
        written.update(self._changed(value))
        return written


def load(data: bytes, most_bytes: int) -> dict[str, Json]:
    if len(data) > most_bytes:
        raise OverLimit(msg.TOO_LARGE(kilobytes=most_bytes >> 10))
    try:
        fields = orjson.loads(data)
    except orjson.JSONDecodeError as error:
        raise BadRequest(core.NOT_JSON(position=error.pos + 1)) from None
    if not isinstance(fields, dict):
        raise BadRequest(msg.NOT_TEXT())
    if data.count(b"{") + data.count(b"[") > api.MAX_DEPTH:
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
