"""Quick copies of dataclasses, for the paths that every move takes."""

from typing import Any, TypeVar

T = TypeVar("T")


def altered(value: T, /, **changes: Any) -> T:
    """`dataclasses.replace` at a fraction of the cost, as it skips `__post_init__`."""
    twin = object.__new__(type(value))
    fields = twin.__dict__
    fields.update(value.__dict__, **changes)
    if len(fields) != len(value.__dict__):
        raise TypeError(f"{type(value).__name__} lacks one of {list(changes)}")
    return twin
