"""The house rules, and the anchors of the rules page."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, Literal

from kaizhuo.core.house_rules import Preset, Switch, switch
from kaizhuo.sandayi import rules_messages as msg
from kaizhuo.sandayi.cards import ALL_POINTS, PACKS
from kaizhuo.tricks.cards import Pack
from kaizhuo.tricks.rules import TrickRules
from kaizhuo.tricks.scoring import LastTrick
from kaizhuo.tricks.stakes import factor_table, unit_table

UNITS = {70: 1, 75: 1, 80: 1, 85: 1, 90: 2, 95: 2, 100: 3, 105: 3, 110: 4, 115: 4, 120: 5}


class Rule(StrEnum):
    DECK = "deck"
    POINTS = "points"
    DRAW = "draw"
    AUCTION = "auction"
    REDEAL = "redeal"
    BURY = "bury"
    NAME_TRUMP = "name-trump"
    OVERCALL = "overcall"
    TRUMPS = "trumps"
    TURN = "turn"
    LEAD = "lead"
    TRACTOR = "tractor"
    FOLLOW_SUIT = "follow-suit"
    FOLLOW_PAIR = "follow-pair"
    FOLLOW_TRACTOR = "follow-tractor"
    RUFF = "ruff"
    WINNER = "winner"
    BOMB = "bomb"
    CHAIN = "chain"
    BOMB_WHEN = "bomb-when"
    BOMB_LED = "bomb-led"
    TOP_UP = "top-up"
    KITTY = "kitty"
    LINE = "line"
    UNIT = "unit"
    SWEEP = "sweep"


@dataclass(frozen=True)
class Rules(TrickRules):
    line: Literal["bid-40", "200-bid"] = switch(
        "bid-40",
        Switch(
            "choice",
            msg.LINE,
            msg.LINE_HELP,
            Rule.LINE,
            {"bid-40": msg.BID_LESS_40, "200-bid": msg.ALL_LESS_BID},
        ),
    )
    zero_sum: bool = switch(False, Switch("flag", msg.ZERO_SUM, msg.ZERO_SUM_HELP, Rule.UNIT))
    bombs: bool = switch(True, Switch("flag", msg.BOMBS, msg.BOMBS_HELP, Rule.BOMB))
    must_trump: bool = switch(True, Switch("flag", msg.MUST_TRUMP, msg.MUST_TRUMP_HELP, Rule.RUFF))
    show_two: bool = switch(True, Switch("flag", msg.SHOW_TWO, msg.SHOW_TWO_HELP, Rule.NAME_TRUMP))
    overcall: bool = switch(False, Switch("flag", msg.OVERCALL, msg.OVERCALL_HELP, Rule.OVERCALL))
    forced_bid: bool = switch(
        False, Switch("flag", msg.FORCED_BID, msg.FORCED_BID_HELP, Rule.REDEAL)
    )
    jokers: Literal[4, 2, 0] = switch(
        4,
        Switch(
            "choice",
            msg.JOKERS,
            msg.JOKERS_HELP,
            Rule.DECK,
            {4: msg.FOUR_JOKERS, 2: msg.TWO_JOKERS, 0: msg.NO_JOKERS},
        ),
    )
    bid_step: Literal[10, 5] = switch(
        10,
        Switch(
            "choice", msg.BID_STEP, msg.BID_STEP_HELP, Rule.AUCTION, {10: msg.TENS, 5: msg.FIVES}
        ),
    )
    units: dict[str, int] = unit_table(UNITS, {bid: {"bid_step": [5]} for bid in UNITS if bid % 10})
    factors: dict[str, int] = factor_table(
        msg.FACTORS_HELP,
        Rule.KITTY,
        {"bomb": {"bombs": [True]}, "chain": {"bombs": [True]}},
        plain=(msg.DIG, 2),
        bomb=(msg.DIG_BY_BOMB, 4),
        chain=(msg.DIG_BY_CHAIN, 8),
        small_sweep=(msg.SMALL_SWEEP, 2),
        big_sweep=(msg.BIG_SWEEP, 4),
    )

    PRESETS: ClassVar[Mapping[str, Preset]] = {
        "classic": Preset(msg.CLASSIC, msg.CLASSIC_HELP, {}),
        "balanced": Preset(msg.BALANCED, msg.BALANCED_HELP, {"line": "200-bid"}),
        "common": Preset(
            msg.COMMON,
            msg.COMMON_HELP,
            {
                "line": "200-bid",
                "zero_sum": True,
                "bombs": False,
                "must_trump": False,
                "show_two": False,
            },
        ),
    }

    @property
    def pack(self) -> Pack:
        return PACKS[self.jokers]

    @property
    def bids(self) -> tuple[int, ...]:
        return tuple(bid for bid in UNITS if bid % self.bid_step == 0)

    def line_for(self, bid: int) -> int:
        return bid - 40 if self.line == "bid-40" else ALL_POINTS - bid

    def unit_for(self, bid: int) -> int:
        return self.units[str(bid)]

    def kitty_factor(self, last: LastTrick) -> int:
        return 0 if last == "declarer" else self.factors[last]
