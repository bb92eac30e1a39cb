"""The few plays that are worth a search's time. Level 2's own choice comes first."""

from kaizhuo.tricks.bits import each_bit, pairs_of
from kaizhuo.tricks.bots.two_decks.blunders import without_blunders
from kaizhuo.tricks.bots.two_decks.following import contenders
from kaizhuo.tricks.bots.two_decks.leading import is_free_to_throw, leads, unbeatable_trumps
from kaizhuo.tricks.bots.two_decks.spending import Chooser, bombs_of, generous, pay, stingy
from kaizhuo.tricks.bots.two_decks.tactics import choose
from kaizhuo.tricks.bots.two_decks.weights import Style
from kaizhuo.tricks.table import Table

_MOST_LEADS = 10
_ENDGAME = 6
"""With this few cards a play-out is so short that every single and pair can be tried."""


def candidates(table: Table, style: Style) -> list[int]:
    plays = [choose(table, style), *(_follows(table) if table.turn else _leads(table, style))]
    different: dict[object, int] = {}
    for cards in plays:
        different.setdefault(_essence(table, cards), cards)
    return without_blunders(table, list(different.values()))


def _leads(table: Table, style: Style) -> list[int]:
    hand = table.hands[table.seat]
    weights = style.weights(table.seat == table.declarer)
    ranked = [cards for _, cards in sorted(leads(table, weights), reverse=True)]
    throws = _throws(table) if table.rules.may_throw else []
    if hand.bit_count() > _ENDGAME:
        return ranked[:_MOST_LEADS] + throws
    return [*ranked, *throws, *(3 * pair for pair in each_bit(pairs_of(hand))), *each_bit(hand)]


def _throws(table: Table) -> list[int]:
    """The trumps that nothing beats, and a whole hand of trumps on the chance."""
    if not is_free_to_throw(table):
        return []
    hand = table.hands[table.seat]
    tries = [unbeatable_trumps(table), 0 if hand & ~table.layout.trumps else hand]
    return [cards for cards in tries if table.is_throw(cards)]


def _follows(table: Table) -> list[int]:
    layout, hand, armed = table.layout, table.hands[table.seat], table.armed[table.seat]
    plays = [pay(table, stingy), pay(table, generous)]
    if table.turn == 4:
        return plays
    held, trumps = hand & table.suit, hand & layout.trumps
    pool = held or trumps
    winners = (pool if table.size == 1 else pairs_of(pool)) & table.beaters
    plays += contenders(table, winners, table.unseen() & layout.suit_at[winners.bit_length()])
    free = table.duty(hand)[0]
    if table.size == 1 and hand.bit_count() <= _ENDGAME:
        plays += each_bit(free or hand)
    elif free.bit_count() < table.size:
        for suit in (suit for suit in layout.sides if hand & suit & ~free):
            plays += [pay(table, _from_suit(suit, way)) for way in (stingy, generous)]
    if table.may_bomb(hand):
        plays += [cards for cards in bombs_of(layout, armed) if table.as_bomb(cards)]
    return plays


def _from_suit(suit: int, way: Chooser) -> Chooser:
    return lambda layout, pool, armed: way(layout, pool & suit or pool, armed)


def _essence(table: Table, cards: int) -> object:
    """The same for two plays that nothing still in the game could tell apart."""
    layout, hand, top = table.layout, table.hands[table.seat], cards.bit_length()
    if cards & (cards - 1 | table.armed[table.seat] | 3 * pairs_of(hand)):
        return layout.cards(cards)
    others = table.unseen() | (table.best if table.turn else 0)
    rivals = others & layout.above_at[top], bool(cards & table.beaters)
    return layout.suit_at[top], layout.worth_at[top], rivals
