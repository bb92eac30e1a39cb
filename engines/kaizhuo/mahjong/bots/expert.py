"""Level 3: level 2's few best actions, each worked out by `search`."""

from contextlib import suppress
from random import Random

from kaizhuo.core.game import pick_best
from kaizhuo.mahjong.bots import club
from kaizhuo.mahjong.bots.search import Interrupted, Search
from kaizhuo.tiles.state import Action

SHORTLIST = 3
WITHIN = 0.35
"""An action is searched if level 2 puts it this near its best, as a share of a plain win."""
MARGIN = 0.025
"""The search must gain this share to overrule level 2, since its chances are only estimates."""


def choose(search: Search, rng: Random) -> Action:
    merits, unit = club.merits(search.position, search.prices), search.prices.plain_win
    favourite = pick_best(merits, rng)
    rivals = [
        x for x in merits if x != favourite and merits[x] >= merits[favourite] - WITHIN * unit
    ]
    if not rivals:
        return favourite
    rivals.sort(key=merits.__getitem__, reverse=True)
    best = favourite
    with suppress(Interrupted):
        to_beat = search.value(favourite) + MARGIN * unit
        for rival in rivals[: SHORTLIST - 1]:
            if (value := search.value(rival)) > to_beat:
                best, to_beat = rival, value
    return best
