"""Judging a hand: which suit to name, what to bury, and how many points it will give away."""

from math import exp

from kaizhuo.sandayi.cards import TRUMP_RANK, ladder_of
from kaizhuo.sandayi.contract import nameable_suits
from kaizhuo.sandayi.rules import Rules
from kaizhuo.sandayi.view import View
from kaizhuo.tricks.cards import PLAIN_RANKS, TRUMPS, WORTH, Card, Cards
from kaizhuo.tricks.shapes import pairs_in

_ACE = PLAIN_RANKS.index("A")
_VOID_BONUS = 7
_OPENING_STRENGTH = (76, 72, 66, 54)


def strength(hand: Cards, trump: str) -> float:
    """Roughly, the points that these cards save a declarer."""
    ladder = ladder_of(trump)
    trumps = ladder.of_suit(hand, TRUMPS)
    height = sum(max(0, ladder.step[card] - _ACE + 1) for card in trumps)
    aces = sum(ladder.step[card] == _ACE for card in hand if card not in trumps)
    return 4 * len(trumps) + 1.5 * height + 3 * len(pairs_in(trumps)) + 4 * aces


def best_trump(rules: Rules, hand: Cards) -> str:
    return max(nameable_suits(rules, hand), key=lambda suit: strength(hand, suit))


def expected_loss(rules: Rules, hand: Cards) -> float:
    """The defenders' likely total if this hand declares, before it sees the kitty."""
    return 200 - strength(hand, best_trump(rules, hand))


def chance_to_hold(loss: float, line: int) -> float:
    return 1 / (1 + exp((loss - line) / 18))


def should_open(view: View) -> bool:
    """With no bid yet, each seat in turn opens on a weaker hand than the last.

    So few deals are thrown in, even under a line that hardly any hand can hold.
    """
    held = strength(view.cards, best_trump(view.rules, view.cards))
    return view.bid is None and held >= _OPENING_STRENGTH[len(view.auction)]


def choose_burial(rules: Rules, hand: Cards, trump: str) -> Cards:
    """The least useful cards, with whole suits going first where that makes a void."""
    ladder, size = ladder_of(trump), rules.pack.kitty
    pairs = pairs_in(hand)

    def use(card: Card) -> float:
        step = ladder.step[card]
        if ladder.suit[card] == TRUMPS:
            return 100 + step + 100 * (card == trump + TRUMP_RANK)
        if step == _ACE:
            return 30
        return step / 3 + (2 + step / 3) * (card in pairs) + WORTH.get(card, 0) / 4

    # An ace is cashed at once, so a suit with nothing else in it is as good as void.
    suits = [
        tuple(card for card in held if ladder.step[card] != _ACE)
        for suit, held in ladder.by_suit(hand).items()
        if suit != TRUMPS
    ]
    plans: list[tuple[Cards, int]] = [((), 0)]
    for cards in suits:
        plans += [(gone + cards, voids + 1) for gone, voids in plans if len(gone + cards) <= size]

    def filled(gone: Cards) -> Cards:
        rest = sorted((card for card in hand if card not in gone), key=use)
        return gone + tuple(rest[: size - len(gone)])

    gone, _ = min(plans, key=lambda plan: sum(map(use, filled(plan[0]))) - _VOID_BONUS * plan[1])
    return ladder.sort(filled(gone))
