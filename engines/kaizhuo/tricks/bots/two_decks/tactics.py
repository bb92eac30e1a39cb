"""Level 2's card play, which is also how a search expects everyone to play.

A choice reads the hand of the seat to play, the kitty if that seat buried it, and nothing else
that is secret. So a sampled deal is played out as it would be at the table.
"""

from kaizhuo.tricks.bots.two_decks.following import follow
from kaizhuo.tricks.bots.two_decks.leading import leads
from kaizhuo.tricks.bots.two_decks.weights import Style
from kaizhuo.tricks.table import Table


def choose(table: Table, style: Style) -> int:
    weights = style.weights(table.seat == table.declarer)
    return follow(table, weights) if table.turn else max(leads(table, weights))[1]


def play_out(table: Table, style: Style) -> Table:
    """`table` itself, played to the end."""
    weights = [style.defending] * len(table.hands)
    weights[table.declarer] = style.declaring
    hands, put = table.hands, table.put
    while hand := hands[seat := table.seat]:
        if not hand & (hand - 1):
            put(hand)
        elif table.turn:
            put(follow(table, weights[seat]))
        else:
            put(max(leads(table, weights[seat]))[1])
    return table
