"""The score of a hand, step by step."""

from dataclasses import dataclass
from typing import Literal

from kaizhuo.core.errors import Impossible
from kaizhuo.core.text import Message, Step
from kaizhuo.sandayi54 import messages as msg
from kaizhuo.sandayi54.rules import TOP_BID, Rule, Rules
from kaizhuo.tricks import messages as common
from kaizhuo.tricks.cards import SEATS
from kaizhuo.tricks.scoring import Outcome, Score, check_bid, check_points, multiplied, payment

Last = Literal["declarer", "plain"]
Result = Literal["koudi", "xiazhuang", "qingguang", "baozhuang"]

HALF = 50
"""With `graded`, a total from which the defenders are paid more."""
SHARES = SEATS - 1
VERDICTS: dict[Result, Message] = {
    "koudi": msg.KOUDI,
    "xiazhuang": msg.XIAZHUANG,
    "qingguang": msg.QINGGUANG,
    "baozhuang": msg.BAOZHUANG,
}


@dataclass(frozen=True)
class NamedScore(Score):
    result: Result


def _grade(rules: Rules, bid: int, points: int) -> int:
    """The units that `graded` adds to 抠底."""
    return rules.graded * (2 if points >= HALF else points > rules.line_for(bid))


def judge(rules: Rules, bid: int, points: int, dug: bool) -> tuple[Result, int]:
    """The row that fits, and each defender's score in units. `dug`: they won the last trick."""
    over, half = points > rules.line_for(bid), points >= HALF
    result: Result
    if dug:
        result, units = "koudi", rules.dig + _grade(rules, bid, points)
    elif over:
        result, units = "xiazhuang", 2 if rules.graded and half else 1
    else:
        result, units = ("baozhuang", -1) if points else ("qingguang", -rules.sweep)
    return result, (2 if units > 0 else -2) if bid == TOP_BID else units


def defender_score(rules: Rules, bid: int, points: int, dug: bool) -> int:
    return rules.unit_for(bid) * judge(rules, bid, points, dug)[1]


def score(rules: Rules, outcome: Outcome) -> NamedScore:
    """Buried points never count, so the kitty is not read."""
    bid, total, all_points = outcome.bid, outcome.points, rules.pack.points
    check_bid(rules, bid)
    check_points(common.POINTS(), total)
    if total > all_points:
        raise Impossible(msg.OVER_ALL_POINTS(most=all_points, value=total), Rule.POINTS)
    result, units = judge(rules, bid, total, dug=outcome.last != "declarer")
    line, unit = rules.line_for(bid), rules.unit_for(bid)
    steps = [Step(common.STEP_POINTS(points=total), Rule.POINTS)]
    if result == "koudi":
        steps.append(Step(msg.STEP_LAST_TRICK(), Rule.LAST_TRICK))
    else:
        against = common.STEP_SET if units > 0 else common.STEP_MADE
        steps += [
            Step(common.STEP_LINE_ALL_LESS(all=all_points, bid=bid, line=line), Rule.LINE),
            Step(against(total=total, line=line), Rule.LINE),
        ]
    steps.append(Step(common.STEP_UNIT(bid=bid, unit=unit), Rule.UNIT))
    if (factor := abs(units)) > 1:
        grade = _grade(rules, bid, total) if result == "koudi" else 0
        message, rule = (msg.FOR_TOP_BID, Rule.TOP_BID) if bid == TOP_BID else _WHY[result, grade]
        steps.append(multiplied(message(bid=bid, line=line, half=HALF), unit, factor, rule))
    gain = unit * units
    steps.append(payment(SHARES, gain))
    return NamedScore(total, line, -SHARES * gain, gain, VERDICTS[result](), tuple(steps), result)


_WHY = {
    ("koudi", 0): (msg.FOR_DIG, Rule.LAST_TRICK),
    ("koudi", 1): (msg.FOR_DIG_OVER_LINE, Rule.GRADED),
    ("koudi", 2): (msg.FOR_DIG_WITH_HALF, Rule.GRADED),
    ("xiazhuang", 0): (msg.FOR_HALF, Rule.GRADED),
    ("qingguang", 0): (msg.FOR_SWEEP, Rule.SWEEP),
}
