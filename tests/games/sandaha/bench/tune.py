"""The deals on which level 2's weights are tuned."""

from random import Random

from bench import tuning
from kaizhuo.sandaha.bots import tuned
from kaizhuo.sandaha.bots.expert import EXPERT
from kaizhuo.sandaha.rules import Rules
from kaizhuo.tricks.cards import SEATS
from kaizhuo.tricks.dealing import shuffle

_RULES = Rules()
_BIDS = (50, 55, 60, 65, 70)
_BLUR, _POINTS_A_UNIT = 15, 12


def deal(rng: Random) -> tuning.Deal:
    """For the score rather than the total, since a sweep pays up to three times as much."""
    piles = shuffle(_RULES.pack, rng)
    best = min(range(SEATS), key=lambda seat: EXPERT.likely_total(_RULES, piles[seat]))
    payoff = EXPERT.stakes(_RULES).payoff(rng.choice(_BIDS), False)
    opening = EXPERT.opening(_RULES, piles, best)
    return tuning.replayed(EXPERT, opening, lambda total: _POINTS_A_UNIT * payoff.of(total, _BLUR))


def main(deals: int, seed: str) -> None:
    values = tuning.improved(tuned, 0, deals, deal, Random(f"tuning{seed}"))
    tuning.write(tuned, values, "sandaha tune", "Declarer, then defender.")
