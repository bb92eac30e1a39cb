"""The one place where an engine reads a clock: to cut a search short."""

from time import monotonic

from kaizhuo.core import messages as msg
from kaizhuo.core.errors import BadRequest
from kaizhuo.core.game import OutOfTime, never

MAX_SECONDS = 60


def time_cap(seconds: float | None) -> OutOfTime:
    if seconds is None:
        return never
    if not 0 <= seconds <= MAX_SECONDS:
        raise BadRequest(msg.OUT_OF_RANGE(field="seconds", low=0, high=MAX_SECONDS, value=seconds))
    deadline = monotonic() + seconds
    return lambda: monotonic() >= deadline
