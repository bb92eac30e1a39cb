"""The shuffle, and who speaks first."""

from random import Random

from kaizhuo.sandayi54.bots.hands import strength
from kaizhuo.sandayi54.rules import Rules
from kaizhuo.tricks.cards import SEATS
from kaizhuo.tricks.dealing import Deal, Setup, deal_cards, read_deal
from kaizhuo.tricks.state import State

OPENING_CARD = "D3"


def deal(rules: Rules, setup: Setup, rng: Random) -> Deal:
    hands, kitty = deal_cards(rules.pack, rng, setup.practice, lambda hand: strength(rules, hand))
    return Deal(setup.speaker, setup.practice, hands=hands, kitty=kitty)


def start(rules: Rules, deal: Deal) -> State[Rules]:
    hands, kitty = read_deal(rules.pack, deal.hands, deal.kitty)
    holders = [seat for seat in range(SEATS) if OPENING_CARD in hands[seat]]
    first = next(seat for seat in (deal.practice, deal.speaker, *holders, 0) if seat is not None)
    return State(rules, 0, deal.practice is not None, hands, kitty, first)
