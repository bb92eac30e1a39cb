"""The hint, and the weighing of a decision for a review. Both know only the seat's view."""

from random import Random

from kaizhuo.core.coach import Advice, Weighing
from kaizhuo.core.game import OutOfTime, never
from kaizhuo.core.text import Text
from kaizhuo.sandayi.actions import Action, Pass
from kaizhuo.sandayi.bots import auction, search
from kaizhuo.sandayi.bots import messages as msg
from kaizhuo.sandayi.bots.beginner import task_in
from kaizhuo.sandayi.bots.contrast import contrast
from kaizhuo.sandayi.bots.decisions import decision_in
from kaizhuo.sandayi.bots.outlook import Outlook
from kaizhuo.sandayi.bots.reasons import explain
from kaizhuo.sandayi.bots.table import Table
from kaizhuo.sandayi.contract import MOST_REDEALS
from kaizhuo.sandayi.game import GAME
from kaizhuo.sandayi.rules import SEATS
from kaizhuo.sandayi.scoring import score
from kaizhuo.sandayi.state import Round, State
from kaizhuo.sandayi.view import Option, View

Loss = tuple[float, Text]

_DEALS, _FEWEST_DEALS = 120, 12
_STANDARD_ERRORS = 2
_LEAST_LOSS = 0.05
_LEAST_LOSS_IN_BIDDING = 0.5
"""Bids are judged by a fit, which knows less of a hand than a search does."""


def hint(view: View, rng: Random, out_of_time: OutOfTime = never) -> Advice[Action]:
    action = _best(view, rng, out_of_time)
    return Advice(action, explain(view, action))


def weigh(
    view: View,
    action: Action,
    rng: Random,
    stop_search: OutOfTime = never,
    stop_measuring: OutOfTime = never,
) -> Weighing[Action]:
    GAME.act(_known_state(view), view.seat or 0, action)
    if view.phase == "overcall":
        return Weighing(action, explain(view, action), 0, msg.NOT_WEIGHED())
    best, loss = _best(view, rng, stop_search), None
    if best != action and view.phase == "bid":
        loss = _bidding_loss(view, best, action)
    elif best != action:
        loss = _loss(view, best, action, rng, stop_measuring)
    if loss is None:
        return Weighing(action, explain(view, action), 0, msg.NO_LOSS())
    return Weighing(best, contrast(view, best, action), *loss)


def _best(view: View, rng: Random, out_of_time: OutOfTime = never) -> Action:
    """Level 3's choice, except that a bot will open on a losing hand to save a redeal."""
    if view.phase != "bid":
        return search.act(view, rng, out_of_time)
    scores = auction.scores(view, task_in(view))
    return max(scores, key=scores.__getitem__)


def _known_state(view: View) -> State:
    """Enough of a state for the referee to judge the seat's next action."""
    may_pass, seat, rounds = Option(Pass()) in task_in(view).options, view.seat or 0, []
    if view.trick:
        seen = Outlook(view, seat, view.trick)
        rounds.append(Round(seen.leader, seen.trick))
    return State(
        view.rules,
        cutter=seat,
        redeals=0 if may_pass else MOST_REDEALS,
        practice=view.practice,
        hands=(view.cards,) * SEATS,
        kitty=view.kitty,
        actor=seat,
        phase=view.phase,
        auction=view.auction,
        declarer=view.declarer,
        bid=view.bid or 0,
        showings=view.showings,
        rounds=tuple(rounds),
    )


def _bidding_loss(view: View, best: Action, action: Action) -> Loss | None:
    scores = auction.scores(view, task_in(view))
    loss = round(scores[best] - scores[action], 1)
    return (loss, msg.LOSS(loss=loss)) if loss >= _LEAST_LOSS_IN_BIDDING else None


def _loss(
    view: View, best: Action, action: Action, rng: Random, out_of_time: OutOfTime
) -> Loss | None:
    """Measured in fresh deals: those that picked `best` flatter it."""
    decision = decision_in(view)
    assert decision is not None
    tally, best_wins, wins = search.Tally(), 0, 0
    while tally.count < _DEALS and (tally.count < _FEWEST_DEALS or not out_of_time()):
        trial = decision.deal(rng)
        better, taken = _score(view, trial(best)), _score(view, trial(action))
        tally.add(better - taken)
        best_wins, wins = best_wins + (better > 0), wins + (taken > 0)
    if tally.mean < max(_LEAST_LOSS, _STANDARD_ERRORS * tally.error):
        return None
    loss = round(tally.mean, 1)
    chance, left = round(100 * best_wins / tally.count), round(100 * wins / tally.count)
    message = msg.LOSS_IN_CHANCE if chance > left else msg.LOSS
    return loss, message(loss=loss, best=chance, taken=left)


def _score(view: View, ended: Table) -> int:
    paid = score(view.rules, ended.outcome(view.bid or 0))
    return paid.declarer if view.seat == view.declarer else paid.defender
