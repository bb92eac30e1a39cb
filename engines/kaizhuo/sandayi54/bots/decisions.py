"""A decision as the family's search sees it: some actions, and deals in which to try them."""

from kaizhuo.sandayi54.bots.hands import burials, layout_of, trump_choices
from kaizhuo.sandayi54.bots.tactics import choose, play_out
from kaizhuo.sandayi54.rules import Rules
from kaizhuo.sandayi54.view import View
from kaizhuo.tricks.actions import Action, NameTrump
from kaizhuo.tricks.bots.bits import each_bit
from kaizhuo.tricks.bots.sampling import Habits
from kaizhuo.tricks.bots.search import Decision, card_play, first_lead, opening_table
from kaizhuo.tricks.bots.table import Table, giving, recall
from kaizhuo.tricks.cards import Cards

_DECLARERS_TRUMPS = 4
_MOST_BURIALS = (5, 2)
"""With the best trump suit, and with the next."""


def declared(rules: Rules, cards: Cards, others: Cards) -> Table:
    """The hand played out, after level 2 has picked up the kitty to hold `cards`."""
    trump = trump_choices(rules, cards)[0]
    layout = layout_of(rules, trump)
    held = layout.mask(cards)
    kitty = burials(layout, held, rules.pack.kitty)[0]
    return play_out(
        opening_table(rules, trump, layout.cards(held ^ kitty), others, layout.cards(kitty))
    )


def decision_in(view: View) -> Decision:
    """For any phase after the auction."""
    rules = view.rules
    if view.trick:
        known = recall(view)
        habits = Habits(
            _DECLARERS_TRUMPS,
            lambda cards, gone: burials(known.layout, cards, rules.pack.kitty, gone)[0],
        )
        return card_play(view, known, _different_cards(known), habits, play_out)
    suits = trump_choices(rules, view.cards)[:2]
    actions: list[Action] = [NameTrump("trump", suit) for suit in suits]
    if view.phase == "bury":
        actions = []
        for trump, most in zip(suits, _MOST_BURIALS, strict=True):
            layout = layout_of(rules, trump)
            plans = burials(layout, layout.mask(view.cards), view.kitty_size)[:most]
            actions += [giving(view, layout, cards) for cards in plans]
    return first_lead(view, actions, lambda hand: trump_choices(rules, hand)[0], play_out)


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
