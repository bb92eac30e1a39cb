"""The shuffle, and who speaks first."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from kaizhuo.core import messages as core_msg
from kaizhuo.core.errors import BadRequest, Impossible
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandayi import messages as msg
from kaizhuo.sandayi.bots.bidding import expected_loss
from kaizhuo.sandayi.cards import KITTY_SIZE, Cards, deck, hand_size
from kaizhuo.sandayi.notation import write_cards
from kaizhuo.sandayi.rules import SEATS, Rule, Rules
from kaizhuo.sandayi.state import State, after

OPENING_CARD = "H3"
_PRACTICE_SHUFFLES = 12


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
    hands: tuple[str, str, str, str]
    """By seat, each in the order in which it was drawn."""
    kitty: str
    redeals: int = 0
    practice: int | None = None


def deal(rules: Rules, setup: Setup, rng: Random) -> Deal:
    _check_setup(setup)
    cutter = rng.randrange(SEATS) if setup.cutter is None else setup.cutter
    piles = shuffle(rules, rng)
    if (seat := setup.practice) is not None:
        others = [shuffle(rules, rng) for _ in range(_PRACTICE_SHUFFLES)]
        piles = min(others, key=lambda each: expected_loss(rules, each[seat]))
    first, second, third, fourth, kitty = map(write_cards, piles)
    return Deal(cutter, (first, second, third, fourth), kitty, setup.redeals, setup.practice)


def shuffle(rules: Rules, rng: Random) -> list[Cards]:
    cards = tuple(rng.sample(deck(rules.jokers), len(deck(rules.jokers))))
    drawn = len(cards) - KITTY_SIZE[rules.jokers]
    return [*(cards[seat:drawn:SEATS] for seat in range(SEATS)), cards[drawn:]]


def start(rules: Rules, dealt: Deal) -> State:
    _check_setup(dealt)
    hands, kitty = tuple(map(read_cards, dealt.hands)), read_cards(dealt.kitty)
    size = hand_size(rules.jokers)
    whole = Counter(sum(hands, kitty)) == Counter(deck(rules.jokers))
    if not whole or any(len(hand) != size for hand in hands):
        raise Impossible(msg.BAD_DEAL(hand=size, kitty=KITTY_SIZE[rules.jokers]), Rule.DECK)
    opener = _opener(hands, after(dealt.cutter)) if dealt.practice is None else dealt.practice
    practice = dealt.practice is not None
    return State(rules, dealt.cutter, dealt.redeals, practice, hands, kitty, opener)


def _opener(hands: tuple[Cards, ...], first: int) -> int:
    holders = [seat for seat in range(SEATS) if OPENING_CARD in hands[seat]]
    return min(
        holders,
        key=lambda seat: (hands[seat].index(OPENING_CARD), after(seat, -first)),
        default=first,
    )


def _check_setup(setup: Setup | Deal) -> None:
    for field, high in (("cutter", SEATS - 1), ("practice", SEATS - 1), ("redeals", 9999)):
        value = getattr(setup, field)
        if value is not None and not 0 <= value <= high:
            raise BadRequest(core_msg.OUT_OF_RANGE(field=field, low=0, high=high, value=value))
