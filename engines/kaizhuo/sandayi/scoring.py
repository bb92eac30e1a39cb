"""The score of a hand, step by step."""

from kaizhuo.core.errors import Impossible
from kaizhuo.core.text import Step
from kaizhuo.sandayi import messages as msg
from kaizhuo.sandayi.cards import ALL_POINTS
from kaizhuo.sandayi.rules import Rule, Rules
from kaizhuo.tricks import messages as common
from kaizhuo.tricks.scoring import (
    Outcome,
    Score,
    check_bid,
    check_points_and_kitty,
    payment,
)

_HOW = {"plain": msg.BY_PLAIN, "bomb": msg.BY_BOMB, "chain": msg.BY_CHAIN}


def shares_of(rules: Rules) -> int:
    """The units that the declarer wins or loses."""
    return 3 if rules.zero_sum else 2


def score(rules: Rules, outcome: Outcome) -> Score:
    _check(rules, outcome)
    bid = outcome.bid
    total, steps = _defenders_total(rules, outcome)
    line = rules.line_for(bid)
    made = total <= line
    unit, verdict = rules.unit_for(bid), msg.MADE if made else msg.SET
    drawn = msg.STEP_LINE_LESS_40 if rules.line == "bid-40" else common.STEP_LINE_ALL_LESS
    steps += [
        Step(drawn(all=ALL_POINTS, bid=bid, line=line), Rule.LINE),
        Step((common.STEP_MADE if made else common.STEP_SET)(total=total, line=line), Rule.LINE),
        Step(common.STEP_UNIT(bid=bid, unit=unit), Rule.UNIT),
    ]
    if total == 0:
        factor, swept, verdict = (
            (rules.factors["small_sweep"], msg.STEP_SMALL_SWEEP, msg.SMALL_SWEEP)
            if outcome.won_trick
            else (rules.factors["big_sweep"], msg.STEP_BIG_SWEEP, msg.BIG_SWEEP)
        )
        steps.append(Step(swept(unit=unit, factor=factor, result=unit * factor), Rule.SWEEP))
        unit *= factor
    shares, gain = shares_of(rules), unit if made else -unit
    steps.append(payment(shares, -gain))
    return Score(total, line, shares * gain, -gain, verdict(), tuple(steps))


def _defenders_total(rules: Rules, outcome: Outcome) -> tuple[int, list[Step]]:
    kitty, factor = outcome.kitty, rules.kitty_factor(outcome.last)
    total = outcome.points + kitty * factor
    steps = [Step(common.STEP_POINTS(points=outcome.points), Rule.POINTS)]
    if factor:
        how = _HOW[outcome.last]()
        text = common.STEP_KITTY(
            how=how, kitty=kitty, factor=factor, gain=kitty * factor, total=total
        )
        steps.append(Step(text, Rule.KITTY))
    elif kitty:
        steps.append(Step(common.STEP_KITTY_SAFE(kitty=kitty), Rule.KITTY))
    return total, steps


def _check(rules: Rules, outcome: Outcome) -> None:
    points, kitty = outcome.points, outcome.kitty
    check_bid(rules, outcome.bid)
    check_points_and_kitty(rules, points, kitty, Rule.KITTY)
    if not outcome.won_trick and points:
        raise Impossible(msg.POINTS_WITHOUT_TRICK(points=points), Rule.SWEEP)
    if not outcome.won_trick and outcome.last != "declarer":
        raise Impossible(msg.KITTY_WITHOUT_TRICK(), Rule.KITTY)
    if outcome.last in ("bomb", "chain") and not rules.bombs:
        raise Impossible(msg.BOMB_WITHOUT_BOMBS(), Rule.BOMB)
