"""JSON to typed values and back, led by annotations, so that a call's signature is its schema."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, is_dataclass
from enum import Enum
from functools import cache
from inspect import Parameter, signature
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from kaizhuo.core import messages as msg
from kaizhuo.core.errors import BadRequest, OverLimit
from kaizhuo.core.text import Lang, Message, Text, verbatim

Json = Any
Where = str | Text
T = TypeVar("T")

MAX_INTEGER = 2**53 - 1  # the largest that a browser holds exactly
MAX_BYTES = 4 * 1024 * 1024
MAX_ITEMS = 500
MAX_CHARACTERS = 2000
_PLAIN = frozenset((NoneType, str, int, bool, float))
_EXPECTED = {
    int: msg.AN_INTEGER,
    float: msg.A_NUMBER,
    bool: msg.A_FLAG,
    str: msg.A_STRING,
    list: msg.A_LIST,
    dict: msg.AN_OBJECT,
}


@dataclass(frozen=True)
class Limit:
    """The most items or characters in a field: `Annotated[list[Row], Limit(5000)]`.

    It is for the field itself; what the field holds keeps the default.
    """

    most: int
    message: Message | None = None
    """In place of the usual one. It may use `field`, `most` and `count`."""


_USUAL_LIMITS: dict[type, Limit] = {
    list: Limit(MAX_ITEMS),
    dict: Limit(MAX_ITEMS),
    str: Limit(MAX_CHARACTERS),
}


def excerpt(value: object, length: int = 40) -> str:
    """The start of a value, short enough to quote in a message."""
    spelled = {None: "null", True: "true", False: "false"}
    text = spelled[value] if value is None or isinstance(value, bool) else str(value)
    return text if len(text) <= length else f"{text[:length]}…"


def call_with(target: Callable[..., T], given: Json, where: Where = "") -> T:
    """Call a function or dataclass with a JSON object's fields. Unknown fields are refused."""
    _expect(dict, given, where)
    kinds, required = _parameters(target)
    for name in given:
        if name not in kinds:
            field = _inside(where, excerpt(name))
            raise BadRequest(msg.UNKNOWN_FIELD(field=field, known=list(kinds) or "—"))
    for name in required:
        if name not in given:
            raise BadRequest(msg.MISSING_FIELD(field=_inside(where, name)))
    return target(**{k: decode(kinds[k], v, _inside(where, k)) for k, v in given.items()})


def decode(kind: Any, value: Json, where: Where, limit: Limit | None = None) -> Any:
    """Read `value` as `kind`, or refuse it, naming `where`.

    `Annotated[int, msg.LABEL]` gives a field the name that a player knows it by. A class with a
    `from_json(value, where)` reads itself. In a union of dataclasses, a `type` field chooses.
    """
    if kind is Any or isinstance(kind, TypeVar):
        return value
    if type(kind) is type and kind in _EXPECTED:  # a union is slow to hash
        return _expect(kind, value, where, limit)
    if type(kind) is UnionType:
        return _decode_union(kind.__args__, value, where, limit)
    if getattr(kind, "__origin__", None) is Literal:
        return _choose(kind.__args__, value, where)
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        for note in args[1:]:
            where = note() if isinstance(note, Message) else where
            limit = note if isinstance(note, Limit) else limit
        return decode(args[0], value, where, limit)
    if origin is Union:
        return _decode_union(args, value, where, limit)
    if origin is list or origin is tuple:
        return origin(_decode_items(origin, args, _expect(list, value, where, limit), where))
    if origin is dict or origin is Mapping:
        return {
            decode(args[0], key, where): decode(args[1], each, _inside(where, excerpt(key)))
            for key, each in _expect(dict, value, where, limit).items()
        }
    if origin is not None:
        return call_with(origin, value, where)
    if kind is Text:
        return verbatim(_expect(str, value, where, limit))
    if hasattr(kind, "from_json"):
        return kind.from_json(value, where)
    if issubclass(kind, Enum):
        return kind(_choose(tuple(member.value for member in kind), value, where))
    return call_with(kind, value, where)


def encode(value: object, lang: Lang = "zh-Hans") -> Json:
    """Plain JSON for a value, with its messages in one script."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, (list, tuple)):
        return [encode(each, lang) for each in value]
    if isinstance(value, (dict, Mapping)):  # the first is the quicker to tell
        return {encode(key): encode(each, lang) for key, each in value.items()}
    if isinstance(value, Text):
        return value.render(lang)
    if isinstance(value, Enum):
        return value.value
    if is_dataclass(value):
        return {field.name: encode(getattr(value, field.name), lang) for field in fields(value)}
    raise TypeError(f"{type(value).__name__} has no JSON form")


def _bare(kind: Any) -> Any:
    """`Act[Action]` is read as `Act`, with its variable left as JSON."""
    return get_origin(kind) if is_dataclass(get_origin(kind)) else kind


@cache
def _parameters(target: Callable[..., object]) -> tuple[dict[str, Any], list[str]]:
    hints = get_type_hints(target, include_extras=True)
    parameters = signature(target).parameters
    required = [name for name, each in parameters.items() if each.default is Parameter.empty]
    return {name: hints[name] for name in parameters}, required


def _inside(where: Where, name: str) -> Where:
    if isinstance(where, Text):
        return where
    return f"{where}.{name}" if where else name


def _expect(kind: Any, value: Json, where: Where, limit: Limit | None = None) -> Any:
    if type(value) is not kind and not (kind is float and type(value) is int):
        if isinstance(value, str) and not value.strip():
            raise BadRequest(msg.LEFT_BLANK(field=where, expected=_EXPECTED[kind]()))
        shown = f"“{excerpt(value)}”" if isinstance(value, str) else excerpt(value)
        raise BadRequest(msg.WRONG_TYPE(field=where, expected=_EXPECTED[kind](), value=shown))
    if kind not in _USUAL_LIMITS:
        if abs(value) > MAX_INTEGER:
            raise OverLimit(msg.NUMBER_TOO_LARGE(field=where))
    elif len(value) > (limit := limit or _USUAL_LIMITS[kind]).most:
        words = limit.message or (msg.TOO_MANY_CHARACTERS if kind is str else msg.TOO_MANY_ITEMS)
        raise OverLimit(words(field=where, most=limit.most, count=len(value)))
    return value


def _choose(choices: tuple[object, ...], value: Json, where: Where) -> Any:
    if type(value) is str and value in choices:
        return value
    if not any(type(value) is type(choice) and value == choice for choice in choices):
        raise BadRequest(msg.NOT_A_CHOICE(field=where, choices=choices, value=excerpt(value)))
    return value


def _decode_items(origin: type, kinds: tuple[Any, ...], items: Json, where: Where) -> list[Any]:
    if origin is list or kinds[-1] is Ellipsis:
        return [decode(kinds[0], each, where) for each in items]
    if len(items) != len(kinds):
        raise BadRequest(msg.WRONG_LENGTH(field=where, expected=len(kinds), count=len(items)))
    return [decode(kind, each, where) for kind, each in zip(kinds, items, strict=True)]


@cache
def _members(kinds: tuple[Any, ...]) -> tuple[list[Any], dict[str, Any]]:
    """A union's, and where they are all dataclasses, the one that each `type` chooses."""
    options = [_bare(kind) for kind in kinds if kind is not NoneType]
    if len(options) == 1 or not all(is_dataclass(kind) for kind in options):
        return options, {}
    return options, {
        tag: kind for kind in options for tag in get_args(_parameters(kind)[0]["type"])
    }


def _decode_union(kinds: tuple[Any, ...], value: Json, where: Where, limit: Limit | None) -> Any:
    if value is None and NoneType in kinds:
        return None
    options, tagged = _members(kinds)
    if tagged:
        tag = _expect(dict, value, where).get("type")
        if type(tag) is not str or tag not in tagged:
            tag = _choose(tuple(tagged), tag, _inside(where, "type"))
        return call_with(tagged[tag], value, where)
    alike = [kind for kind in options if (get_origin(kind) or kind) is type(value)]
    return decode((alike or options)[0], value, where, limit)
