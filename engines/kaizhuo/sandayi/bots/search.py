"""Level 3: the family's search, and what it aims at in this game."""

from collections.abc import Callable
from math import tanh
from random import Random

from kaizhuo.core.game import OutOfTime, never
from kaizhuo.sandayi.bots import club
from kaizhuo.sandayi.bots.auction import HALF_A_FIVE
from kaizhuo.sandayi.bots.decisions import decision_in
from kaizhuo.sandayi.bots.layouts import defenders_total
from kaizhuo.sandayi.view import View
from kaizhuo.tricks.actions import Action
from kaizhuo.tricks.bots.search import race
from kaizhuo.tricks.bots.table import Table
from kaizhuo.tricks.view import task_in

WORK = 5000
"""A search's play-outs times the cards in a hand: 200 at the first trick, and more later."""
_MOST_DEALS = 80


def act(view: View, rng: Random, out_of_time: OutOfTime = never) -> Action:
    is_settled = view.line is not None and view.points > view.line
    decision = None if task_in(view).only or is_settled else decision_in(view)
    if decision is None:
        return club.act(view)
    return race(decision, _merit(view), WORK // min(view.counts), _MOST_DEALS, rng, out_of_time)


def _merit(view: View) -> Callable[[Table], float]:
    """From the defenders' total to about the seat's chance of winning, with 小光 on top.

    The line is blurred by the cards still to play, so that a near miss tells a few deals apart.
    """
    line, blur = (view.line or 0) + HALF_A_FIVE, 3 + 0.8 * len(view.cards)
    sign = 1 if view.seat == view.declarer else -1
    sweep = (view.rules.factors["small_sweep"] - 1) / 2

    def merit(ended: Table) -> float:
        total = defenders_total(view.rules, ended)
        return sign * (0.5 - tanh((total - line) / blur / 2) / 2 + sweep * (not total))

    return merit
