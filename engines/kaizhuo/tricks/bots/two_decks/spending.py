"""Which cards level 2 parts with when it is not trying to win the trick."""

from collections.abc import Callable

from kaizhuo.core.scratch import remembered
from kaizhuo.tricks.bits import FIRST_PACK, Layout
from kaizhuo.tricks.cards import PLAIN_RANKS
from kaizhuo.tricks.shapes import BOMB_SIZE
from kaizhuo.tricks.table import Table

Chooser = Callable[[Layout, int, int], int]


@remembered
def stingy(layout: Layout, pool: int, armed: int) -> int:
    """The card of `pool` to give a foe: small, and out of no pair or bomb."""
    if pool & layout.trumps and pool & layout.small & ~layout.trumps:
        pool &= ~layout.trumps
    if small := pool & layout.small:
        whole = small & ~armed or small
        cards = whole & ~(3 * (whole & whole >> 1 & FIRST_PACK)) or whole
    else:
        pool = pool & ~armed or pool
        cards = pool & layout.fives or pool & layout.modest or pool
    lowest = cards & -cards
    if cards > layout.suit_at[lowest.bit_length()]:
        return _from_shortest_suit(layout, pool, cards)
    return lowest


@remembered
def generous(layout: Layout, pool: int, armed: int) -> int:
    """The card of `pool` to give a friend: points, where there are any."""
    whole = pool & ~armed
    if cards := whole & layout.tens or whole & layout.fives:
        cards = cards & ~(3 * (cards & cards >> 1 & FIRST_PACK)) or cards
        return cards & -cards
    return stingy(layout, pool, armed)


def _from_shortest_suit(layout: Layout, pool: int, cards: int) -> int:
    fewest, chosen = 99, cards
    for suit in layout.sides:
        if cards & suit and (length := (pool & suit).bit_count()) < fewest:
            fewest, chosen = length, cards & suit
    return chosen & -chosen


def pay(table: Table, choose: Chooser) -> int:
    """A legal follow or 补垫, with each free choice of a card left to `choose`."""
    layout, hand, armed = table.layout, table.hands[table.seat], table.armed[table.seat]
    held, pairs, tractors = table.duty(hand)
    size = table.owed if table.turn == 4 else table.size
    if size == 1:
        return choose(layout, held or hand, armed)
    if tractors:
        return tractors[0]
    given, pool = 0, held
    if held.bit_count() <= size:
        given, pool = held, hand
    elif pairs:
        mine = held & held >> 1 & FIRST_PACK
        for _ in range(pairs):
            given |= 3 * choose(layout, mine & ~given, armed)
    for _ in range(size - given.bit_count()):
        given |= choose(layout, pool & ~given, armed)
    return given


@remembered
def bombs_of(layout: Layout, armed: int) -> tuple[int, ...]:
    """Each rank's bomb, without its trumps where it can spare them, and each chain."""
    bombs = _chains_of(layout, armed) if armed.bit_count() >= 2 * BOMB_SIZE else []
    while armed:
        cards = armed & layout.rank_at[armed.bit_length()]
        armed ^= cards
        while cards & layout.trumps and cards.bit_count() > BOMB_SIZE:
            cards ^= 1 << cards.bit_length() - 1
        bombs.append(cards)
    return tuple(bombs)


def _chains_of(layout: Layout, armed: int) -> list[int]:
    chains, run = [], 0
    for rank in PLAIN_RANKS:
        cards = armed & layout.ranks[rank]
        while cards.bit_count() > BOMB_SIZE:
            cards ^= 1 << cards.bit_length() - 1
        if cards and run:
            chains.append(run | cards)
        run = cards and run | cards
    return chains
