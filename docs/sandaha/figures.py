"""What this game's rules page prints that no call gives it."""

from docs.tricks.figures import SEAT_NAMES, move_words, remarks
from kaizhuo.sandaha.auction import FORCED_ABOVE, MANY_STANDING
from kaizhuo.sandaha.rules import BANDS
from kaizhuo.sandaha.scoring import BIG_FALL, CHEAP_SURRENDER, SMALL_FALL

__all__ = [
    "BANDS",
    "BIG_FALL",
    "CHEAP_SURRENDER",
    "FORCED_ABOVE",
    "MANY_STANDING",
    "SEAT_NAMES",
    "SMALL_FALL",
    "move_words",
    "remarks",
]
