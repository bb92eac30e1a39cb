"""Quick copies of dataclasses, for the paths that every move takes."""

from typing import Any, TypeVar

T = TypeVar("T")
_new, _set = object.__new__, object.__setattr__


def altered(value: T, /, **changes: Any) -> T:
    """`dataclasses.replace` at a fraction of the cost, as it skips `__post_init__`."""
    given = value.__dict__
    fields = given | changes
    if len(fields) != len(given):
        raise TypeError(f"{type(value).__name__} lacks one of {list(changes)}")
    twin = _new(type(value))
    _set(twin, "__dict__", fields)
    return twin
