"""Who gives points to whom, in few transfers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations

# With this many people, trying every three and four of them is still instant.
_SMALL_PARTY = 16


@dataclass(frozen=True)
class Transfer:
    giver: int
    taker: int
    points: int


def settle(totals: Mapping[int, int]) -> list[Transfer]:
    """Totals must sum to zero. The fewest transfers for up to 8 people; never more than n − 1.

    A group that evens out within itself saves one transfer, so such groups are split off first.
    """
    left = {person: total for person, total in totals.items() if total}
    transfers: list[Transfer] = []
    for size in (2, 3, 4) if len(left) <= _SMALL_PARTY else (2,):
        for group in combinations(list(left), size):
            if all(each in left for each in group) and sum(left[each] for each in group) == 0:
                transfers += _largest_first({each: left.pop(each) for each in group})
    transfers += _largest_first(left)
    return sorted(transfers, key=lambda each: (totals[each.giver], each.giver, -each.points))


def _largest_first(left: dict[int, int]) -> Iterator[Transfer]:
    while any(left.values()):
        giver, taker = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        points = min(-left[giver], left[taker])
        left[giver] += points
        left[taker] -= points
        yield Transfer(giver, taker, points)
