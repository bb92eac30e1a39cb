"""The chance of a self-draw within some draws, under best play.

Each draw is taken evenly from the unseen tiles. Nobody claims, kongs or wins first.
Hands and the pool of unseen tiles are packed as in `goals`.
"""

from collections.abc import Sequence
from math import inf, perm

from kaizhuo.mahjong.goals import Bits, each_bit, goals, pack, tops, whole_kinds
from kaizhuo.mahjong.rules import ALL_TILES, COPIES, Rules
from kaizhuo.tiles.analysis import Odds
from kaizhuo.tiles.hands import Hand
from kaizhuo.tiles.pieces import KINDS, without

EXACT_DRAWS = 4
MAX_DRAWS = 7
MOST_HANDS = 5000
"""How many hands an estimate may look into before it does without its sidestep."""

_KIND_MASKS = [0b1111 << COPIES * index for index in range(len(KINDS))]
_HOPELESS = 99

Reach = tuple[int, Bits]
"""The fewest tiles to throw away so that the rest are part of one goal, and the kinds that help."""
Steps = tuple[list[tuple[int, Bits]], list[tuple[int, Bits]]]
"""Draws that bring a hand nearer, and sidesteps, which only widen it: copies, and the hand kept."""


class _TooWide(Exception):
    pass


def _plus(hand: Bits, kind: Bits) -> Bits:
    return hand | (hand << 1 | kind & -kind) & kind


def _less_one(tiles: Bits) -> list[Bits]:
    last = tops(tiles)
    return [tiles ^ last & kind for kind in _KIND_MASKS if last & kind]


class _Reaches(dict[Bits, Reach]):
    """Every part of a goal is there from the start; other tiles are worked out when asked for."""

    def __init__(self, goals: list[Bits]) -> None:
        self[0] = (_HOPELESS, 0)
        layer = dict.fromkeys(goals, 0)
        while layer:
            parts: dict[Bits, Bits] = {}
            for tiles in layer:
                for tile in each_bit(tops(tiles)):
                    parts[tiles ^ tile] = parts.get(tiles ^ tile, 0) | tile
            self.update({part: (0, whole_kinds(helps)) for part, helps in parts.items()})
            layer = parts

    def __missing__(self, tiles: Bits) -> Reach:
        least, helps = _HOPELESS, 0
        for fewer in _less_one(tiles):
            spare, kinds = self[fewer]
            if spare < least:
                least, helps = spare, kinds
            elif spare == least:
                helps |= kinds
        self[tiles] = found = (least + 1, helps)
        return found


class Search:
    """One position's search. Its hands share what has been worked out."""

    def __init__(self, goals: list[Bits], held: Bits, pool: Bits) -> None:
        self._held = held
        self._pool = pool
        self._most_hands: float = MOST_HANDS
        self._reach = _Reaches(goals)
        self._ways: dict[tuple[Bits, Bits, int], int] = {}
        self._swaps: dict[tuple[Bits, int], list[tuple[Bits, list[Bits]]]] = {}
        self._steps: dict[tuple[Bits, bool], Steps] = {}
        self._rough: dict[tuple[Bits, bool, int], list[float]] = {}

    def chances(self, hands: Sequence[Bits], draws: int) -> list[float]:
        """Exact up to EXACT_DRAWS. Beyond, that figure is carried on by a rougher search."""
        draws = min(draws, self._pool.bit_count())
        if draws <= EXACT_DRAWS:
            return [self.exact(hand, draws) for hand in hands]
        try:
            return [self._estimate(hand, True, draws) for hand in hands]
        except _TooWide:
            self._most_hands = inf  # every step now comes nearer, so there are few
            return [self._estimate(hand, False, draws) for hand in hands]

    def _estimate(self, hand: Bits, sidestep: bool, draws: int) -> float:
        near, far = (1 - self._roughly(hand, sidestep, each)[-1] for each in (EXACT_DRAWS, draws))
        missed = (1 - self.exact(hand, EXACT_DRAWS)) * (far / near if near > 0 else 0)
        return round(1 - missed, 9)  # so that like hands tie, whatever the order of their sums

    def exact(self, hand: Bits, draws: int) -> float:
        if draws == 0:
            return 0.0
        return self._winning_ways(hand, self._pool, draws) / perm(self._pool.bit_count(), draws)

    def _waits(self, hand: Bits) -> Bits:
        spare, helps = self._reach[hand]
        return 0 if spare else helps

    def _after_each_draw(self, hand: Bits, most_spare: int) -> list[tuple[Bits, list[Bits]]]:
        """For each kind, the hands that drawing it can leave with no more spare tiles than that."""
        if most_spare < 0:
            return []
        found = self._swaps.get((hand, most_spare))
        if found is None:
            kept = {kind: [hand] * (self._reach[hand][0] <= most_spare) for kind in _KIND_MASKS}
            for core in _less_one(hand):
                spare, helps = self._reach[core]
                for kind in _KIND_MASKS if spare <= most_spare else ():
                    if spare < most_spare or kind & helps:
                        kept[kind].append(_plus(core, kind))
            found = [(kind, hands) for kind, hands in kept.items() if hands and kind & ~hand]
            self._swaps[hand, most_spare] = found
        return found

    def _winning_ways(self, hand: Bits, pool: Bits, draws: int) -> int:
        """Of the orders in which `draws` tiles can come from the pool, how many win."""
        if draws == 1:
            return (pool & self._waits(hand)).bit_count()
        key = (hand, pool, draws)
        if key in self._ways:
            return self._ways[key]
        ways, last_copies, waits, reach = 0, tops(pool), self._waits(hand), self._reach
        for kind, choices in self._after_each_draw(hand, draws - 2):
            if not pool & kind:
                continue
            rest = pool ^ last_copies & kind
            if kind & waits:
                best = perm(rest.bit_count(), draws - 1)
            elif draws == 2:  # most calls are the last draw's, so it is spelled out
                best = max([(rest & reach[kept][1]).bit_count() for kept in choices])
            else:
                best = max([self._winning_ways(kept, rest, draws - 1) for kept in choices])
            ways += (pool & kind).bit_count() * best
        self._ways[key] = ways
        return ways

    def _left(self, hand: Bits, kinds: Bits) -> int:
        return (self._pool & kinds).bit_count() - (hand & ~self._held & kinds).bit_count()

    def _width(self, hand: Bits) -> tuple[int, int]:
        spare, helps = self._reach[hand]
        return -spare, self._left(hand, helps)

    def _steps_from(self, hand: Bits, sidestep: bool) -> Steps:
        """For one who always keeps the nearest hand, and of those the one that most tiles help."""
        found = self._steps.get((hand, sidestep))
        if found is None:
            if len(self._steps) > self._most_hands:
                raise _TooWide
            (spare, helps), width = self._reach[hand], self._width(hand)
            found = self._steps[hand, sidestep] = ([], [])
            for kind, choices in self._after_each_draw(hand, spare - 1):
                if (copies := self._left(hand, kind)) > 0:
                    found[0].append((copies, max(choices, key=self._width)))
            for kind, choices in self._after_each_draw(hand, spare) if sidestep else ():
                if not kind & helps and (copies := self._left(hand, kind)) > 0:
                    kept = max(choices, key=self._width)
                    if self._width(kept) > width:
                        found[1].append((copies, kept))
        return found

    def _roughly(self, hand: Bits, sidestep: bool, draws: int) -> list[float]:
        """The chance with 0, 1, … of `draws` to come, forgetting which tiles were thrown back."""
        found = self._rough.get((hand, sidestep, draws))
        if found is not None:
            return found
        (spare, helps), (nearer, wider) = self._reach[hand], self._steps_from(hand, sidestep)
        gains = [(copies, self._roughly(kept, sidestep, draws)) for copies, kept in nearer]
        sideways = [(copies, self._roughly(kept, False, draws)) for copies, kept in wider]
        helpful, pool = max(self._left(hand, helps), 1), self._pool.bit_count()
        if not spare:
            gains = [(self._left(hand, helps), [1.0] * draws)]
        found = self._rough[hand, sidestep, draws] = [0.0]
        for later in range(draws):
            # The tiles thrown back so far were all unhelpful ones, so only those have grown fewer.
            stay, share = found[-1], min(1, helpful / (pool - draws + later + 1))
            gain = sum([copies * (after[later] - stay) for copies, after in gains])
            side = sum([copies * max(0, after[later] - stay) for copies, after in sideways])
            found.append(
                stay + share * gain / helpful + (1 - share) * side / max(pool - helpful, 1)
            )
        return found


def _search(hand: Hand, kept: Sequence[str], unseen: str, draws: int, rules: Rules) -> list[float]:
    seen = without(ALL_TILES, hand.everything + unseen)
    search = Search(goals(hand, seen, rules), pack(hand.tiles), pack(unseen))
    return search.chances([*map(pack, kept)], draws)


ODDS = Odds(EXACT_DRAWS, MAX_DRAWS, _search)
