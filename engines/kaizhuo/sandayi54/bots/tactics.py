"""Level 2's card play, which is also how a search expects everyone to play.

A choice reads the hand of the seat to play, the kitty if that seat buried it, and nothing else
that is secret. So a sampled deal is played out as it would be at the table.
"""

from kaizhuo.tricks.bits import Layout
from kaizhuo.tricks.table import Table


def highest(cards: int) -> int:
    return 1 << cards.bit_length() - 1


def cheapest(layout: Layout, cards: int) -> int:
    """A blank side card if there is one, and otherwise the card that is least missed."""
    sides = cards & ~layout.trumps
    pool = sides & layout.small or cards & layout.small or sides & layout.aces
    pool = pool or cards & layout.fives or sides or cards & ~layout.counters or cards
    return pool & -pool


def richest(layout: Layout, cards: int) -> int:
    """For a trick that is ours. No trump is spent on it while there is a side card."""
    pool = cards & ~layout.trumps or cards
    points = pool & layout.tens or pool & layout.fives
    return points & -points or cheapest(layout, pool)


def _masters(cards: int, rivals: int) -> int:
    """Those of one suit's `cards` that are above all its `rivals`."""
    return cards >> rivals.bit_length() << rivals.bit_length()


def _lead_declaring(table: Table, hand: int, unseen: int) -> int:
    """Draw trumps first, since no side card is safe before, but keep one for the last trick."""
    layout = table.layout
    trumps, out = hand & layout.trumps, unseen & layout.trumps
    if not out:
        for suit in layout.sides:
            if masters := _masters(hand & suit, unseen & suit):
                return highest(masters)
    elif trumps:
        if trumps.bit_count() > 2 and (masters := _masters(trumps, out)):
            return masters & -masters
        # A high one, so that it is not taken with a point card.
        spare = trumps & ~layout.counters & ~highest(trumps)
        if spare and 2 * trumps.bit_count() + 2 > out.bit_count():
            return highest(spare)
    return cheapest(layout, hand ^ trumps or trumps ^ highest(trumps))


def _lead_defending(table: Table, hand: int, unseen: int) -> int:
    layout, void = table.layout, table.lacks[table.declarer]
    sides = hand & ~layout.trumps
    for suit in layout.sides:
        safe = void & layout.trumps or not suit & void
        if safe and (masters := _masters(hand & suit, unseen & suit)):
            return highest(masters)
    # Each ruff costs the declarer a trump, and the last trick needs one.
    return cheapest(layout, sides & void & ~layout.counters or sides or hand ^ highest(hand))


def _follow_declaring(table: Table, legal: int, unseen: int) -> int:
    layout = table.layout
    winners = legal & table.beaters
    if not winners:
        return cheapest(layout, legal)
    ruffing = not legal & table.suit
    if ruffing and not table.pile & layout.counters and legal & ~layout.trumps & layout.small:
        return cheapest(layout, legal)
    if table.turn == 3 or (ruffing and (unseen & table.suit).bit_count() > 3 - table.turn):
        points = winners & layout.counters
        return points & -points or winners & -winners
    masters = _masters(winners, unseen & (layout.trumps if ruffing else table.suit))
    if masters and (table.pile & layout.counters or not winners & layout.trumps):
        return masters & -masters
    return cheapest(layout, winners if table.pile & layout.counters else legal)


def _follow_defending(table: Table, legal: int, unseen: int) -> int:
    layout, suit, declarer = table.layout, table.suit, table.declarer
    winners, stake = legal & table.beaters, table.pile & layout.counters
    if (declarer - table.leader) & 3 < table.turn:
        if table.winner != declarer:
            return richest(layout, legal)
        points = winners & layout.counters
        return points & -points or winners & -winners or cheapest(layout, legal)
    void = table.lacks[declarer]
    threats = unseen & ~void & (layout.trumps if suit & void else suit)
    if not threats & table.beaters:
        return richest(layout, legal)
    masters = _masters(winners, threats)
    if masters and (stake or not masters & layout.trumps):
        return masters & -masters
    return cheapest(layout, legal)


def choose(table: Table) -> int:
    seat = table.seat
    hand, declares = table.hands[seat], seat == table.declarer
    legal = hand & table.suit or hand if table.turn else hand
    if not legal & (legal - 1):
        return legal
    if hand.bit_count() == 2 and hand & table.layout.trumps:
        return hand & -hand  # the higher trump is for the last trick
    if table.turn:
        return (_follow_declaring if declares else _follow_defending)(table, legal, table.unseen())
    return (_lead_declaring if declares else _lead_defending)(table, hand, table.unseen())


def play_out(table: Table) -> Table:
    """`table` itself, played to the end."""
    hands, put = table.hands, table.put
    while hands[table.seat]:
        put(choose(table))
    return table
