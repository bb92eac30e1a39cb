"""How a hand ended, what it scores, and the steps that every game's sum has."""

from dataclasses import dataclass
from typing import Literal

from kaizhuo.core.errors import Impossible
from kaizhuo.core.text import Step, Text
from kaizhuo.tricks import messages as msg
from kaizhuo.tricks.cards import RANK_POINTS, SEATS
from kaizhuo.tricks.rules import Anchor, TrickRules

LastTrick = Literal["declarer", "plain", "bomb", "chain"]


@dataclass(frozen=True)
class Outcome:
    """What happened. A game's `score` call takes those of these that count in it."""

    bid: int
    points: int
    won_trick: bool = True
    kitty: int = 0
    last: LastTrick = "declarer"


@dataclass(frozen=True)
class Finish(Outcome):
    """With what only some games score."""

    last_trumps: int = 0
    """How many trumps a defender's play had, if it won the last trick."""
    surrendered: bool = False

    def plain(self) -> Outcome:
        return Outcome(self.bid, self.points, self.won_trick, self.kitty, self.last)


def surrender_at(bid: int) -> Finish:
    return Finish(bid, 0, won_trick=False, surrendered=True)


@dataclass(frozen=True)
class Score:
    total: int
    line: int
    declarer: int
    defender: int
    verdict: Text
    steps: tuple[Step, ...]

    def by_seat(self, declarer: int) -> list[int]:
        return [self.declarer if seat == declarer else self.defender for seat in range(SEATS)]


def check_bid(rules: TrickRules, bid: int) -> None:
    if bid not in rules.bids:
        raise Impossible(msg.NOT_A_BID(bids=rules.bids, bid=bid), Anchor.AUCTION)


def check_points(field: Text, value: int) -> None:
    if value < 0:
        raise Impossible(msg.NEGATIVE(field=field), Anchor.POINTS)
    if value % min(RANK_POINTS.values()):
        raise Impossible(msg.NOT_FIVES(field=field, value=value), Anchor.POINTS)


def check_points_and_kitty(rules: TrickRules, points: int, kitty: int, rule: str) -> None:
    """Where buried points can count. `rule` is the anchor that says how."""
    check_points(msg.POINTS(), points)
    check_points(msg.KITTY(), kitty)
    pack = rules.pack
    if kitty > (most := pack.kitty * max(RANK_POINTS.values())):
        raise Impossible(msg.KITTY_TOO_RICH(cards=pack.kitty, most=most, value=kitty), rule)
    if points + kitty > pack.points:
        raise Impossible(msg.OVER_ALL_POINTS(most=pack.points, value=points + kitty), Anchor.POINTS)


def multiplied(why: Text, unit: int, factor: int, rule: str) -> Step:
    return Step(msg.STEP_FACTOR(why=why, unit=unit, factor=factor, result=unit * factor), rule)


def payment(shares: int, defender: int) -> Step:
    """The sum's last step, from what each defender scores."""
    paid = msg.STEP_DECLARER_PAID if defender < 0 else msg.STEP_DEFENDERS_PAID
    unit = abs(defender)
    return Step(paid(shares=shares, declarer=shares * unit, unit=unit), Anchor.UNIT)
