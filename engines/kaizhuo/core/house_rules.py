"""House rules: one frozen dataclass a game, from which its form and its validation both come."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, fields
from functools import partial
from typing import Any, ClassVar, Literal, Self, TypedDict, TypeVar

from kaizhuo.core import messages as msg
from kaizhuo.core.codec import Json, Where, call_with, decode, excerpt
from kaizhuo.core.errors import BadRequest, OverLimit
from kaizhuo.core.text import Message, Text, verbatim

T = TypeVar("T")

MAX_NAMED = 20
MAX_NAME_LENGTH = 20

SwitchKind = Literal["flag", "choice", "number", "table", "named"]
Condition = Mapping[str, Sequence[str | int | bool]]
"""It holds when each of these switches has one of its values."""


class Choice(TypedDict):
    value: str | int | bool | None
    label: Text


class SwitchDescription(TypedDict):
    name: str
    kind: SwitchKind
    label: Text
    help: Text
    rule: str
    choices: list[Choice]
    low: int
    high: int
    only_with: Condition
    rows_only_with: Mapping[str, Condition]


class PresetDescription(TypedDict):
    name: str
    label: Text
    help: Text
    rules: "HouseRules"


class RulesDescription(TypedDict):
    defaults: "HouseRules"
    switches: list[SwitchDescription]
    presets: list[PresetDescription]


@dataclass(frozen=True)
class Switch:
    """How one rule is shown and checked. `rule` is its anchor on the rules page.

    A `table` is a number for each of `choices`; `named` is a number for each of the user's names.
    """

    kind: SwitchKind
    label: Message
    help: Message
    rule: str
    choices: Mapping[Any, Callable[[], Text]] = field(default_factory=dict)
    low: int = 0
    high: int = 0
    only_with: Condition = field(default_factory=dict)
    """Otherwise it has no effect, and a form leaves it out."""
    rows_only_with: Mapping[str, Condition] = field(default_factory=dict)
    """The same for some rows of a table."""

    def check_type(self, value: Json) -> None:
        """Refuse what is not this kind of value, under the name that the form shows."""
        if self.kind == "choice":
            decode(Literal[tuple(self.choices)], value, self.label())
        elif self.kind in ("flag", "number"):
            decode(bool if self.kind == "flag" else int, value, self.label())
        else:
            for key, number in decode(dict, value, self.label()).items():
                row = self.choices[key]() if key in self.choices else verbatim(excerpt(key))
                decode(int, number, row)

    def check(self, value: Any) -> None:
        if self.kind == "number":
            self._check_range(self.label(), value)
        elif self.kind == "table":
            for key, number in value.items():
                if key not in self.choices:
                    known = [str(each) for each in self.choices]
                    raise BadRequest(msg.UNKNOWN_FIELD(field=excerpt(key), known=known))
                self._check_range(self.choices[key](), number)
        elif self.kind == "named":
            if len(value) > MAX_NAMED:
                raise OverLimit(msg.TOO_MANY_NAMED(label=self.label(), most=MAX_NAMED))
            for name, number in value.items():
                if not name.strip() or len(name) > MAX_NAME_LENGTH:
                    raise BadRequest(msg.BAD_NAME(label=self.label(), most=MAX_NAME_LENGTH))
                self._check_range(name, number)

    def _check_range(self, label: object, number: int) -> None:
        if not self.low <= number <= self.high:
            text = msg.OUT_OF_RANGE(field=label, low=self.low, high=self.high, value=number)
            raise BadRequest(text, self.rule)

    def describe(self, name: str) -> SwitchDescription:
        return {
            "name": name,
            "kind": self.kind,
            "label": self.label(),
            "help": self.help(),
            "rule": self.rule,
            "choices": [
                {"value": value, "label": label()} for value, label in self.choices.items()
            ],
            "low": self.low,
            "high": self.high,
            "only_with": self.only_with,
            "rows_only_with": self.rows_only_with,
        }


def switch(default: T, spec: Switch) -> T:
    """Declare a field of a game's `Rules`."""
    if isinstance(default, dict):
        return field(default_factory=partial(copy, default), hash=False, metadata={"switch": spec})
    return field(default=default, metadata={"switch": spec})


@dataclass(frozen=True)
class Preset:
    label: Message
    help: Message
    changes: Mapping[str, Json]


@dataclass(frozen=True)
class HouseRules:
    """The base of each game's `Rules`. The first preset, if there are any, is the defaults."""

    PRESETS: ClassVar[Mapping[str, Preset]] = {}

    def __post_init__(self) -> None:
        for name, spec in self.switches().items():
            spec.check(getattr(self, name))

    @classmethod
    def switches(cls) -> dict[str, Switch]:
        return {each.name: each.metadata["switch"] for each in fields(cls)}

    @classmethod
    def from_json(cls, value: Json, where: Where = "rules") -> Self:
        """Resolve a preset and the switches laid over it. A table may be given in part."""
        given = dict(decode(dict, value, where))
        if cls.PRESETS and "preset" in given:
            name = decode(str, given.pop("preset"), msg.PRESET())
            if name not in cls.PRESETS:
                names = list(cls.PRESETS)
                raise BadRequest(
                    msg.NOT_A_CHOICE(field=msg.PRESET(), choices=names, value=excerpt(name))
                )
            given = {**cls.PRESETS[name].changes, **given}
        for name, spec in cls.switches().items():
            if name not in given:
                continue
            spec.check_type(given[name])
            if spec.kind == "table":
                given[name] = {**getattr(cls(), name), **given[name]}
        return call_with(cls, given, where)

    @classmethod
    def describe(cls) -> RulesDescription:
        """All that a settings form or a table of variants needs."""
        return {
            "defaults": cls(),
            "switches": [spec.describe(name) for name, spec in cls.switches().items()],
            "presets": [
                {
                    "name": name,
                    "label": preset.label(),
                    "help": preset.help(),
                    "rules": cls.from_json(dict(preset.changes)),
                }
                for name, preset in cls.PRESETS.items()
            ],
        }
