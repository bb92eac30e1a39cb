"""A decision as a search sees it: some actions, and deals in which to try each of them."""

from kaizhuo.sandayi.bots.beginner import naming
from kaizhuo.sandayi.bots.layouts import layout_of
from kaizhuo.sandayi.bots.naming import trump_choices, trump_merit
from kaizhuo.sandayi.bots.tactics import burials, play_out, style_for
from kaizhuo.sandayi.rules import Rules
from kaizhuo.sandayi.view import View
from kaizhuo.tricks.actions import Action
from kaizhuo.tricks.bots.bits import Layout
from kaizhuo.tricks.bots.sampling import Habits
from kaizhuo.tricks.bots.search import Decision, card_play, first_lead
from kaizhuo.tricks.bots.table import giving, recall
from kaizhuo.tricks.bots.two_decks.candidates import candidates
from kaizhuo.tricks.view import task_in

_DECLARERS_TRUMPS = 2.8
_CLOSE_TRUMPS = 1.5
_MOST_BURIALS = (3, 2)
"""With the best trump suit, and with the next if it is close."""


def decision_in(view: View) -> Decision | None:
    """None for a bid or an overcall, which are not searched."""
    if view.trick:
        return _card_play(view)
    if view.phase == "bury":
        actions = _burials(view)
    elif view.phase == "trump":
        actions = [naming(task_in(view), suit) for suit in _close_trumps(view)]
    else:
        return None
    return first_lead(view, actions, lambda hand: trump_choices(view.rules, hand)[0], play_out)


def _card_play(view: View) -> Decision:
    known = recall(view)
    plays = candidates(known, style_for(view.rules.must_trump))
    return card_play(view, known, plays, habits(view.rules, known.layout), play_out)


def habits(rules: Rules, layout: Layout) -> Habits:
    return Habits(
        _DECLARERS_TRUMPS, lambda cards, gone: burials(rules, layout, cards, gone=gone)[0]
    )


def _close_trumps(view: View) -> list[str]:
    if view.trump:
        return [view.trump]
    suits = trump_choices(view.rules, view.cards)[:2]
    enough = trump_merit(view.cards, suits[0]) - _CLOSE_TRUMPS
    return [suit for suit in suits if trump_merit(view.cards, suit) >= enough]


def _burials(view: View) -> list[Action]:
    actions: list[Action] = []
    for trump, most in zip(_close_trumps(view), _MOST_BURIALS, strict=False):
        layout = layout_of(trump)
        plans = burials(view.rules, layout, layout.mask(view.cards))[:most]
        actions += [giving(view, layout, cards) for cards in plans]
    return actions
