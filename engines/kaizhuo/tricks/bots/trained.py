"""The weights that scripts make by self-play. None is loaded until a bot asks for it."""

from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Literal


@cache
def trained(game: str, part: Literal["tuned", "fitted", "learned"]) -> ModuleType:
    return import_module(f"kaizhuo.{game}.bots.{part}")
