"""An exercise: a position, a question about it, and the referee's answer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from kaizhuo.core.text import Message, Step, Text
from kaizhuo.learn import messages as msg

OPTIONS = 4

Puzzle = TypeVar("Puzzle")
Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Row:
    """A line of the position: words, with any cards or groups of tiles after them."""

    label: Text
    text: Text | None = None
    cards: Sequence[str] = ()
    tiles: Sequence[str] = ()


@dataclass(frozen=True)
class Option:
    right: bool
    text: Text | None = None
    cards: Sequence[str] = ()
    tiles: Sequence[str] = ()
    why: Step | None = None


@dataclass(frozen=True)
class Exercise:
    question: Text
    rows: Sequence[Row]
    options: Sequence[Option]
    steps: Sequence[Step] = ()
    several: bool = False
    """Every right option must be picked, and the learner is not told how many there are."""


@dataclass(frozen=True)
class Kind(Generic[Puzzle]):
    """A link holds the puzzle and not its seed, so `invent` may change but `pose` may not."""

    title: Message
    puzzle_type: type[Puzzle]
    invent: Callable[[Any, Random], Puzzle]
    pose: Callable[[Any, Puzzle], Exercise]


def with_slips(right: Answer, slips: Iterable[Answer]) -> list[Answer]:
    """The right answer and the first few different wrong ones, in no telling order."""
    answers: list[Any] = list(dict.fromkeys([right, *slips]))[:OPTIONS]
    return sorted(answers)


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def shares(names: Iterable[object], points: Iterable[int]) -> Text:
    pairs = zip(names, points, strict=True)
    return msg.LIST(items=[msg.GETS(who=who, points=signed(gain)) for who, gain in pairs])
