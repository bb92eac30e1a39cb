"""What every game's `hint` and `weigh` calls reply (docs/dev/bots.md)."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from kaizhuo.core import messages as msg
from kaizhuo.core.text import Step, Text

Action = TypeVar("Action")


@dataclass(frozen=True)
class Advice(Generic[Action]):
    action: Action
    reason: Step


@dataclass(frozen=True)
class Weighing(Generic[Action]):
    """One decision, judged on what the seat could know.

    Unless another action is clearly better, `best` is the action taken and `loss` is 0.
    """

    best: Action
    reason: Step
    loss: float
    """The score given up on average, in the game's own points."""
    worth: Text
    """`loss` as a sentence."""


def roughly(loss: float) -> float:
    """An estimate, to two significant figures."""
    rounded = float(f"{loss:.2g}")
    return int(rounded) if rounded.is_integer() else rounded


def set_against(better: Step, worse: Step) -> Step:
    """A reason that would fit the mistake as well explains nothing, so it is not left to stand."""
    if better.text.message != worse.text.message:
        return better
    if better.text == worse.text:
        return Step(msg.ONLY_BY_TRIAL(), better.rule)
    return Step(msg.SIDE_BY_SIDE(better=better.text, worse=worse.text), better.rule)
