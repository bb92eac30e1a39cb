"""A decision as the family's search sees it: some actions, and deals in which to try them."""

from dataclasses import replace
from functools import cache
from random import Random

from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandaha.bots.clues import shuffle_by_bids, standing_weights
from kaizhuo.sandaha.bots.hands import STYLE, burial, layout_of, strength_with, trump_choices
from kaizhuo.sandaha.declaring import SURRENDER
from kaizhuo.sandaha.rules import Rules
from kaizhuo.sandaha.scoring import kitty_factor
from kaizhuo.sandaha.view import View
from kaizhuo.tricks.actions import Action, Give, NameTrump
from kaizhuo.tricks.bots.sampling import Habits
from kaizhuo.tricks.bots.search import Decision, Trial, card_play, opening_table
from kaizhuo.tricks.bots.table import Table, giving, recall
from kaizhuo.tricks.bots.two_decks import tactics
from kaizhuo.tricks.bots.two_decks.burying import burials
from kaizhuo.tricks.bots.two_decks.candidates import candidates, without_blunders
from kaizhuo.tricks.cards import NO_TRUMP, TRUMPS, Cards, without
from kaizhuo.tricks.view import task_in

_DECLARERS_TRUMPS = 2.8
_CLOSE_TRUMPS = 2
_STANDING_FOR_NO_TRUMP = 10
_MOST_BURIALS = 4
_POINT_SHIFTS = (-8, 12)
"""Burials are also tried with point cards thought so much less, and more, worth keeping."""


def play_out(table: Table) -> Table:
    return tactics.play_out(table, STYLE)


def defenders_total(rules: Rules, ended: Table) -> int:
    points = ended.layout.points
    return points(ended.taken) + kitty_factor(rules, ended.last_trumps()) * points(ended.kitty)


def after_burying(rules: Rules, trump: str, cards: Cards) -> tuple[Cards, Cards]:
    """Level 2's hand and kitty."""
    layout = layout_of(rules, trump)
    held = layout.mask(cards)
    kitty = burial(rules, layout, held)
    return layout.cards(held ^ kitty), layout.cards(kitty)


def declared(rules: Rules, cards: Cards, others: Cards) -> int:
    """The defenders' total, after level 2 has picked up the kitty to hold `cards`."""
    trump = trump_choices(rules, cards)[0]
    hand, kitty = after_burying(rules, trump, cards)
    return defenders_total(rules, play_out(opening_table(rules, trump, hand, others, kitty)))


def decision_in(view: View) -> Decision | None:
    """None for what is only said: a bid, a consent or 留守."""
    if view.phase == "play":
        known = recall(view)
        plays = without_blunders(known, candidates(known, STYLE))
        return card_play(view, known, plays, habits(view, known), play_out)
    if view.phase == "trump":
        return _declaring(view, _namings(view))
    return _declaring(view, _burials(view)) if view.phase == "bury" else None


def habits(view: View, known: Table) -> Habits:
    return Habits(
        _DECLARERS_TRUMPS,
        lambda cards, gone: burial(view.rules, known.layout, cards, gone),
        standing_weights(view),
    )


def _namings(view: View) -> list[Action]:
    rules, cards = view.rules, view.cards
    best, *others = trump_choices(rules, cards)
    enough = strength_with(rules, cards, best) - _CLOSE_TRUMPS
    trumps = [best, *(suit for suit in others if strength_with(rules, cards, suit) >= enough)]
    if len(view.ladder.of_suit(cards, TRUMPS)) >= _STANDING_FOR_NO_TRUMP:
        trumps.append(NO_TRUMP)
    offered = [each.action for each in task_in(view).options]
    wanted: list[Action] = [*(NameTrump("trump", trump) for trump in trumps), SURRENDER]
    return [action for action in wanted if action in offered]


def _burials(view: View) -> list[Action]:
    rules, usual = view.rules, STYLE.keeping
    layout = layout_of(rules, view.trump or NO_TRUMP)
    held = layout.mask(view.cards)
    plans = burials(rules, layout, held, usual)[:_MOST_BURIALS]
    for shift in _POINT_SHIFTS:
        keeping = replace(
            usual, five=usual.five + shift / 2, ten=usual.ten + shift, king=usual.king + shift
        )
        plans.append(burials(rules, layout, held, keeping)[0])
    return list(dict.fromkeys(giving(view, layout, cards) for cards in plans))


def _declaring(view: View, actions: list[Action]) -> Decision:
    rules, cards = view.rules, view.cards

    @cache
    def contract(action: Action) -> tuple[str, Cards, Cards]:
        if isinstance(action, Give):
            kitty = read_cards(action.cards)
            return view.trump or NO_TRUMP, without(cards, kitty), kitty
        trump = action.suit if isinstance(action, NameTrump) else NO_TRUMP
        return trump, *after_burying(rules, trump, cards)

    def deal(rng: Random) -> Trial:
        others = shuffle_by_bids(view, rng)

        def trial(action: Action) -> Table:
            trump, hand, kitty = contract(action)
            table = opening_table(rules, trump, hand, others, kitty)
            return table if action == SURRENDER else play_out(table)

        return trial

    return Decision(actions, deal)
