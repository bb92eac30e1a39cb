"""The anchors of the rules page, the 台 table, and the switches that a host may set."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from kaizhuo.core.errors import Impossible
from kaizhuo.core.house_rules import Switch, switch
from kaizhuo.core.text import Step, Text
from kaizhuo.mahjong import messages as msg
from kaizhuo.tiles import messages as labels
from kaizhuo.tiles.pieces import KINDS
from kaizhuo.tiles.rules import DEALER_STAYS, MAX_TAI, OWN_PATTERNS, Pattern, TileRules, tai_table

SEATS = 4
COPIES = 4
ALL_TILES = "".join(tile * COPIES for tile in KINDS)
SETS_TO_WIN = 2
MAX_COUNTED_STREAK = 18


class Rule(StrEnum):
    TILES = "tiles"
    DEAL = "deal"
    DEALER = "dealer"
    MATCH = "match"
    TURN = "turn"
    EXHAUSTED = "exhausted"
    SETS = "sets"
    WINNING_HAND = "winning-hand"
    FOUR_PAIRS = "four-pairs"
    WAITS = "waits"
    CHOW = "chow"
    PUNG = "pung"
    KONG = "kong"
    CONCEALED_KONG = "concealed-kong"
    REPLACEMENT = "replacement"
    ADDED_KONG = "added-kong"
    WIN = "win"
    PRIORITY = "priority"
    LAST_DISCARD = "last-discard"
    BAN_SWAP = "ban-swap"
    BAN_CHOW = "ban-chow"
    BAN_WIN = "ban-win"
    BAN_PUNG = "ban-pung"
    TAI_TABLE = "tai-table"
    OWN_PATTERNS = "own-patterns"
    ADDING_UP = "adding-up"
    CAP = "cap"
    PAYMENT = "payment"
    DEALER_TAI = "dealer-tai"
    LEAVING = "leaving"
    MINIMUM = "minimum"

    TAI_HEAVENLY = "tai-heavenly"
    TAI_DRAGON = "tai-dragon"
    TAI_TWIN_RUNS = "tai-twin-runs"
    TAI_CONCEALED_SELF_DRAW = "tai-concealed-self-draw"
    TAI_ALL_TRIPLETS = "tai-all-triplets"
    TAI_ALL_ENDS = "tai-all-ends"
    TAI_TWO_KONGS = "tai-two-kongs"
    TAI_KONG_REPLACEMENT = "tai-kong-replacement"
    TAI_ALL_CLAIMED = "tai-all-claimed"
    TAI_HALF_CLAIMED = "tai-half-claimed"
    TAI_NO_ENDS = "tai-no-ends"
    TAI_ONE_COLOUR = "tai-one-colour"
    TAI_FOUR_PAIRS = "tai-four-pairs"
    TAI_LAST_DRAW = "tai-last-draw"
    TAI_LAST_DISCARD = "tai-last-discard"
    TAI_ROBBED_KONG = "tai-robbed-kong"
    TAI_CONCEALED = "tai-concealed"
    TAI_SELF_DRAW = "tai-self-draw"


_TABLE = {
    "heavenly": (labels.HEAVENLY, 8, Rule.TAI_HEAVENLY),
    "dragon": (msg.DRAGON, 4, Rule.TAI_DRAGON),
    "twin_runs": (msg.TWIN_RUNS, 4, Rule.TAI_TWIN_RUNS),
    "concealed_self_draw": (msg.CONCEALED_SELF_DRAW, 3, Rule.TAI_CONCEALED_SELF_DRAW),
    "all_triplets": (msg.ALL_TRIPLETS, 2, Rule.TAI_ALL_TRIPLETS),
    "all_ends": (msg.ALL_ENDS, 2, Rule.TAI_ALL_ENDS),
    "two_kongs": (msg.TWO_KONGS, 2, Rule.TAI_TWO_KONGS),
    "kong_replacement": (msg.KONG_REPLACEMENT, 2, Rule.TAI_KONG_REPLACEMENT),
    "all_claimed": (msg.ALL_CLAIMED, 2, Rule.TAI_ALL_CLAIMED),
    "half_claimed": (msg.HALF_CLAIMED, 1, Rule.TAI_HALF_CLAIMED),
    "no_ends": (msg.NO_ENDS, 1, Rule.TAI_NO_ENDS),
    "one_colour": (labels.ONE_COLOUR, 1, Rule.TAI_ONE_COLOUR),
    "four_pairs": (msg.FOUR_PAIRS, 1, Rule.TAI_FOUR_PAIRS),
    "last_draw": (labels.LAST_DRAW, 1, Rule.TAI_LAST_DRAW),
    "last_discard": (msg.LAST_DISCARD, 1, Rule.TAI_LAST_DISCARD),
    "robbed_kong": (msg.ROBBED_KONG, 1, Rule.TAI_ROBBED_KONG),
    "concealed": (msg.CONCEALED, 1, Rule.TAI_CONCEALED),
    "self_draw": (labels.SELF_DRAW, 1, Rule.TAI_SELF_DRAW),
}
PATTERNS = {name: Pattern(label, rule) for name, (label, _, rule) in _TABLE.items()}


@dataclass(frozen=True)
class Rules(TileRules):
    TILES = ALL_TILES
    SETS_TO_WIN = SETS_TO_WIN
    PAIRS = tuple(tile * 2 for tile in KINDS)
    PATTERNS = PATTERNS
    EVENTS = ("heavenly", "last_tile", "kong_replacement", "robbed_kong")

    dealer_stays_on_draw: bool = switch(False, DEALER_STAYS)
    quad_as_pairs: bool = switch(
        False, Switch("flag", msg.QUAD_AS_PAIRS, msg.QUAD_AS_PAIRS_HELP, Rule.FOUR_PAIRS)
    )
    added_kong: bool = switch(
        False, Switch("flag", msg.ADDED_KONG, msg.ADDED_KONG_HELP, Rule.ADDED_KONG)
    )
    cap: int = switch(8, Switch("number", msg.CAP, msg.CAP_HELP, Rule.CAP, low=1, high=MAX_TAI))
    tai: dict[str, int] = switch(  # noqa: RUF009
        {name: tai for name, (_, tai, _) in _TABLE.items()}, tai_table(msg.TAI_TABLE, PATTERNS)
    )
    own_patterns: dict[str, int] = switch({}, OWN_PATTERNS)  # noqa: RUF009

    @property
    def values(self) -> Mapping[str, int]:
        return self.tai

    def without_move(self, move: str) -> Step | None:
        if move == "added_kong":
            return None if self.added_kong else Step(msg.ADDED_KONG_IS_OFF(), Rule.ADDED_KONG)
        return super().without_move(move)

    def all_pairs_win(self, pairs: Sequence[str]) -> bool:
        paired = len(pairs) == 4 and all(pair == pair[0] * 2 for pair in pairs)
        return paired and (self.quad_as_pairs or len(set(pairs)) == 4)

    def capped(self, total: int, self_drawn: bool) -> int:
        """The 台 for 自摸 comes on top of the cap."""
        return min(total, self.cap + (self.tai["self_draw"] if self_drawn else 0))

    def uncapped(self) -> Self:
        return replace(self, cap=MAX_TAI)

    def cap_steps(self, total: int, tai: int) -> list[Step]:
        if total <= self.cap:
            return []
        words = msg.CAPPED if tai == self.cap else msg.CAPPED_SELF_DRAW
        return [Step(words(total=total, cap=self.cap, extra=tai - self.cap, tai=tai), Rule.CAP)]

    def check_count(self, tai: int, self_drawn: bool) -> None:
        """A bare count includes 自摸, or the 门清自摸 that replaces it."""
        self_draw = self.tai["self_draw"]
        least = min(self_draw, self.tai["concealed_self_draw"] or self_draw)
        if self_drawn and tai < least:
            raise Impossible(labels.SELF_DRAW_COUNTS(least=least, tai=tai), Rule.TAI_SELF_DRAW)

    def dealer_extra(self, streak: int) -> int:
        return 1 + 2 * min(streak, MAX_COUNTED_STREAK)

    def dealer_words(self, streak: int) -> list[Text]:
        tai, counted = self.dealer_extra(streak), min(streak, MAX_COUNTED_STREAK)
        if not streak:
            return [labels.DEALER_TAI(tai=tai)]
        limit = [msg.STREAK_LIMIT(most=counted)] if streak > counted else []
        return [*limit, msg.STREAK_TAI(streak=counted, extra=tai - 1, tai=tai)]

    def streak_name(self, streak: int) -> Text:
        return msg.ON_STREAK(streak=streak)


DEFAULTS = Rules()
