"""What a player must have left to be dealt a hand."""

from dataclasses import dataclass

from kaizhuo.core.text import Step
from kaizhuo.mahjong import messages as msg
from kaizhuo.mahjong.rules import Rule, Rules
from kaizhuo.tiles.payments import check_stakes


@dataclass(frozen=True)
class Minimum:
    minimum: int
    penalty: int
    steps: tuple[Step, ...]


def minimum(base: int, per_tai: int, streak: int, rules: Rules) -> Minimum:
    """What a player needs to start a hand: the most that one hand can cost, and the penalty."""
    check_stakes(base, per_tai, streak)
    penalty = (3 * base + 1) // 2 if streak else base
    self_draw, dealer = rules.tai["self_draw"], rules.dealer_extra(streak)
    tai = rules.cap + self_draw + dealer
    needed = base + tai * per_tai + penalty
    sum_up = msg.MINIMUM(base=base, tai=tai, per_tai=per_tai, penalty=penalty, minimum=needed)
    steps = (
        Step(msg.MOST_TAI(cap=rules.cap, self_draw=self_draw, dealer=dealer, tai=tai), Rule.CAP),
        Step((msg.STREAK_PENALTY if streak else msg.PENALTY)(penalty=penalty), Rule.LEAVING),
        Step(sum_up, Rule.MINIMUM),
    )
    return Minimum(needed, penalty, steps)
