"""What the others probably hold.

Every hand that the unseen tiles allow is weighed by how likely a sensible player was to come to it
with their last two discards, and to let pass what they let pass.
"""

from functools import cache
from math import comb, exp
from sys import intern

from kaizhuo.mahjong32.bots.position import Position
from kaizhuo.mahjong32.rules import ALL_TILES
from kaizhuo.mahjong32.shapes import discards, shape, swaps
from kaizhuo.tiles.bots.position import Opponent
from kaizhuo.tiles.pieces import KINDS, kinds_in, without

STEP_NEARER = 4.0
"""How much a player prefers a hand that lacks one tile fewer, as the logarithm of the odds."""
TILE_WIDER = 0.2
"""And one that one more tile would help."""
PASSED_A_WIN = 0.02
IMPLAUSIBLE = 0.05
"""A hand is ruled out if it makes a discard less likely than this."""

ByKind = dict[str, float]


@cache
def _appeal(hand: str) -> float:
    lacking, useful = shape(hand)
    width = sum(ALL_TILES.count(tile) - hand.count(tile) for tile in useful)
    return exp(TILE_WIDER * width - STEP_NEARER * lacking)


def _hands(pool: str, size: int) -> list[tuple[str, int]]:
    """Each hand of this size, and in how many ways the pool can make it."""
    by_size: list[list[tuple[str, int]]] = [[("", 1)], *([] for _ in range(size))]
    for tile in kinds_in(pool):
        copies = pool.count(tile)
        for held in range(size, 0, -1):
            for taken in range(1, min(held, copies) + 1):
                more, picks = tile * taken, comb(copies, taken)
                by_size[held] += [(x + more, ways * picks) for x, ways in by_size[held - taken]]
    return by_size[size]


@cache
def _plausible(discard: str) -> dict[str, float]:
    """The hands that a player might have kept with this discard, and how readily."""
    found = {}
    for hand, _ in (*_hands(without(ALL_TILES, discard), 4), *_hands(KINDS, 1)):
        if (full := swaps(hand).get(discard)) and shape(full)[0]:
            found[intern(hand)] = _appeal(hand) / sum(_appeal(rest) for _, rest in discards(full))
    return {hand: chance for hand, chance in found.items() if chance > IMPLAUSIBLE}


def _likelihood(hand: str, discarded: str) -> float:
    chosen = _plausible(discarded[-1]).get(hand, 0)
    if not chosen or len(discarded) == 1:
        return chosen
    # Any tile of the full hand may have been the one drawn.
    full, before = swaps(hand)[discarded[-1]], _plausible(discarded[-2])
    kept = sum([full.count(tile) * before.get(rest, 0) for tile, rest in discards(full)])
    return chosen * max(kept / len(full), PASSED_A_WIN)


class _Belief:
    def __init__(self, opponent: Opponent, hands: list[tuple[str, int]]) -> None:
        # After a claim, only the last discard is known to have left a hand of this size.
        discarded = opponent.discarded[-2 if len(hands[0][0]) > 1 else -1 :]
        waits, holds, whole = dict.fromkeys(KINDS, 0.0), dict.fromkeys(KINDS, 0.0), 0.0
        for hand, ways in hands:
            if not (weight := ways * _likelihood(hand, discarded) if discarded else ways):
                continue
            lacking, useful = shape(hand)
            if lacking == 1:
                weight *= PASSED_A_WIN if set(useful) & set(opponent.passed) else 1
                for tile in useful:
                    waits[tile] += weight
            for tile in hand:
                holds[tile] += weight
            whole += weight
        self.waits: ByKind = {tile: each / (whole or 1) for tile, each in waits.items()}
        """The chance that each kind completes the hand."""
        self.holds: ByKind = {tile: each / (whole or 1) for tile, each in holds.items()}
        """The mean number of each kind in it."""


class Reading:
    def __init__(self, position: Position) -> None:
        unseen, seats = position.unseen, position.view.seats
        sizes = [1 if seats[each.seat].melds else 4 for each in position.opponents]
        hands = {size: _hands(unseen, min(size, len(unseen))) for size in set(sizes)}
        beliefs = [
            _Belief(opponent, hands[size])
            for opponent, size in zip(position.opponents, sizes, strict=True)
        ]
        self.waits = [belief.waits for belief in beliefs]
        """By opponent, in the order of play."""
        in_wall = {tile: float(unseen.count(tile)) for tile in kinds_in(unseen)}
        for tile, copies in in_wall.items():
            odds = [min(x.holds.get(tile, 0) / copies, 0.99) for x in beliefs]
            # One tile cannot be in two hands, so the odds of its being in each are added up.
            in_wall[tile] = copies / (1 + sum(each / (1 - each) for each in odds))
        whole = sum(in_wall.values())
        self.drawn: ByKind = {tile: share / whole for tile, share in in_wall.items()}
        """The chance that the wall's next tile is of each kind."""
