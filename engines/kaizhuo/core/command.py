"""What a game gives `kaizhuo score`. Like the command, it is never sent to the browser."""

from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Fields = dict[str, Any]


@dataclass(frozen=True)
class ScoreCommand:
    add_arguments: Callable[[ArgumentParser], None]
    """Each is named for a field of the game's `score` call, whose defaults then apply."""
    scores: Callable[[Fields], Fields]
    """Who gets what, from the reply."""
    request: Callable[[Fields], Fields] = dict
    """The call's fields from the arguments. A `ValueError` says what is wrong with them."""
