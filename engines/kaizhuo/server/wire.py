"""JSON to and from bytes. `dump` gives what `core.codec.encode` would, many times faster."""

from collections.abc import Iterator
from dataclasses import MISSING
from itertools import compress, repeat
from operator import is_, is_not, methodcaller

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
    """Writes the successive values of one frozen dataclass, such as a hand's views or records.

    Only a field that holds another object is written again, and of a tuple that has grown only
    the end, so that a move costs no more late in a hand.
    """

    def __init__(self, lang: Lang = "zh-Hans") -> None:
        self._lang = lang
        self._fields: dict[str, object] = {}
        self._texts: dict[str, bytes] = {}
        self._written: dict[str, object] = {}

    def _changed(self, value: object) -> Iterator[tuple[str, object]]:
        fields = vars(value)
        known = map(self._fields.get, fields, repeat(MISSING))
        return compress(fields.items(), map(is_not, fields.values(), known))

    def take_down(self, value: object) -> None:
        texts, written = self._texts.copy(), self._written.copy()
        for name, part in self._changed(value):
            if not part or type(part) in (int, str):
                written[name] = part
                continue
            if new := _added(self._fields.get(name), part):
                texts[name] = b"%b,%b" % (texts[name][:-1], dump(new, self._lang)[1:])
            else:
                texts[name] = dump(part, self._lang)
            written[name] = orjson.Fragment(texts[name])
        self._fields, self._texts, self._written = vars(value), texts, written

    def written(self, value: object) -> dict[str, object]:
        """It dumps to the same bytes as `value`, and sooner the more that shares with the last."""
        written = self._written.copy()
        written.update(self._changed(value))
        return written


def _added(old: object, new: object) -> tuple[object, ...]:
    if type(old) is tuple and type(new) is tuple and 0 < len(old) < len(new):
        return new[len(old) :] if all(map(is_, old, new)) else ()
    return ()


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
