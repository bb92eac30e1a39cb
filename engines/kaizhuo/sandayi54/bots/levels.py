"""Level 1 is a beginner, level 2 counts cards, and level 3 searches with level 2's play."""

from collections.abc import Callable
from random import Random

from kaizhuo.core.game import Level, OutOfTime, never
from kaizhuo.sandayi54.bots import beginner, bidding, tactics
from kaizhuo.sandayi54.bots.decisions import decision_in
from kaizhuo.sandayi54.bots.hands import burials, layout_of, trump_choices
from kaizhuo.sandayi54.scoring import judge
from kaizhuo.sandayi54.view import View
from kaizhuo.tricks.actions import Action, NameTrump
from kaizhuo.tricks.bots.recall import giving, recall
from kaizhuo.tricks.bots.search import race
from kaizhuo.tricks.table import Table
from kaizhuo.tricks.view import task_in

WORK = 10000
"""A search's play-outs times the cards in a hand."""
_MOST_DEALS = 150
_POINT = 0.02
"""What a point is worth beside a unit. It tells apart deals that score the same."""


def act(view: View, level: Level, rng: Random, out_of_time: OutOfTime = never) -> Action:
    task = task_in(view)
    if view.phase == "bid":
        return (
            bidding.by_play(view, rng, out_of_time)
            if level == 3
            else bidding.by_count(view, level == 2)
        )
    if level == 3 and not task.only:
        budget = WORK // min(count for count in view.counts if count)
        return race(decision_in(view), _merit(view), budget, _MOST_DEALS, rng, out_of_time)
    if view.trick:
        table = recall(view)
        return giving(view, table.layout, (beginner if level == 1 else tactics).choose(table))
    trump = trump_choices(view.rules, view.cards)[0]
    if view.phase == "trump":
        return NameTrump("trump", trump)
    layout, size = layout_of(view.rules, trump), view.kitty_size
    held = layout.mask(view.cards)
    return giving(
        view,
        layout,
        beginner.bury(layout, held, size) if level == 1 else burials(layout, held, size)[0],
    )


def _merit(view: View) -> Callable[[Table | None], float]:
    rules, bid, sign = view.rules, view.bid or 0, -1 if view.seat == view.declarer else 1

    def merit(table: Table | None) -> float:
        assert table is not None
        ended = tactics.play_out(table)
        points = ended.layout.points(ended.taken)
        return sign * (
            judge(rules, bid, points, ended.winner != ended.declarer)[1] + _POINT * points
        )

    return merit
