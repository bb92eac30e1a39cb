"""The few plays that are worth a search's time. Level 2's own choice comes first."""

from kaizhuo.tricks.bots.bits import each_bit, pairs_of
from kaizhuo.tricks.bots.table import Table
from kaizhuo.tricks.bots.two_decks.following import contenders
from kaizhuo.tricks.bots.two_decks.leading import is_free_to_throw, leads, unbeatable_trumps
from kaizhuo.tricks.bots.two_decks.spending import bombs_of, generous, pay, stingy
from kaizhuo.tricks.bots.two_decks.tactics import choose
from kaizhuo.tricks.bots.two_decks.weights import Style
from kaizhuo.tricks.cards import SEATS

_MOST_LEADS = 5
_LAST_CARDS = 3
"""From here on, what a hand keeps for the last trick can matter more than points."""
_ENDGAME = 6
"""With this few cards a play-out is so short that every single and pair can be tried."""


def candidates(table: Table, style: Style) -> list[int]:
    plays = [choose(table, style), *(_follows(table) if table.turn else _leads(table, style))]
    different: dict[object, int] = {}
    for cards in plays:
        different.setdefault(_essence(table, cards), cards)
    return list(different.values())


def without_blunders(table: Table, plays: list[int]) -> list[int]:
    """Less those that hand points to a foe's sure trick, or keep them from a partner's,
    or win it last with a higher card than is needed.

    Few deals can be played out, so by chance such a play would sometimes come out ahead.
    """
    layout, hand = table.layout, table.hands[table.seat]
    if not 0 < table.turn < SEATS or hand.bit_count() <= _LAST_CARDS or not _is_sure(table):
        return plays
    if (table.winner == table.declarer) == (table.seat == table.declarer):
        plain, sign = pay(table, generous), -1
        cheap = layout.counters & ~layout.trumps & ~(3 * pairs_of(hand))
    else:
        plain, sign = pay(table, stingy), 1
        cheap = layout.small & (table.suit | ~layout.trumps)

    def is_blunder(cards: int) -> bool:
        costs = sign * (layout.points(cards) - layout.points(plain)) > 0
        after = table.copy()
        after.put(cards)
        return costs and after.winner != table.seat and not plain & ~cards & ~cheap

    def is_wasteful(card: int) -> bool:
        at, loose = card.bit_length(), hand & ~(3 * pairs_of(hand)) & ~layout.counters
        lower = loose & table.beaters & layout.suit_at[at] & card - 1 & ~layout.level_at[at]
        return (
            (table.turn, table.size) == (SEATS - 1, 1)
            and not card & layout.counters
            and bool(lower)
        )

    return [plays[0], *(c for c in plays[1:] if not (is_blunder(c) or is_wasteful(c)))]


def _is_sure(table: Table) -> bool:
    """That nobody yet to play will take the trick from the side that has it, bombs aside."""
    later = [(table.seat + place) % SEATS for place in range(1, SEATS - table.turn)]
    rivals = [
        seat for seat in later if (seat == table.declarer) != (table.winner == table.declarer)
    ]
    unseen = table.unseen()
    return not rivals or not (pairs_of(unseen) if table.size > 1 else unseen) & table.beaters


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
    if table.size == 1:
        free = held or (trumps if table.rules.must_trump else 0) or hand
        if hand.bit_count() <= _ENDGAME:
            plays += each_bit(free)
        else:
            plays += [stingy(layout, free & suit, armed) for suit in layout.sides if free & suit]
    if table.bomb or not held:
        plays += [cards for cards in bombs_of(layout, armed) if table.as_bomb(cards)]
    return plays


def _essence(table: Table, cards: int) -> object:
    """The same for two plays that nothing still in the game could tell apart."""
    layout, hand, top = table.layout, table.hands[table.seat], cards.bit_length()
    if cards & (cards - 1 | table.armed[table.seat] | 3 * pairs_of(hand)):
        return layout.cards(cards)
    others = table.unseen() | (table.best if table.turn else 0)
    rivals = others & layout.above_at[top], bool(cards & table.beaters)
    return layout.suit_at[top], layout.worth_at[top], rivals
