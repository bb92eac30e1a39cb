"""From 台 to points: the dealer's 台, and who pays."""

from dataclasses import dataclass

from kaizhuo.core.errors import Impossible, check_range
from kaizhuo.core.text import Message, Step
from kaizhuo.tiles import messages as msg
from kaizhuo.tiles.rules import Anchor, TileRules

BASE = 100
PER_TAI = 20
MAX_STAKE = 1_000_000
MAX_STREAK = 9999


def check_stakes(base: int, per_tai: int, streak: int) -> None:
    check_range(msg.BASE, base, 0, MAX_STAKE)
    check_range(msg.PER_TAI, per_tai, 0, MAX_STAKE)
    check_range(msg.STREAK, streak, 0, MAX_STREAK)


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
        check_stakes(self.base, self.per_tai, self.streak)
        if self.discarder == self.winner:
            raise Impossible(msg.OWN_DISCARD(), Anchor.WIN)

    @property
    def self_drawn(self) -> bool:
        return self.discarder is None


@dataclass(frozen=True)
class Payment:
    tai: int
    """After the cap, without the dealer's."""
    payments: tuple[int, ...]
    steps: tuple[Step, ...]


def pay(total: int, win: Win, rules: TileRules) -> Payment:
    """Settle a win whose patterns, 自摸 among them, add up to `total` 台."""
    check_range(msg.WINNER, win.winner, 0, rules.seats - 1)
    check_range(msg.DISCARDER, win.discarder or 0, 0, rules.seats - 1)
    check_range(msg.DEALER, win.dealer, 0, rules.seats - 1)
    tai, extra = rules.capped(total, win.self_drawn), rules.dealer_extra(win.streak)
    steps = rules.cap_steps(total, tai) if total else [Step(msg.NO_TAI(), Anchor.ADDING_UP)]
    others = [seat for seat in range(rules.seats) if seat != win.winner]
    payers = others if win.discarder is None else [win.discarder]
    if extra and win.dealer in (win.winner, *payers):
        steps += [Step(text, Anchor.DEALER_TAI) for text in rules.dealer_words(win.streak)]

    payments = [0] * rules.seats
    for payer in sorted(payers, key=lambda seat: seat != win.dealer):
        owed = tai + (extra if win.dealer in (win.winner, payer) else 0)
        amount = win.base + owed * win.per_tai
        payments[payer] -= amount
        payments[win.winner] += amount
        who = _payer_words(payer, win, rules.seats)()
        text = msg.PAYS(who=who, base=win.base, tai=owed, per_tai=win.per_tai, amount=amount)
        if (step := Step(text, Anchor.PAYMENT)) not in steps:
            steps.append(step)
    return Payment(tai, tuple(payments), tuple(steps))


def _payer_words(payer: int, win: Win, seats: int) -> Message:
    if not win.self_drawn:
        return msg.DISCARDER_PAYS
    if payer == win.dealer:
        return msg.DEALER_PAYS
    alike = seats - len({win.winner, win.dealer})
    return (msg.OTHER_PAYS, msg.OTHER_TWO_PAY, msg.ALL_THREE_PAY)[alike - 1]
