"""Level 1 is a beginner, level 2 counts cards, and level 3 searches with level 2's play."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import pairwise
from math import tanh
from random import Random

from kaizhuo.core.game import Level, OutOfTime, never
from kaizhuo.sandaha.bots import bidding
from kaizhuo.sandaha.bots.decisions import after_burying, decision_in, defenders_total
from kaizhuo.sandaha.bots.hands import STYLE, Role, likely_total, trump_choices
from kaizhuo.sandaha.declaring import ACCEPT, REFUSE, SURRENDER
from kaizhuo.sandaha.rules import STEP
from kaizhuo.sandaha.scoring import BIG_FALL, defender_score, result_of
from kaizhuo.sandaha.view import View
from kaizhuo.tricks.actions import Action, Give, Guard, NameTrump
from kaizhuo.tricks.bots.search import race
from kaizhuo.tricks.bots.table import Table, giving, recall
from kaizhuo.tricks.bots.two_decks import beginner, tactics
from kaizhuo.tricks.cards import NO_TRUMP
from kaizhuo.tricks.notation import write_cards
from kaizhuo.tricks.view import Option, task_in

WORK = 6000
"""A search's play-outs times the cards in a hand."""
_MOST_DEALS = 100
_BLUR_A_CARD = 0.5


def act(view: View, level: Level, rng: Random, out_of_time: OutOfTime = never) -> Action:
    task = task_in(view)
    if view.phase == "bid":
        if level == 1:
            return bidding.timidly(view)
        totals = bidding.by_count(view) if level == 2 else bidding.by_play(view, rng, out_of_time)
        return bidding.best(view, totals)
    is_open = not task.only and view.points < (view.bid or 0) + BIG_FALL
    if level == 3 and is_open and (decision := decision_in(view)):
        if view.phase == "trump":
            actions = dict.fromkeys([_by_count(view, counts=True), *decision.actions])
            decision = replace(decision, actions=list(actions))
        budget = WORK // min(count for count in view.counts if count)
        return race(decision, _merit(view), budget, _MOST_DEALS, rng, out_of_time)
    if view.phase == "play":
        if level == 1:
            return beginner.give(view)
        table = recall(view)
        return giving(view, table.layout, tactics.choose(table, STYLE))
    return _by_count(view, counts=level > 1)


def _by_count(view: View, counts: bool) -> Action:
    rules, options = view.rules, task_in(view).options
    if view.phase == "bury":
        return Give(
            "bury", write_cards(after_burying(rules, view.trump or NO_TRUMP, view.cards)[1])
        )
    if view.phase == "guard":
        return Guard("guard", _best_side(view))
    if view.phase == "consent":
        return REFUSE if counts and _beats_surrender(view, "defending") else ACCEPT
    if counts and Option(SURRENDER) in options and _beats_surrender(view, "holding"):
        return SURRENDER
    return NameTrump("trump", trump_choices(rules, view.cards)[0])


def _best_side(view: View) -> str:
    step = view.ladder.step
    return max(view.hand, key=lambda held: sum(step[card] + 1 for card in held.cards)).suit


def _beats_surrender(view: View, role: Role) -> bool:
    """Whether playing on should pay the defenders more than a surrender does."""
    rules, bid = view.rules, view.bid or 0
    totals = bidding.spread_out(likely_total(rules, view.cards, role))
    return bidding.defenders_mean(rules, bid, totals) > defender_score(rules, bid, "touxiang")


def _merit(view: View) -> Callable[[Table], float]:
    """The seat's score under the table's stakes.

    Each edge is blurred by the cards still to play, so that a near miss tells a few deals apart.
    """
    rules, bid, sign = view.rules, view.bid or 0, -1 if view.seat == view.declarer else 1
    totals = range(view.points, bid + BIG_FALL + STEP, STEP)
    paid = [defender_score(rules, bid, result_of(rules, bid, total)) for total in totals]
    edges = [
        (total + STEP / 2, high - low)
        for total, (low, high) in zip(totals, pairwise(paid), strict=False)
        if high != low
    ]
    blur = STEP / 2 + _BLUR_A_CARD * len(view.cards)

    @cache
    def worth(total: int) -> float:
        return paid[0] + sum(rise * (1 + tanh((total - at) / blur)) / 2 for at, rise in edges)

    def merit(ended: Table) -> float:
        if all(ended.hands):
            return sign * defender_score(rules, bid, "touxiang")
        return sign * worth(defenders_total(rules, ended))

    return merit
