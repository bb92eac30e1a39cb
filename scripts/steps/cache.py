"""Slow work, done once for each input."""

from collections.abc import Callable
from os import getpid

from steps.digest import digest
from steps.paths import CACHE


def cached(name: str, make: Callable[[], bytes], *inputs: bytes | str) -> bytes:
    path = CACHE / f"{name}-{digest(*inputs)}"
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        # A build that is stopped must not leave half a file for the next.
        draft = path.with_suffix(f".{getpid()}")
        draft.write_bytes(make())
        draft.replace(path)
    return path.read_bytes()
