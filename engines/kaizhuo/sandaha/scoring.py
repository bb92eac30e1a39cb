"""The score of a hand, step by step."""

from dataclasses import dataclass
from typing import Literal

from kaizhuo.core.errors import IllegalMove, Impossible
from kaizhuo.core.text import Message, Step, Text
from kaizhuo.sandaha import messages as msg
from kaizhuo.sandaha import rules_messages as names
from kaizhuo.sandaha.rules import Rule, Rules, band_of
from kaizhuo.tricks import messages as common
from kaizhuo.tricks.cards import SEATS
from kaizhuo.tricks.scoring import Finish, Score, check_points_and_kitty, multiplied, payment

Last = Literal["declarer", "side", "trump"]
Result = Literal["dadao", "xiaodao", "kuazhuang", "daguang", "xiaoguang", "guozhuang", "touxiang"]

SHARES = SEATS - 1
SMALL_FALL, BIG_FALL = 40, 70
"""How far past the bid 小倒 and 大倒 begin."""
CHEAP_SURRENDER = 55
"""Below this bid a surrender costs double."""
_MOST_DIG = {"four": 4, "double": 2, "flat": 1}
_WORDS: dict[Result, tuple[Message, Message]] = {
    "dadao": (msg.DADAO, msg.STEP_DADAO),
    "xiaodao": (msg.XIAODAO, msg.STEP_XIAODAO),
    "kuazhuang": (msg.KUAZHUANG, msg.STEP_KUAZHUANG),
    "daguang": (msg.DAGUANG, msg.STEP_DAGUANG),
    "xiaoguang": (msg.XIAOGUANG, msg.STEP_XIAOGUANG),
    "guozhuang": (msg.GUOZHUANG, msg.STEP_GUOZHUANG),
    "touxiang": (msg.TOUXIANG, msg.STEP_TOUXIANG),
}
_MADE = ("daguang", "xiaoguang", "guozhuang")


@dataclass(frozen=True)
class Ending:
    """A hand as the calculator and the scorebook take it."""

    bid: int
    points: int
    kitty: int = 0
    last: Last = "declarer"
    last_cards: int = 1
    surrendered: bool = False


@dataclass(frozen=True)
class NamedScore(Score):
    result: Result


def ending_of(outcome: Finish) -> Ending:
    trumps = outcome.last_trumps
    last: Last = "declarer" if outcome.last == "declarer" else "trump" if trumps else "side"
    return Ending(
        outcome.bid, outcome.points, outcome.kitty, last, trumps or 1, outcome.surrendered
    )


def kitty_factor(rules: Rules, trumps: int) -> int:
    """For a defender who wins the last trick with so many trumps."""
    return min(trumps, _MOST_DIG.get(rules.dig, trumps)) * rules.factors["dig"]


def result_of(rules: Rules, bid: int, total: int) -> Result:
    if total >= bid:
        over = total - bid
        return "dadao" if over >= BIG_FALL else "xiaodao" if over >= SMALL_FALL else "kuazhuang"
    return "guozhuang" if total > rules.small_line else "xiaoguang" if total else "daguang"


def _factors(rules: Rules, bid: int, result: Result) -> list[tuple[Text, int, Rule]]:
    """What the bid's own unit is multiplied by, and why."""
    found = []
    if rules.bands:
        found.append((msg.FOR_BAND(bid=bid), band_of(bid), Rule.BANDS))
    elif result == "touxiang" and bid < CHEAP_SURRENDER:
        found.append((msg.FOR_LOW_SURRENDER(bid=CHEAP_SURRENDER), 2, Rule.SURRENDER))
    if result in rules.factors:
        name = rules.switches()["factors"].choices[result]
        found.append((name(), rules.factors[result], Rule.LINE))
    if rules.double_win and result in _MADE:
        found.append((names.DOUBLE_WIN(), 2, Rule.DOUBLE_WIN))
    return found


def _paid(rules: Rules, bid: int, result: Result) -> tuple[int, list[Step]]:
    unit = rules.units[str(bid)]
    steps = [Step(common.STEP_UNIT(bid=bid, unit=unit), Rule.UNIT)]
    for why, factor, rule in _factors(rules, bid, result):
        if factor > 1:
            steps.append(multiplied(why, unit, factor, rule))
        unit *= factor
    return -unit if result in _MADE else unit, steps


def defender_score(rules: Rules, bid: int, result: Result) -> int:
    return _paid(rules, bid, result)[0]


def score(rules: Rules, ending: Ending) -> NamedScore:
    _check(rules, ending)
    bid = ending.bid
    total, steps = (0, []) if ending.surrendered else _defenders_total(rules, ending)
    result = "touxiang" if ending.surrendered else result_of(rules, bid, total)
    verdict, because = _WORDS[result]
    text = because(
        total=total,
        bid=bid,
        over=total - bid,
        small=SMALL_FALL,
        big=BIG_FALL,
        small_line=rules.small_line,
    )
    steps.append(Step(text, Rule.SURRENDER if ending.surrendered else Rule.LINE))
    gain, sums = _paid(rules, bid, result)
    steps += [*sums, payment(SHARES, gain)]
    line = rules.line_for(bid)
    return NamedScore(total, line, -SHARES * gain, gain, verdict(), tuple(steps), result)


def score_finish(rules: Rules, finish: Finish) -> NamedScore:
    return score(rules, ending_of(finish))


def _defenders_total(rules: Rules, ending: Ending) -> tuple[int, list[Step]]:
    total, kitty = ending.points, ending.kitty
    steps = [Step(common.STEP_POINTS(points=total), Rule.POINTS)]
    if ending.last == "trump":
        factor = kitty_factor(rules, ending.last_cards)
        total += kitty * factor
        how = msg.BY_TRUMPS(count=ending.last_cards)
        text = common.STEP_KITTY(
            how=how, kitty=kitty, factor=factor, gain=kitty * factor, total=total
        )
        steps.append(Step(text, Rule.KITTY))
    elif kitty:
        safe = msg.STEP_SIDE_WINS if ending.last == "side" else common.STEP_KITTY_SAFE
        steps.append(Step(safe(kitty=kitty), Rule.KITTY))
    return total, steps


def check_bid(rules: Rules, bid: int, refusal: type[Impossible | IllegalMove] = Impossible) -> None:
    if bid not in rules.bids:
        raise refusal(msg.NOT_A_BID(top=rules.top_bid, bid=bid), Rule.AUCTION)


def _check(rules: Rules, ending: Ending) -> None:
    check_bid(rules, ending.bid)
    check_points_and_kitty(rules, ending.points, ending.kitty, Rule.KITTY)
    most = rules.pack.hand
    if not 1 <= ending.last_cards <= most:
        raise Impossible(msg.BAD_LAST_CARDS(most=most, value=ending.last_cards), Rule.KITTY)
    if ending.surrendered and rules.surrender == "off":
        raise Impossible(msg.NO_SURRENDER(), Rule.SURRENDER)
    if ending.surrendered and (ending.points or ending.last != "declarer"):
        raise Impossible(msg.SURRENDER_WITH_PLAY(), Rule.SURRENDER)
