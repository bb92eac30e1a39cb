"""Dealing the unseen cards before the first lead, to fit what each seat has said."""

from collections.abc import Callable
from math import tanh
from random import Random

from kaizhuo.tricks.cards import SEATS, Cards, without
from kaizhuo.tricks.view import SeatView

Keenness = Callable[[Cards, int], float]
"""Whether a hand is good for a bid: 0 on the edge, and 1 or -1 when it is fairly clear."""

_MOST_TRIES = 6
_SURPRISE = 0.1
"""People also bid on poor hands and pass good ones."""


def deal_by_bids(view: SeatView, keenness: Keenness, rng: Random) -> list[Cards]:
    """Four hands, then the kitty unless this seat has it."""
    size, seat = view.rules.pack.hand, view.seat or 0
    unseen = list(without(view.rules.pack.cards, view.cards + view.kitty))
    made, declined = _said(view)

    def likelihood(other: int, hand: Cards) -> float:
        odds = 1.0
        for bids, sign in ((made, 1), (declined, -1)):
            if other in bids:
                odds *= (1 + sign * tanh(keenness(hand, bids[other]))) / 2
        return _SURPRISE + odds

    hands = {seat: view.cards}
    for other in sorted(set(range(SEATS)) - {seat}, key=lambda each: each not in made):
        tried = []
        for _ in range(_MOST_TRIES):
            hand = tuple(rng.sample(unseen, size))
            fit = likelihood(other, hand)
            tried.append((fit, hand))
            if rng.random() < fit:
                break
        else:
            hand = max(tried)[1]
        hands[other] = hand
        for card in hand:
            unseen.remove(card)
    return [*(hands[each] for each in range(SEATS)), tuple(unseen)]


def _said(view: SeatView) -> tuple[dict[int, int], dict[int, int]]:
    """By seat: its last bid, and the bid that it could have made when it passed."""
    made, declined, left = {}, {}, view.rules.bids
    for speech in view.auction:
        if speech.bid:
            made[speech.seat] = speech.bid
            left = left[left.index(speech.bid) + 1 :] if speech.bid in left else ()
        elif left:
            declined[speech.seat] = left[0]
    return made, declined
