"""From 台 to points: the cap, the dealer's 台, who pays, and what a player must have left."""

from dataclasses import dataclass

from kaizhuo.core.errors import BadRequest, Impossible
from kaizhuo.core.messages import OUT_OF_RANGE
from kaizhuo.core.text import Message, Step
from kaizhuo.mahjong import messages as msg
from kaizhuo.mahjong.rules import SEATS, Rule, Rules

BASE = 100
PER_TAI = 20
MAX_STAKE = 1_000_000
MAX_STREAK = 9999
MAX_COUNTED_STREAK = 18


def check_range(label: Message, value: int, high: int, low: int = 0) -> None:
    if not low <= value <= high:
        raise BadRequest(OUT_OF_RANGE(field=label(), low=low, high=high, value=value))


def check_stakes(base: int, per_tai: int, streak: int) -> None:
    check_range(msg.BASE, base, MAX_STAKE)
    check_range(msg.PER_TAI, per_tai, MAX_STAKE)
    check_range(msg.STREAK, streak, MAX_STREAK)


@dataclass(frozen=True)
class Win:
    """Who won from whom, and for what stakes. No discarder means a self-draw."""

    winner: int
    discarder: int | None
    dealer: int
    streak: int = 0
    base: int = BASE
    per_tai: int = PER_TAI

    def __post_init__(self) -> None:
        check_range(msg.WINNER, self.winner, SEATS - 1)
        check_range(msg.DISCARDER, self.discarder or 0, SEATS - 1)
        check_range(msg.DEALER, self.dealer, SEATS - 1)
        check_stakes(self.base, self.per_tai, self.streak)
        if self.discarder == self.winner:
            raise Impossible(msg.OWN_DISCARD(), Rule.WIN)

    @property
    def self_drawn(self) -> bool:
        return self.discarder is None


@dataclass(frozen=True)
class Payment:
    tai: int
    """After the cap, without the dealer's."""
    payments: tuple[int, ...]
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Minimum:
    minimum: int
    penalty: int
    steps: tuple[Step, ...]


def capped(total: int, self_drawn: bool, rules: Rules) -> int:
    """The 台 for 自摸 comes on top of the cap."""
    return min(total, rules.cap + (rules.tai["self_draw"] if self_drawn else 0))


def check_count(tai: int, self_drawn: bool, rules: Rules) -> None:
    """A bare count includes 自摸, or the 门清自摸 that replaces it."""
    self_draw = rules.tai["self_draw"]
    least = min(self_draw, rules.tai["concealed_self_draw"] or self_draw)
    if self_drawn and tai < least:
        raise Impossible(msg.SELF_DRAW_COUNTS(least=least, tai=tai), Rule.TAI_SELF_DRAW)


def dealer_tai(streak: int) -> int:
    return 1 + 2 * min(streak, MAX_COUNTED_STREAK)


def pay(total: int, win: Win, rules: Rules) -> Payment:
    """Settle a win whose patterns, 自摸 among them, add up to `total` 台."""
    tai = capped(total, win.self_drawn, rules)
    steps = _cap_steps(total, tai, rules)
    others = [seat for seat in range(SEATS) if seat != win.winner]
    payers = others if win.discarder is None else [win.discarder]
    if win.dealer in (win.winner, *payers):
        steps += _dealer_steps(win.streak)

    payments = [0] * SEATS
    for payer in sorted(payers, key=lambda seat: seat != win.dealer):
        owed = tai + (dealer_tai(win.streak) if win.dealer in (win.winner, payer) else 0)
        amount = win.base + owed * win.per_tai
        payments[payer] -= amount
        payments[win.winner] += amount
        who = _payer_words(payer, win)()
        text = msg.PAYS(who=who, base=win.base, tai=owed, per_tai=win.per_tai, amount=amount)
        if (step := Step(text, Rule.PAYMENT)) not in steps:
            steps.append(step)
    return Payment(tai, tuple(payments), tuple(steps))


def _cap_steps(total: int, tai: int, rules: Rules) -> list[Step]:
    if total == 0:
        return [Step(msg.NO_TAI(), Rule.ADDING_UP)]
    if total <= rules.cap:
        return []
    message = msg.CAPPED if tai == rules.cap else msg.CAPPED_SELF_DRAW
    return [Step(message(total=total, cap=rules.cap, extra=tai - rules.cap, tai=tai), Rule.CAP)]


def _dealer_steps(streak: int) -> list[Step]:
    tai, counted = dealer_tai(streak), min(streak, MAX_COUNTED_STREAK)
    texts = [msg.STREAK_TAI(streak=counted, extra=tai - 1, tai=tai) if streak else msg.DEALER_TAI()]
    if streak > counted:
        texts.insert(0, msg.STREAK_LIMIT(most=counted))
    return [Step(text, Rule.DEALER_TAI) for text in texts]


def _payer_words(payer: int, win: Win) -> Message:
    if not win.self_drawn:
        return msg.DISCARDER_PAYS
    if win.winner == win.dealer:
        return msg.ALL_THREE_PAY
    return msg.DEALER_PAYS if payer == win.dealer else msg.OTHER_TWO_PAY


def minimum(base: int, per_tai: int, streak: int, rules: Rules) -> Minimum:
    """What a player needs to start a hand: the most that one hand can cost, and the penalty."""
    check_stakes(base, per_tai, streak)
    penalty = (3 * base + 1) // 2 if streak else base
    self_draw, dealer = rules.tai["self_draw"], dealer_tai(streak)
    tai = rules.cap + self_draw + dealer
    needed = base + tai * per_tai + penalty
    sum_up = msg.MINIMUM(base=base, tai=tai, per_tai=per_tai, penalty=penalty, minimum=needed)
    steps = (
        Step(msg.MOST_TAI(cap=rules.cap, self_draw=self_draw, dealer=dealer, tai=tai), Rule.CAP),
        Step((msg.STREAK_PENALTY if streak else msg.PENALTY)(penalty=penalty), Rule.LEAVING),
        Step(sum_up, Rule.MINIMUM),
    )
    return Minimum(needed, penalty, steps)
