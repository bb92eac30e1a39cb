"""How often a declarer makes each bid under each preset: the table on the rules page."""

import json
from collections import Counter
from random import Random

from kaizhuo.sandayi.bots.auction import expected_total
from kaizhuo.sandayi.bots.expert import EXPERT
from kaizhuo.sandayi.rules import Rules
from kaizhuo.sandayi.scoring import score
from kaizhuo.tricks.cards import SEATS
from kaizhuo.tricks.dealing import shuffle
from steps.paths import ROOT

DATA = ROOT / "docs/sandayi/bids.json"
DEALS = 10_000
_METHOD = (
    "Written by `python3 scripts/dev.py bench sandayi bids`. In each deal, the hand that level 2 "
    "rates best before the kitty declares, and level 2 plays all four seats. Level 2's play does "
    "not depend on the bid, so each deal is scored at every bid. Every preset gets the same deals."
)


def made(preset: str, deals: int) -> dict[int, int]:
    """By bid, the deals in which the best of the four hands makes it."""
    rules, rng, counts = (
        Rules.from_json({"preset": preset}),
        Random("held-out/bids"),
        Counter[int](),
    )
    for _ in range(deals):
        piles = shuffle(rules.pack, rng)
        declarer = min(range(SEATS), key=lambda seat: expected_total(rules, piles[seat]))
        ended = EXPERT.play_out(EXPERT.opening(rules, piles, declarer))
        counts.update(bid for bid in rules.bids if score(rules, ended.outcome(bid)).declarer > 0)
    return {bid: counts[bid] for bid in rules.bids}


def main() -> None:
    counts = {preset: made(preset, DEALS) for preset in Rules.PRESETS}
    DATA.write_text(
        json.dumps({"method": _METHOD, "deals": DEALS, "made": counts}, indent=2) + "\n"
    )
