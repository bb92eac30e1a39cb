"""The shuffle, and who speaks first."""

from dataclasses import dataclass
from random import Random

from kaizhuo.sandayi.bots.bidding import expected_loss
from kaizhuo.sandayi.rules import Rules
from kaizhuo.tricks.cards import SEATS, Cards
from kaizhuo.tricks.dealing import Hands, check_up_to, deal_cards, read_deal
from kaizhuo.tricks.state import State, after

OPENING_CARD = "H3"


@dataclass(frozen=True)
class Setup:
    cutter: int | None = None
    redeals: int = 0
    """How many deals in a row have just been passed out."""
    practice: int | None = None
    """A seat that is dealt a good hand, and bids alone."""


@dataclass(frozen=True)
class Deal:
    cutter: int
    hands: Hands
    kitty: str
    redeals: int = 0
    practice: int | None = None


def deal(rules: Rules, setup: Setup, rng: Random) -> Deal:
    _check_setup(setup)
    cutter = rng.randrange(SEATS) if setup.cutter is None else setup.cutter
    hands, kitty = deal_cards(
        rules.pack, rng, setup.practice, lambda hand: -expected_loss(rules, hand)
    )
    return Deal(cutter, hands, kitty, setup.redeals, setup.practice)


def start(rules: Rules, dealt: Deal) -> State[Rules]:
    _check_setup(dealt)
    hands, kitty = read_deal(rules.pack, dealt.hands, dealt.kitty)
    opener = _opener(hands, after(dealt.cutter)) if dealt.practice is None else dealt.practice
    return State(rules, dealt.redeals, dealt.practice is not None, hands, kitty, opener)


def _opener(hands: tuple[Cards, ...], first: int) -> int:
    holders = [seat for seat in range(SEATS) if OPENING_CARD in hands[seat]]
    return min(
        holders,
        key=lambda seat: (hands[seat].index(OPENING_CARD), after(seat, -first)),
        default=first,
    )


def _check_setup(setup: Setup | Deal) -> None:
    check_up_to(SEATS - 1, cutter=setup.cutter, practice=setup.practice)
    check_up_to(9999, redeals=setup.redeals)
