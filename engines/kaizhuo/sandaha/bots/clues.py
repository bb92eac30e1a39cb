"""What the auction says of the other hands: a bid suggests 常主, and an early pass few."""

from math import prod
from random import Random

from kaizhuo.sandaha.view import View
from kaizhuo.tricks.cards import NO_TRUMP, SEATS, TRUMPS, Cards, without
from kaizhuo.tricks.state import after

_USUAL_BID = 75
_BIDDER, _BIDDER_A_POINT = 1.15, 0.008
_PASSER, _PASSER_A_POINT = 0.75, 0.008
_SHUFFLES = 5


def standing_weights(view: View) -> list[float]:
    """By seat, how much likelier than an unheard hand it is to hold a given 常主."""
    weights = [1.0] * SEATS
    standing: int = view.rules.top_bid
    for speech in view.auction:
        standing = speech.bid or standing
        depth = max(0, _USUAL_BID - standing)
        if speech.bid:
            weights[speech.seat] = _BIDDER + _BIDDER_A_POINT * depth
        elif weights[speech.seat] == 1:
            weights[speech.seat] = min(1, _PASSER + _PASSER_A_POINT * depth)
    return weights


def shuffle_by_bids(view: View, rng: Random) -> Cards:
    """Before the first lead: the other hands, to be dealt in turn, and then any unseen kitty."""
    pack, weights = view.rules.pack, standing_weights(view)
    unseen, suit = without(pack.cards, view.cards), pack.ladder(NO_TRUMP).suit
    others = [weights[after(view.seat or 0, n)] for n in range(1, SEATS)] * pack.hand
    shuffles = [tuple(rng.sample(unseen, len(unseen))) for _ in range(_SHUFFLES)]
    odds = [
        prod(weight for card, weight in zip(cards, others, strict=False) if suit[card] == TRUMPS)
        for cards in shuffles
    ]
    return rng.choices(shuffles, odds)[0]
