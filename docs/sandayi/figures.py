"""What the 三打一 rules page prints that no call gives it."""

import json
from pathlib import Path

from docs.tricks.figures import SEAT_NAMES, move_words, remarks
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandayi.contract import MOST_REDEALS
from kaizhuo.sandayi.dealing import OPENING_CARD
from kaizhuo.sandayi.rules import Rules
from kaizhuo.tricks.trick import Trick

__all__ = [
    "BIDS_MADE",
    "MOST_REDEALS",
    "OPENING_CARD",
    "SEAT_NAMES",
    "lead_kind",
    "move_words",
    "remarks",
]

BIDS_MADE = json.loads(Path(__file__).with_name("bids.json").read_text("utf-8"))


def lead_kind(trump: str, cards: str) -> str | None:
    """What the cards count as when led; None if they may not be led."""
    shape = Trick.empty(Rules(), trump).shape_of(read_cards(cards))
    return shape.kind if shape else None
