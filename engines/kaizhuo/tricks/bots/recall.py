"""From a seat's view to the table as that seat knows it, and back to an action."""

from collections.abc import Callable

from kaizhuo.tricks.actions import Give
from kaizhuo.tricks.bits import Layout
from kaizhuo.tricks.cards import NO_TRUMP, SEATS
from kaizhuo.tricks.notation import write_cards
from kaizhuo.tricks.table import Table
from kaizhuo.tricks.view import SeatView


def recall(view: SeatView, put: Callable[[Table, int], None] = Table.put) -> Table:
    """The table as the view's seat knows it: the other hands are empty. `put` makes each play."""
    assert view.declarer is not None and view.seat is not None and view.trick is not None
    table = Table(view.rules, view.trump or NO_TRUMP, view.declarer)
    layout, seen = table.layout, 0
    for trick in (*view.tricks, view.trick):
        added = [played.added for played in trick.plays if played.added]
        for named in (*(played.cards for played in trick.plays), *added):
            cards = layout.mask(named, seen)
            seen |= cards
            table.hands[table.seat] = cards
            put(table, cards)
    for seat in view.reported:
        table.lacks[seat] |= layout.trumps
    hand = layout.mask(view.cards, seen)
    hands = [hand if seat == view.seat else 0 for seat in range(SEATS)]
    return table.dealt(hands, layout.mask(view.kitty, seen | hand))


def giving(view: SeatView, layout: Layout, cards: int) -> Give:
    assert view.phase in ("bury", "play", "top_up")
    return Give(view.phase, write_cards(layout.cards(cards)))
