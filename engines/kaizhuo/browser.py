"""The browser's way to the API, where a game's package is fetched when a call first imports it."""

import sys

import kaizhuo
from kaizhuo.api import call

_absent: set[str] = set()


class _NotFetched(BaseException):
    """No `Exception`, which `call` would turn into a refusal."""


class _Finder:
    def find_spec(self, fullname: str, path: object, target: object = None) -> None:
        if (package := fullname.removeprefix("kaizhuo.")) != fullname and package in _absent:
            raise _NotFetched(package)


def expect(*packages: str) -> None:
    _absent.update(packages)
    sys.meta_path.insert(0, _Finder())


def add(package: str, archive: str) -> None:
    _absent.discard(package)
    kaizhuo.__path__.append(f"{archive}/kaizhuo")


def attempt(request: str) -> str:
    """The reply, or the name of a package to `add` before trying again. A call keeps no state."""
    try:
        return call(request)
    except _NotFetched as absent:
        return str(absent)
