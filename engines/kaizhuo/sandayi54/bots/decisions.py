"""A decision as the family's search sees it: some actions, and deals in which to try them."""

from functools import partial

from kaizhuo.sandayi54.bots.hands import NEEDED, burials, layout_of, strength, trump_choices
from kaizhuo.sandayi54.bots.tactics import choose, play_out
from kaizhuo.sandayi54.rules import Rules
from kaizhuo.sandayi54.view import View
from kaizhuo.tricks.actions import Action, NameTrump
from kaizhuo.tricks.bits import each_bit
from kaizhuo.tricks.bots.auction import deal_by_bids
from kaizhuo.tricks.bots.recall import giving, recall
from kaizhuo.tricks.bots.sampling import Habits
from kaizhuo.tricks.bots.search import Decision, card_play, first_lead, opening_table
from kaizhuo.tricks.bots.trained import trained
from kaizhuo.tricks.cards import SEATS, Cards, without
from kaizhuo.tricks.table import Table

_MOST_BURIALS = (5, 2)
"""With the best trump suit, and with the next."""


def burial(rules: Rules, trump: str, cards: Cards) -> Cards:
    layout = layout_of(rules, trump)
    return layout.cards(burials(layout, layout.mask(cards), rules.pack.kitty)[0])


def declared(rules: Rules, cards: Cards, others: Cards) -> Table:
    """The hand played out, after level 2 has picked up the kitty to hold `cards`."""
    trump = trump_choices(rules, cards)[0]
    kitty = burial(rules, trump, cards)
    defenders = (others[seat :: SEATS - 1] for seat in range(SEATS - 1))
    return play_out(opening_table(rules, trump, [without(cards, kitty), *defenders, kitty]))


def habits(known: Table) -> Habits:
    size = known.rules.pack.kitty
    return Habits(
        trained("sandayi54", "learned").CLUES,
        lambda cards, gone: burials(known.layout, cards, size, gone)[0],
    )


def _keenness(rules: Rules, hand: Cards, bid: int) -> float:
    return strength(rules, hand) - NEEDED.get(bid, max(NEEDED.values()))


def decision_in(view: View) -> Decision:
    """For any phase after the auction."""
    rules = view.rules
    if view.trick:
        known = recall(view)
        return card_play(view, known, _different_cards(known), habits(known), play_out)
    suits = trump_choices(rules, view.cards)[:2]
    actions: list[Action] = [NameTrump("trump", suit) for suit in suits]
    if view.phase == "bury":
        actions = []
        for trump, most in zip(suits, _MOST_BURIALS, strict=True):
            layout = layout_of(rules, trump)
            plans = burials(layout, layout.mask(view.cards), view.kitty_size)[:most]
            actions += [giving(view, layout, cards) for cards in plans]
    return first_lead(
        view,
        actions,
        lambda hand: trump_choices(rules, hand)[0],
        partial(burial, rules),
        partial(deal_by_bids, view, partial(_keenness, rules)),
        play_out,
    )


def _different_cards(table: Table) -> list[int]:
    """Level 2's card, then one of each run of cards that nothing still in play tells apart."""
    layout, hand = table.layout, table.hands[table.seat]
    legal = hand & table.suit or hand if table.turn else hand
    rivals = table.unseen() | (table.best if table.turn else 0)
    kinds: dict[tuple[int, ...], int] = {}
    for card in (choose(table), *each_bit(legal)):
        at = card.bit_length()
        beats = card & table.beaters if table.turn else 0
        kind = (layout.suit_at[at], layout.worth_at[at], rivals & layout.above_at[at], bool(beats))
        kinds.setdefault(kind, card)
    return list(kinds.values())
