"""Caches that last for one call.

Wasm memory never shrinks, so a cache that fills slowly would grow the worker all evening.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Generic, TypeVar, cast

MOST_ENTRIES = 4096

_Function = TypeVar("_Function", bound=Callable[..., object])
T = TypeVar("T")
_clearers: list[Callable[[], None]] = []


class Same(Generic[T]):
    """A cache's key for something that cannot be hashed, or only slowly: this very object."""

    __slots__ = ("it",)

    def __init__(self, it: T) -> None:
        self.it = it

    def __hash__(self) -> int:
        return id(self.it)

    def __eq__(self, other: object) -> bool:
        return type(other) is Same and self.it is other.it


def remembered(function: _Function) -> _Function:
    """For functions of a module or of a long-lived object, since each is held for good."""
    cached = lru_cache(MOST_ENTRIES)(function)
    _clearers.append(cached.cache_clear)
    return cast(_Function, cached)


def forget() -> None:
    for clear in _clearers:
        clear()
