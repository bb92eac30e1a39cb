"""The house rules, and the anchors of the rules page."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import ClassVar, Literal

from kaizhuo.core.house_rules import Preset, Switch, switch
from kaizhuo.core.text import Text, verbatim
from kaizhuo.sandaha import rules_messages as msg
from kaizhuo.tricks.cards import Order, Pack
from kaizhuo.tricks.rules import Anchor, TrickRules
from kaizhuo.tricks.stakes import factor_table, unit_table

STEP = 5
TOP_BIDS = (60, 70, 80, 90, 100)
MANY_STANDING, FORCED_ABOVE = 7, 70
"""With `must_bid`, a hand with so many 常主 may not pass a bid above this."""
FORCING_TOPS = [top for top in TOP_BIDS if top > FORCED_ABOVE]
BANDS = {55: 1, 35: 2, STEP: 3}
"""From each bid up."""
_ALL_BIDS = range(max(TOP_BIDS), 0, -STEP)
_HIGH_RANKS = ("8", "9", "10", "J", "Q", "K", "A")
_PACKS = {
    (no_sixes, linked): Pack(Order((*low, *_HIGH_RANKS), ("2", "7"), linked), 2, jokers=4, kitty=8)
    for no_sixes, low in ((False, ("5", "6")), (True, ("5",)))
    for linked in (False, True)
}


class Rule(StrEnum):
    DECK = Anchor.DECK
    POINTS = Anchor.POINTS
    TRUMPS = Anchor.TRUMPS
    SPEAKER = "speaker"
    AUCTION = Anchor.AUCTION
    MUST_BID = "must-bid"
    ALL_PASS = "all-pass"
    SURRENDER = "surrender"
    NAME_TRUMP = Anchor.NAME_TRUMP
    BURY = Anchor.BURY
    TURN = Anchor.TURN
    LEAD = Anchor.LEAD
    TRACTOR = Anchor.TRACTOR
    THROW = Anchor.THROW
    FOLLOW_SUIT = Anchor.FOLLOW_SUIT
    FOLLOW_PAIR = Anchor.FOLLOW_PAIR
    FOLLOW_TRACTOR = Anchor.FOLLOW_TRACTOR
    RUFF = Anchor.RUFF
    WINNER = Anchor.WINNER
    REPORT = "report"
    KITTY = "kitty"
    LINE = "line"
    UNIT = Anchor.UNIT
    DOUBLE_WIN = "double-win"
    BANDS = "bands"


def band_of(bid: int) -> int:
    return next(band for least, band in BANDS.items() if bid >= least)


def _numbers(*values: int) -> Mapping[int, Callable[[], Text]]:
    return {value: partial(verbatim, str(value)) for value in values}


@dataclass(frozen=True)
class Rules(TrickRules):
    no_sixes: bool = switch(False, Switch("flag", msg.NO_SIXES, msg.NO_SIXES_HELP, Rule.DECK))
    top_bid: Literal[60, 70, 80, 90, 100] = switch(
        80, Switch("choice", msg.TOP_BID, msg.TOP_BID_HELP, Rule.AUCTION, _numbers(*TOP_BIDS))
    )
    must_bid: bool = switch(
        True,
        Switch(
            "flag",
            msg.MUST_BID,
            msg.MUST_BID_HELP,
            Rule.MUST_BID,
            only_with={"top_bid": FORCING_TOPS},
        ),
    )
    all_pass: Literal["first", "redeal"] = switch(
        "first",
        Switch(
            "choice",
            msg.ALL_PASS,
            msg.ALL_PASS_HELP,
            Rule.ALL_PASS,
            {"first": msg.FIRST_DECLARES, "redeal": msg.REDEAL},
        ),
    )
    no_trump: bool = switch(True, Switch("flag", msg.NO_TRUMP, msg.NO_TRUMP_HELP, Rule.NAME_TRUMP))
    nt_link: bool = switch(
        True,
        Switch("flag", msg.NT_LINK, msg.NT_LINK_HELP, Rule.TRACTOR, only_with={"no_trump": [True]}),
    )
    surrender: Literal["free", "ask", "off"] = switch(
        "free",
        Switch(
            "choice",
            msg.SURRENDER,
            msg.SURRENDER_HELP,
            Rule.SURRENDER,
            {"free": msg.FREELY, "ask": msg.BY_CONSENT, "off": msg.NO_SURRENDER},
        ),
    )
    throws: Literal["trumps", "after_report", "off"] = switch(
        "trumps",
        Switch(
            "choice",
            msg.THROWS,
            msg.THROWS_HELP,
            Rule.THROW,
            {"trumps": msg.ANY_TIME, "after_report": msg.AFTER_REPORT, "off": msg.NO_THROWS},
        ),
    )
    report: bool = switch(False, Switch("flag", msg.REPORT, msg.REPORT_HELP, Rule.REPORT))
    dig: Literal["cards", "four", "double", "flat"] = switch(
        "cards",
        Switch(
            "choice",
            msg.DIG,
            msg.DIG_HELP,
            Rule.KITTY,
            {
                "cards": msg.BY_CARDS,
                "four": msg.UP_TO_FOUR,
                "double": msg.UP_TO_TWO,
                "flat": msg.FLAT,
            },
        ),
    )
    small_line: Literal[30, 25, 20] = switch(
        30, Switch("choice", msg.SMALL_LINE, msg.SMALL_LINE_HELP, Rule.LINE, _numbers(30, 25, 20))
    )
    double_win: bool = switch(
        True, Switch("flag", msg.DOUBLE_WIN, msg.DOUBLE_WIN_HELP, Rule.DOUBLE_WIN)
    )
    bands: bool = switch(False, Switch("flag", msg.BANDS, msg.BANDS_HELP, Rule.BANDS))
    units: dict[str, int] = unit_table(
        dict.fromkeys(_ALL_BIDS, 1),
        {
            bid: {"top_bid": [top for top in TOP_BIDS if top >= bid]}
            for bid in _ALL_BIDS
            if bid > min(TOP_BIDS)
        },
    )
    factors: dict[str, int] = factor_table(
        msg.FACTORS_HELP,
        Rule.LINE,
        {},
        dig=(msg.DIG, 1),
        xiaoguang=(msg.XIAOGUANG, 2),
        daguang=(msg.DAGUANG, 3),
        xiaodao=(msg.XIAODAO, 2),
        dadao=(msg.DADAO, 3),
    )

    PRESETS: ClassVar[Mapping[str, Preset]] = {
        "changsha": Preset(msg.CHANGSHA, msg.CHANGSHA_HELP, {}),
        "xiangtan": Preset(
            msg.XIANGTAN,
            msg.XIANGTAN_HELP,
            {
                "no_sixes": True,
                "top_bid": 60,
                "all_pass": "redeal",
                "no_trump": False,
                "report": True,
                "small_line": 25,
                "double_win": False,
                "bands": True,
            },
        ),
    }

    @property
    def pack(self) -> Pack:
        return _PACKS[self.no_sixes, self.nt_link]

    @property
    def bids(self) -> tuple[int, ...]:
        return tuple(range(self.top_bid, 0, -STEP))

    @property
    def may_throw(self) -> bool:
        return self.throws != "off"

    @property
    def throws_wait(self) -> bool:
        return self.throws == "after_report"

    def line_for(self, bid: int) -> int:
        return bid - STEP

    def unit_for(self, bid: int) -> int:
        return self.units[str(bid)] * (band_of(bid) if self.bands else 1)
