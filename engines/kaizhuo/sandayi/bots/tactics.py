"""Level 2's card play, which is also how a search expects everyone to play.

A choice reads the hand of the seat to play, the kitty if that seat buried it, and nothing else
that is secret. So a sampled deal is played out as it would be at the table.
"""

from kaizhuo.sandayi.bots.following import follow
from kaizhuo.sandayi.bots.leading import leads
from kaizhuo.sandayi.bots.weights import Style, Weights, style_for
from kaizhuo.tricks.bots.table import Table


def weights_for(table: Table) -> Weights:
    style = style_for(table.rules.must_trump)
    return style.declaring if table.seat == table.declarer else style.defending


def choose(table: Table) -> int:
    weights = weights_for(table)
    return follow(table, weights) if table.turn else max(leads(table, weights))[1]


def play_out(table: Table, style: Style | None = None) -> Table:
    """`table` itself, played to the end."""
    style = style or style_for(table.rules.must_trump)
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
