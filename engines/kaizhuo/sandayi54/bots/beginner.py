"""Level 1's cards: it takes what it can, counts nothing, and has no plan for the last trick."""

from kaizhuo.sandayi54.bots.tactics import cheapest, highest, richest
from kaizhuo.tricks.bits import Layout, each_bit
from kaizhuo.tricks.table import Table


def choose(table: Table) -> int:
    layout, hand, declarer = table.layout, table.hands[table.seat], table.declarer
    if not table.turn:
        aces = hand & layout.aces
        return highest(aces) if aces else cheapest(layout, hand)
    legal = hand & table.suit or hand
    if declarer in (table.seat, table.winner):
        winners = legal & table.beaters
        return winners & -winners or cheapest(layout, legal)
    declarer_has_played = (declarer - table.leader) & 3 < table.turn
    return (richest if declarer_has_played else cheapest)(layout, legal)


def bury(layout: Layout, cards: int, size: int) -> int:
    """The lowest side cards."""
    steps = layout.ladder.step

    def use(card: int) -> tuple[bool, int]:
        return bool(card & layout.trumps), steps[layout.card_at[card.bit_length()]]

    return sum(sorted(each_bit(cards), key=use)[:size])
