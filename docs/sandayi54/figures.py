"""What this game's rules page prints that no call gives it."""

from docs.tricks.figures import SEAT_NAMES, move_words, remarks
from kaizhuo.sandayi54.dealing import OPENING_CARD
from kaizhuo.sandayi54.rules import TOP_BID

__all__ = ["OPENING_CARD", "SEAT_NAMES", "TOP_BID", "move_words", "remarks"]
