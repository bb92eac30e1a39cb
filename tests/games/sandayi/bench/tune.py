"""The deals on which level 2's weights are tuned."""

from functools import partial
from random import Random

from bench import tuning
from kaizhuo.sandayi.bots import tuned
from kaizhuo.sandayi.bots.bidding import expected_loss
from kaizhuo.sandayi.bots.expert import EXPERT
from kaizhuo.sandayi.cards import ALL_POINTS
from kaizhuo.sandayi.rules import Rules
from kaizhuo.tricks.dealing import shuffle

PRESETS = ("balanced", "common")
"""The rules under which each style of `tuned` is tuned."""
_COLUMNS = "Declarer and defender where a void hand must trump, then both where it need not."


def deal(rules: Rules, rng: Random) -> tuning.Deal:
    piles = shuffle(rules.pack, rng)
    declarer = min(0, 1, key=lambda seat: expected_loss(rules, piles[seat]))
    return tuning.replayed(EXPERT, EXPERT.opening(rules, piles, declarer), partial(min, ALL_POINTS))


def main(preset: str, deals: int, seed: str) -> None:
    dealer = partial(deal, Rules.from_json({"preset": preset}))
    values = tuning.improved(tuned, PRESETS.index(preset), deals, dealer, Random(f"tuning{seed}"))
    tuning.write(tuned, values, "sandayi tune", _COLUMNS)
