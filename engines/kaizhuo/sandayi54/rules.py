"""The house rules, and the anchors of the rules page."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from kaizhuo.core.house_rules import Switch, switch
from kaizhuo.sandayi54 import rules_messages as msg
from kaizhuo.tricks.cards import PLAIN_RANKS, Order, Pack
from kaizhuo.tricks.rules import Anchor, TrickRules
from kaizhuo.tricks.stakes import MOST_FACTOR, unit_table

TOP_BID = 100
UNITS = {60: 1, 65: 2, 70: 3, 75: 4, 80: 5, TOP_BID: 10}
_PACKS = {
    True: Pack(Order(PLAIN_RANKS, ("2",)), decks=1, jokers=2, kitty=6),
    False: Pack(Order(("2", *PLAIN_RANKS), ()), decks=1, jokers=2, kitty=6),
}
"""By `twos_trump`."""


class Rule(StrEnum):
    DECK = Anchor.DECK
    POINTS = Anchor.POINTS
    SPEAKER = "speaker"
    AUCTION = Anchor.AUCTION
    LATE_MINIMUM = "late-minimum"
    ALL_PASS = "all-pass"
    SHOW_KITTY = "show-kitty"
    BURY = Anchor.BURY
    NAME_TRUMP = Anchor.NAME_TRUMP
    TRUMPS = Anchor.TRUMPS
    TURN = Anchor.TURN
    LEAD = Anchor.LEAD
    FOLLOW_SUIT = Anchor.FOLLOW_SUIT
    RUFF = Anchor.RUFF
    WINNER = Anchor.WINNER
    LINE = "line"
    LAST_TRICK = "last-trick"
    UNIT = Anchor.UNIT
    SWEEP = "sweep"
    GRADED = "graded"
    TOP_BID = "bid-100"


@dataclass(frozen=True)
class Rules(TrickRules):
    no_trump = False

    late_minimum: bool = switch(
        True, Switch("flag", msg.LATE_MINIMUM, msg.LATE_MINIMUM_HELP, Rule.LATE_MINIMUM)
    )
    bid_100: bool = switch(False, Switch("flag", msg.BID_100, msg.BID_100_HELP, Rule.TOP_BID))
    all_pass: Literal["redeal", "first"] = switch(
        "redeal",
        Switch(
            "choice",
            msg.ALL_PASS,
            msg.ALL_PASS_HELP,
            Rule.ALL_PASS,
            {"redeal": msg.REDEAL, "first": msg.FIRST_DECLARES},
        ),
    )
    next_speaker: Literal["declarer", "next"] = switch(
        "declarer",
        Switch(
            "choice",
            msg.NEXT_SPEAKER,
            msg.NEXT_SPEAKER_HELP,
            Rule.SPEAKER,
            {"declarer": msg.DECLARER, "next": msg.AFTER_DECLARER},
        ),
    )
    show_kitty: Literal[65, 70] = switch(
        65,
        Switch(
            "choice",
            msg.SHOW_KITTY,
            msg.SHOW_KITTY_HELP,
            Rule.SHOW_KITTY,
            {65: msg.UP_TO_65, 70: msg.UP_TO_70},
        ),
    )
    twos_trump: bool = switch(
        True, Switch("flag", msg.TWOS_TRUMP, msg.TWOS_TRUMP_HELP, Rule.TRUMPS)
    )
    sweep: int = switch(
        2, Switch("number", msg.SWEEP, msg.SWEEP_HELP, Rule.SWEEP, {}, 1, MOST_FACTOR)
    )
    dig: int = switch(
        2, Switch("number", msg.DIG, msg.DIG_HELP, Rule.LAST_TRICK, {}, 1, MOST_FACTOR)
    )
    graded: bool = switch(False, Switch("flag", msg.GRADED, msg.GRADED_HELP, Rule.GRADED))
    units: dict[str, int] = unit_table(UNITS, {TOP_BID: {"bid_100": [True]}})

    @property
    def pack(self) -> Pack:
        return _PACKS[self.twos_trump]

    @property
    def bids(self) -> tuple[int, ...]:
        return tuple(bid for bid in UNITS if bid != TOP_BID or self.bid_100)

    def line_for(self, bid: int) -> int:
        return self.pack.points - bid

    def unit_for(self, bid: int) -> int:
        return self.units[str(bid)]
