"""Plays that a regular would never make.

Level 2 weighs rough odds, and a search sees few deals, so now and then either would choose one.
"""

from kaizhuo.tricks.bits import pairs_of
from kaizhuo.tricks.bots.two_decks.spending import generous, pay, stingy
from kaizhuo.tricks.cards import SEATS
from kaizhuo.tricks.table import Table

_LAST_CARDS = 3
"""From here on, a trump kept for the last trick can matter more than points."""


def without_blunders(table: Table, plays: list[int]) -> list[int]:
    """Less those that hand points to a foe's sure trick, keep them from a partner's, spend a top
    trump on a partner's, or win it last with a higher card than is needed.
    """
    if not table.turn or not _is_sure(table):
        return plays
    layout, hand = table.layout, table.hands[table.seat]
    is_late = hand.bit_count() <= _LAST_CARDS
    ours = (table.winner == table.declarer) == (table.seat == table.declarer)
    plain = pay(table, generous if ours else stingy)
    if ours:
        cheap = 0 if is_late else layout.counters & ~layout.trumps & ~(3 * pairs_of(hand))
    else:
        cheap = ~layout.trumps | (0 if is_late else layout.small & table.suit)

    def is_blunder(cards: int) -> bool:
        after = table.copy()
        after.put(cards)
        if after.winner == table.seat:
            robs = ours and cards & layout.standing & ~plain
            return not is_late and bool(robs or _has_cheaper_win(table, cards))
        extra = layout.points(cards) - layout.points(plain)
        return (extra < 0 if ours else extra > 0) and not plain & ~cards & ~cheap

    return [cards for cards in plays if not is_blunder(cards)] or [plain]


def _has_cheaper_win(table: Table, card: int) -> bool:
    layout, hand, at = table.layout, table.hands[table.seat], card.bit_length()
    if (table.turn, card.bit_count()) != (SEATS - 1, 1) or card & layout.counters:
        return False
    loose = hand & ~(3 * pairs_of(hand)) & ~layout.counters & ~table.armed[table.seat]
    return bool(loose & table.beaters & layout.suit_at[at] & card - 1 & ~layout.level_at[at])


def _is_sure(table: Table) -> bool:
    """That nobody yet to play will take the trick from the side that has it, bombs aside."""
    later = [(table.seat + place) % SEATS for place in range(1, SEATS - table.turn)]
    rivals = [
        seat for seat in later if (seat == table.declarer) != (table.winner == table.declarer)
    ]
    unseen = table.unseen()
    return not rivals or not (pairs_of(unseen) if table.size > 1 else unseen) & table.beaters
