"""Write TypeScript's types from the engines' annotations. They are committed, a file a package."""

import json
import posixpath
from collections import Counter, abc, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from inspect import Parameter, signature
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from kaizhuo import api
from kaizhuo.core.house_rules import HouseRules
from kaizhuo.core.text import Message, Text
from kaizhuo.registry import GAMES, GameName, Parts
from kaizhuo.server import protocol
from kaizhuo.server.frames import Company
from kaizhuo.server.party import Timing
from steps.paths import PLAYGROUND

_HEADER = (
    "// Generated from the Python annotations by `python3 scripts/dev.py format`. Do not edit.\n"
)
_PLAIN = {int: "number", float: "number", bool: "boolean", str: "string", Text: "string"}
_PLAIN |= {NoneType: "null", Any: "unknown", object: "unknown"}
_CALLS = "calls"

Field = tuple[str, Any, bool]
"""A name, its annotation, and whether it may be left out."""
Shape = tuple[type, bool]
"""A class, and whether as a request gives it."""


def _package(owner: Any) -> str:
    return str(owner.__module__.split(".")[1])


def _path(package: str) -> str:
    return f"games/{package}/types" if package in GAMES else f"engine/types/{package}"


def _parameters(call: Callable[..., object]) -> list[Field]:
    hints = get_type_hints(call, include_extras=True)
    parameters = signature(call).parameters.items()
    return [(name, hints[name], each.default is not Parameter.empty) for name, each in parameters]


def _fields(kind: Any, given: bool) -> list[Field]:
    if is_typeddict(kind):
        hints = get_type_hints(kind)
        return [(name, hint, name in kind.__optional_keys__) for name, hint in hints.items()]
    hints = get_type_hints(kind, include_extras=True)
    return [
        # A union's members are told apart by their `type`, so a request always gives it.
        (each.name, hints[each.name], given and each.name != "type" and _has_default(each))
        for each in fields(kind)
    ]


def _has_default(field: Any) -> bool:
    return field.default is not MISSING or field.default_factory is not MISSING


class _Writer:
    """Run twice: the first pass finds the classes, so that the second can name them apart."""

    def __init__(self, known: list[Shape]) -> None:
        self.found: list[Shape] = []
        self.clashes = Counter((_package(kind), kind.__name__) for kind in {k for k, _ in known})
        self.imports: dict[str, set[str]] = defaultdict(set)
        # A view comes back just as the engine gave it.
        self.echoed = {Parts(game).game.view_type for game in GAMES}
        self.file = _CALLS
        self.in_calls = False

    def name(self, kind: type, given: bool) -> str:
        clashes = self.clashes[_package(kind), kind.__name__] > 1
        module = kind.__module__.split(".")[2:] if clashes else []
        prefix = "".join(each.title().replace("_", "") for each in module)
        return prefix + kind.__name__.lstrip("_") + ("Given" if given else "")

    def _reach(self, package: str, name: str) -> str:
        if package == self.file:
            return name
        self.imports[self.file].add(package)
        return f"{package}.{name}"

    def spell(self, kind: Any, given: bool) -> str:
        origin, args = get_origin(kind), get_args(kind)
        if isinstance(kind, TypeVar):
            return self._variable(kind)
        if origin is Annotated:
            inner = self.spell(args[0], given)
            # A number that a player types is sent as typed, for the engine to refuse by its label.
            typed = given and inner.startswith("number") and "[" not in inner
            return f"string | {inner}" if typed and isinstance(args[1], Message) else inner
        if kind == GameName:
            return f"keyof {self._reach(_CALLS, 'Games')}"
        if origin is Literal:
            return " | ".join(json.dumps(each, ensure_ascii=False) for each in args)
        if origin is Union or origin is UnionType:
            return " | ".join(dict.fromkeys(self.spell(each, given) for each in args))
        if origin is tuple and args[-1] is not Ellipsis:
            return f"[{', '.join(self.spell(each, given) for each in args)}]"
        if origin in (list, tuple, abc.Sequence):
            item = self.spell(args[0], given)
            item = f"({item})" if " " in item else item
            return f"readonly {item}[]" if given else f"{item}[]"
        if origin in (dict, abc.Mapping):
            return f"{{ [key: string]: {self.spell(args[1], given)} }}"
        if kind in _PLAIN:
            return _PLAIN[kind]
        return self._class(origin or kind, args, given)

    def _variable(self, variable: TypeVar) -> str:
        """In a call, a variable such as `View` is that of the game asked about."""
        if not self.in_calls:
            return variable.__name__
        return f'{self._reach(_CALLS, "Games")}[G]["{variable.__name__.lower()}"]'

    def _class(self, kind: type, args: tuple[Any, ...], given: bool) -> str:
        if issubclass(kind, Enum):
            return " | ".join(json.dumps(each.value) for each in kind)
        if issubclass(kind, HouseRules) and (given or kind is HouseRules):
            return "{ [key: string]: unknown }"
        if not is_dataclass(kind) and not is_typeddict(kind):
            raise TypeError(f"{kind} has no TypeScript form")
        given = given and kind not in self.echoed and self._differs(kind)
        if (kind, given) not in self.found:
            self.found.append((kind, given))
        filled = list(args)
        while filled and filled[-1] is Any:  # left to the variable's default
            filled.pop()
        generic = f"<{', '.join(self.spell(each, given) for each in filled)}>" if filled else ""
        return self._reach(_package(kind), self.name(kind, given)) + generic

    def _differs(self, kind: Any) -> bool:
        """Whether a request may give less, or looser, than a reply does."""
        if isinstance(kind, Message) or (isinstance(kind, type) and issubclass(kind, HouseRules)):
            return True
        if is_dataclass(kind) and isinstance(kind, type):
            return any(optional or self._differs(hint) for _, hint, optional in _fields(kind, True))
        return any(map(self._differs, get_args(kind)))

    def members(self, members: list[Field], given: bool, indent: str = "") -> str:
        lines = "".join(
            f"{indent}  {name}{'?' if optional else ''}: {self.spell(kind, given)};\n"
            for name, kind, optional in members
        )
        return f"{{\n{lines}{indent}}}" if lines else "object"

    def calls(self) -> Iterator[tuple[str, str]]:
        self.in_calls = True
        for op, call in sorted(api.every_call().items()):
            owners = (op.partition(".")[0], _package(call))  # a family may answer for its games
            self.file = next((each for each in owners if each in GAMES), _CALLS)
            request = self.members(_parameters(call), True, "    ")
            reply = self.spell(get_type_hints(call)["return"], False)
            yield self.file, f'  "{op}": {{\n    request: {request};\n    reply: {reply};\n  }};\n'
        self.in_calls = False

    def files(self) -> dict[str, str]:
        calls: dict[str, str] = defaultdict(str)
        for package, text in self.calls():
            calls[package] += text
        bodies: dict[str, list[str]] = defaultdict(list)
        bodies[_CALLS] += [
            "/** Each game adds its own line, and its own calls. */\nexport interface Games {}\n",
            f"export interface Calls<G extends keyof Games> {{\n{calls[_CALLS]}}}\n",
        ]
        for game in GAMES:
            self.file, referee = game, Parts(game).game
            own = {
                "view": referee.view_type,
                "rules": referee.rules_type,
                "deal": referee.deal_type,
            }
            parts = "".join(f"{name}: {self.spell(kind, False)}; " for name, kind in own.items())
            bodies[game] += [
                f"export type Action = {self.spell(referee.action_type, False)};\n",
                # Declared outside the augmentation, where the other module's names would hide ours.
                f"type OwnParts = {{ {parts}action: Action }};\n",
                f"interface OwnCalls {{\n{calls[game]}}}\n",
                f'declare module "{_relative(game, _CALLS)}" {{\n'
                f"  interface Games {{\n    {game}: OwnParts;\n  }}\n"
                "  interface Calls<G extends keyof Games> extends OwnCalls {}\n}\n",
            ]
        self.file = "server"
        bodies[self.file].append(f"export type Message = {self.spell(protocol.Message, True)};\n")
        self.spell(protocol.Opening, True)
        self.spell(Company, False)
        self.spell(Timing, False)
        for kind, given in self.found:  # which grows as its members are spelled
            self.file = _package(kind)
            variables = [
                f"{each.__name__} = {self.spell(each.__bound__ or Any, False)}"
                for each in getattr(kind, "__parameters__", ())
            ]
            name = self.name(kind, given) + (f"<{', '.join(variables)}>" if variables else "")
            members = self.members(_fields(kind, given), given)
            bodies[self.file].append(f"export type {name} = {members};\n")
        return {package: self._file(package, body) for package, body in bodies.items()}

    def _file(self, package: str, body: list[str]) -> str:
        imports = "".join(
            f'import type * as {other} from "{_relative(package, other)}";\n'
            for other in sorted(self.imports[package])
        )
        return "\n".join([_HEADER + imports, *sorted(body)])


def _relative(package: str, other: str) -> str:
    path = posixpath.relpath(_path(other), posixpath.dirname(_path(package)))
    return path if path.startswith(".") else f"./{path}"


def generated() -> dict[Path, str]:
    """Each file's path, and the text that it should have."""
    first = _Writer([])
    first.files()
    files = _Writer(first.found).files()
    return {PLAYGROUND / f"{_path(package)}.ts": text for package, text in files.items()}


def write_types() -> None:
    files = generated()
    for stale in (PLAYGROUND / "engine/types").glob("*.ts"):
        stale.unlink()
    for path, text in files.items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    write_types()
