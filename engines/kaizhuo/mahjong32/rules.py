"""The anchors of the rules page, the three 台 tables, and the switches that a host may set."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from kaizhuo.core.errors import Impossible
from kaizhuo.core.house_rules import Switch, switch
from kaizhuo.core.text import Message, Step, Text
from kaizhuo.mahjong32 import messages as msg
from kaizhuo.tiles import messages as labels
from kaizhuo.tiles.pieces import KINDS
from kaizhuo.tiles.rules import (
    DEALER_STAYS,
    MAX_PATTERN_TAI,
    OWN_PATTERNS,
    Event,
    Pattern,
    TileRules,
    tai_table,
)

SOLDIERS = "卒兵"
GENERALS = "將帥"
ALL_TILES = "".join(
    tile * (5 if tile in SOLDIERS else 1 if tile in GENERALS else 2) for tile in KINDS
)
PAIRS = (*(tile * 2 for tile in KINDS if tile not in GENERALS), GENERALS)


class Rule(StrEnum):
    TILES = "tiles"
    DEAL = "deal"
    DEALER = "dealer"
    MATCH = "match"
    SETS = "sets"
    WINNING_HAND = "winning-hand"
    WAITS = "waits"
    TURN = "turn"
    CLAIMS = "claims"
    CHOW = "chow"
    PUNG = "pung"
    PICK_UP = "pick-up"
    KONG = "kong"
    CONCEALED_KONG = "concealed-kong"
    REPLACEMENT = "replacement"
    READY = "ready"
    WIN = "win"
    PRIORITY = "priority"
    LAST_DISCARD = "last-discard"
    EXHAUSTED = "exhausted"
    TAI_TABLE = "tai-table"
    OWN_PATTERNS = "own-patterns"
    ADDING_UP = "adding-up"
    PAYMENT = "payment"
    DEALER_TAI = "dealer-tai"

    TAI_WIN = "tai-win"
    TAI_SELF_DRAW = "tai-self-draw"
    TAI_HEAVENLY = "tai-heavenly"
    TAI_EARTHLY = "tai-earthly"
    TAI_FIVE_SOLDIERS = "tai-five-soldiers"
    TAI_THREE_SOLDIERS = "tai-three-soldiers"
    TAI_GENERALS = "tai-generals"
    TAI_PALACE_RUN = "tai-palace-run"
    TAI_ONE_COLOUR = "tai-one-colour"
    TAI_LAST_DRAW = "tai-last-draw"
    TAI_READY = "tai-ready"


Table = Literal["web", "bbs", "club"]
TABLES: dict[Table, Message] = {"web": msg.WEB, "bbs": msg.BBS, "club": msg.CLUB}
_ROWS = {
    "win": (msg.PLAIN_WIN, Rule.TAI_WIN, (1, 2, 2)),
    "self_draw": (labels.SELF_DRAW, Rule.TAI_SELF_DRAW, (2, 1, 0)),
    "heavenly": (labels.HEAVENLY, Rule.TAI_HEAVENLY, (6, 5, 0)),
    "earthly": (msg.EARTHLY, Rule.TAI_EARTHLY, (6, 6, 6)),
    "five_soldiers": (msg.FIVE_SOLDIERS, Rule.TAI_FIVE_SOLDIERS, (5, 5, 5)),
    "three_soldiers": (msg.THREE_SOLDIERS, Rule.TAI_THREE_SOLDIERS, (0, 2, 2)),
    "generals": (msg.GENERALS, Rule.TAI_GENERALS, (2, 2, 1)),
    "palace_run": (msg.PALACE_RUN, Rule.TAI_PALACE_RUN, (0, 1, 1)),
    "one_colour": (labels.ONE_COLOUR, Rule.TAI_ONE_COLOUR, (1, 0, 0)),
    "last_draw": (labels.LAST_DRAW, Rule.TAI_LAST_DRAW, (1, 3, 0)),
    "ready": (msg.READY, Rule.TAI_READY, (1, 1, 1)),
}
PATTERNS = {name: Pattern(label, rule) for name, (label, rule, _) in _ROWS.items()}
_PLAYERS = {2: msg.TWO, 3: msg.THREE, 4: msg.FOUR}
_CLAIMS = {"sets": msg.CLAIM_SETS, "runs": msg.CLAIM_RUNS, "free": msg.CLAIM_FREE}


def _values(table: Table, label: Message) -> dict[str, int]:
    column = list(TABLES).index(table)
    usual = {name: tai[column] for name, (_, _, tai) in _ROWS.items()}
    return switch(usual, tai_table(label, PATTERNS, table=[table]))


def _dealers(label: Message, words: Message) -> Switch:
    return Switch("number", label, words, Rule.DEALER_TAI, high=MAX_PATTERN_TAI)


@dataclass(frozen=True)
class Rules(TileRules):
    TILES = ALL_TILES
    SETS_TO_WIN = 1
    PAIRS = PAIRS
    PATTERNS = PATTERNS
    EVENTS = ("heavenly", "earthly", "last_tile", "ready")

    players: Literal[2, 3, 4] = switch(
        4, Switch("choice", msg.PLAYERS, msg.PLAYERS_HELP, Rule.DEAL, _PLAYERS)
    )
    claims: Literal["sets", "runs", "free"] = switch(
        "sets", Switch("choice", msg.CLAIMS, msg.CLAIMS_HELP, Rule.CLAIMS, _CLAIMS)
    )
    kongs: bool = switch(
        False, Switch("flag", msg.KONGS, msg.KONGS_HELP, Rule.KONG, only_with={"claims": ["sets"]})
    )
    ready: bool = switch(False, Switch("flag", msg.READY_SWITCH, msg.READY_HELP, Rule.READY))
    earthly: bool = switch(False, Switch("flag", msg.EARTHLY, msg.EARTHLY_HELP, Rule.TAI_EARTHLY))
    table: Table = switch(  # noqa: RUF009
        "web", Switch("choice", msg.TABLE, msg.TABLE_HELP, Rule.TAI_TABLE, TABLES)
    )
    web_tai: dict[str, int] = _values("web", msg.WEB_TAI)  # noqa: RUF009
    bbs_tai: dict[str, int] = _values("bbs", msg.BBS_TAI)  # noqa: RUF009
    club_tai: dict[str, int] = _values("club", msg.CLUB_TAI)  # noqa: RUF009
    dealer_tai: int = switch(1, _dealers(msg.DEALER_TAI, msg.DEALER_TAI_HELP))
    streak_tai: int = switch(0, _dealers(msg.STREAK_TAI, msg.STREAK_TAI_HELP))
    dealer_stays_on_draw: bool = switch(False, DEALER_STAYS)
    own_patterns: dict[str, int] = switch({}, OWN_PATTERNS)  # noqa: RUF009

    @property
    def seats(self) -> int:
        return self.players

    @property
    def values(self) -> Mapping[str, int]:
        return {"web": self.web_tai, "bbs": self.bbs_tai, "club": self.club_tai}[self.table]

    def plain_win_counts(self, self_drawn: bool) -> bool:
        return not (self_drawn and self.table == "web")

    def without_move(self, move: str) -> Step | None:
        if move in ("chow", "pung") and self.claims == "free":
            return Step(msg.NO_CHOW(), Rule.CLAIMS)
        if move == "pung" and self.claims == "runs":
            return Step(msg.NO_PUNG(), Rule.CLAIMS)
        if move in ("kong", "concealed_kong") and not (self.kongs and self.claims == "sets"):
            return Step(msg.NO_KONG(), Rule.KONG)
        if move == "pick_up":
            return None if self.claims == "free" else Step(msg.NO_PICK_UP(), Rule.CLAIMS)
        if move == "ready":
            return None if self.ready else Step(msg.NO_READY(), Rule.READY)
        return super().without_move(move)

    def counts(self, event: Event) -> bool:
        return super().counts(event) and (event != "earthly" or self.earthly)

    def check_count(self, tai: int, self_drawn: bool) -> None:
        least = self.values["win"] * self.plain_win_counts(self_drawn)
        least += self.values["self_draw"] * self_drawn
        if tai < least:
            rule = Rule.TAI_SELF_DRAW if self_drawn else Rule.TAI_WIN
            raise Impossible(msg.TOO_FEW_TAI(least=least, tai=tai), rule)

    def dealer_extra(self, streak: int) -> int:
        return self.dealer_tai + self.streak_tai * streak

    def dealer_words(self, streak: int) -> list[Text]:
        tai, dealer = self.dealer_extra(streak), self.dealer_tai
        if tai == dealer:
            return [labels.DEALER_TAI(tai=tai)]
        return [msg.ON_STREAK(dealer=dealer, streak=streak, extra=tai - dealer, tai=tai)]


DEFAULTS = Rules()
