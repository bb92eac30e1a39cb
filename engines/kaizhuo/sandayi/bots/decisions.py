"""A decision as a search sees it: some actions, and deals in which to try each of them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from random import Random

from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandayi.actions import Action, Give, NameTrump
from kaizhuo.sandayi.bots import club
from kaizhuo.sandayi.bots.beginner import naming, task_in
from kaizhuo.sandayi.bots.bits import layout_of
from kaizhuo.sandayi.bots.burying import burials, trump_choices, trump_merit
from kaizhuo.sandayi.bots.candidates import candidates
from kaizhuo.sandayi.bots.sampling import Sampler
from kaizhuo.sandayi.bots.table import Table, recall
from kaizhuo.sandayi.bots.tactics import play_out
from kaizhuo.sandayi.cards import Cards, deck, without
from kaizhuo.sandayi.rules import SEATS
from kaizhuo.sandayi.view import View

Trial = Callable[[Action], Table]
"""One deal that fits the view: how the hand ends after an action, with level 2 in every seat."""

_CLOSE_TRUMPS = 1.5
_MOST_BURIALS = (3, 2)
"""With the best trump suit, and with the next if it is close."""


@dataclass(frozen=True)
class Decision:
    actions: list[Action]
    """Level 2's first."""
    deal: Callable[[Random], Trial]


def decision_in(view: View) -> Decision | None:
    """None for a bid or an overcall, which are not searched."""
    if view.trick:
        return _card_play(view)
    if view.phase == "bury":
        return Decision(_burials(view), _first_leads(view))
    if view.phase == "trump":
        actions = [naming(task_in(view), suit) for suit in _close_trumps(view)]
        return Decision(actions, _first_leads(view))
    return None


def _card_play(view: View) -> Decision:
    known = recall(view)
    layout, sampler = known.layout, Sampler(view, known)

    @cache
    def bits(action: Action) -> int:
        assert isinstance(action, Give)
        return layout.pick(read_cards(action.cards), known.hands[known.seat])

    def deal(rng: Random) -> Trial:
        dealt = sampler.deal(rng)

        def trial(action: Action) -> Table:
            table = dealt.copy()
            table.put(bits(action))
            return play_out(table)

        return trial

    return Decision([club.giving(view, layout, cards) for cards in candidates(known)], deal)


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
        actions += [club.giving(view, layout, cards) for cards in plans]
    return list(dict.fromkeys(actions))


def _first_leads(view: View) -> Callable[[Random], Trial]:
    """For a declarer who has yet to bury or to name trump. Nobody is expected to overcall."""
    rules, cards = view.rules, view.cards
    unseen = without(deck(rules.jokers), cards + view.kitty)

    @cache
    def contract(action: Action) -> tuple[str, Cards, Cards]:
        if isinstance(action, NameTrump):
            return action.suit, cards, view.kitty
        assert isinstance(action, Give)
        hand = without(cards, kitty := read_cards(action.cards))
        return view.trump or trump_choices(rules, hand)[0], hand, kitty

    def deal(rng: Random) -> Trial:
        shuffled = rng.sample(unseen, len(unseen))
        others = [tuple(shuffled[seat :: SEATS - 1]) for seat in range(SEATS - 1)]

        def trial(action: Action) -> Table:
            trump, hand, kitty = contract(action)
            *hands, buried = layout_of(trump).masks([hand, *others, kitty])
            return play_out(Table(rules, trump, 0).dealt(hands, buried))

        return trial

    return deal
