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
_OPTIONS = orjson.OPT_NON_STR_KEYS
_SMALL = int, str, bool
_NOTHING = repeat(MISSING)


def dump(value: object, lang: Lang = "zh-Hans") -> bytes:
    return orjson.dumps(value, _WORDS[lang], _OPTIONS)


class Scribe:
    """Writes the successive values of one frozen dataclass, such as a hand's views or records.

    Only a field that holds another object is written again, and of a tuple that has grown only
    the end, so that a move costs no more late in a hand.
    """

    def __init__(self, lang: Lang = "zh-Hans") -> None:
        self._words = _WORDS[lang]
        self._fields: dict[str, object] = {}
        self._texts: dict[str, bytes] = {}
        self._written: dict[str, object] = {}

    def _changed(self, value: object) -> Iterator[tuple[str, object]]:
        fields = value.__dict__
        known = map(self._fields.get, fields, _NOTHING)
        return compress(fields.items(), map(is_not, fields.values(), known))

    def take_down(self, value: object) -> dict[str, object]:
        """What it returns dumps to the same bytes as `value`, until the next is taken down."""
        for name, part in self._changed(value):
            if not part or type(part) in _SMALL:
                self._written[name] = part
            else:
                old = self._fields.get(name)
                if type(old) is tuple and type(part) is tuple and _extends(part, old):
                    end = orjson.dumps(part[len(old) :], self._words, _OPTIONS)
                    text = b"%b,%b" % (self._texts[name][:-1], end[1:])
                else:
                    text = orjson.dumps(part, self._words, _OPTIONS)
                self._texts[name], self._written[name] = text, orjson.Fragment(text)
            self._fields[name] = part
        return self._written

    def variant(self, value: object) -> dict[str, object]:
        """The same for a value that shares much with the last, and is not to be remembered."""
        written = self._written.copy()
        written.update(self._changed(value))
        return written


def _extends(new: tuple[object, ...], old: tuple[object, ...]) -> bool:
    return 0 < len(old) < len(new) and all(map(is_, old, new))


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
