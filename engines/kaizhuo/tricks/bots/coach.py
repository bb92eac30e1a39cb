"""The hint, and the weighing of a decision for a review. Both know only the seat's view."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import Any, Generic

from kaizhuo.core.coach import Advice, Weighing
from kaizhuo.core.game import OutOfTime, never
from kaizhuo.core.text import Step, Text
from kaizhuo.tricks.actions import Action
from kaizhuo.tricks.bots import messages as msg
from kaizhuo.tricks.bots.contrast import contrast
from kaizhuo.tricks.bots.outlook import Outlook
from kaizhuo.tricks.bots.search import Decision, Tally
from kaizhuo.tricks.cards import NO_TRUMP, SEATS
from kaizhuo.tricks.game import TrickGame
from kaizhuo.tricks.scoring import surrender_at
from kaizhuo.tricks.state import Round, State
from kaizhuo.tricks.table import Table
from kaizhuo.tricks.view import View, task_in

Loss = tuple[float, Text]

_DEALS, _FEWEST_DEALS = 120, 12
_STANDARD_ERRORS = 2
_LEAST_LOSS = 0.05


class Coach(ABC, Generic[View]):
    game: TrickGame[Any, Any, Any, View]
    least_loss_in_bidding: float
    """Less than this is within the error of `bid_scores`."""

    @abstractmethod
    def bid_scores(self, view: View) -> Mapping[Action, float]:
        """What each thing that the seat may say should score."""

    @abstractmethod
    def decision(self, view: View) -> Decision | None:
        """As the top level searches it; None where it does not."""

    @abstractmethod
    def explain(self, view: View, action: Action) -> Step: ...

    def hint(self, view: View, rng: Random, out_of_time: OutOfTime = never) -> Advice[Action]:
        action = self._best(view, rng, out_of_time)
        return Advice(action, self.explain(view, action))

    def weigh(
        self,
        view: View,
        action: Action,
        rng: Random,
        stop_search: OutOfTime = never,
        stop_measuring: OutOfTime = never,
    ) -> Weighing[Action]:
        self.check(view, action)
        best, loss = self._best(view, rng, stop_search), None
        if best != action and view.phase == "bid":
            loss = self._bidding_loss(view, best, action)
        elif best != action:
            loss = self._loss(view, best, action, rng, stop_measuring)
        if loss is None:
            return Weighing(action, self.explain(view, action), 0, msg.NO_LOSS())
        return Weighing(best, self.contrast(view, best, action), *loss)

    def contrast(self, view: View, best: Action, taken: Action) -> Step:
        return contrast(view, best, taken, self.explain(view, best), self.explain(view, taken))

    def check(self, view: View, action: Action) -> None:
        """Refuse an action as the referee would."""
        task_in(view)
        self.game.act(self.known_state(view), view.seat or 0, action)

    def known_state(self, view: View) -> State[Any]:
        """Enough of a state for the referee to judge the seat's next action."""
        seat, rounds = view.seat or 0, []
        if view.trick:
            seen = Outlook(view, seat, view.trick)
            rounds.append(Round(seen.leader, seen.trick))
        return State(
            view.rules,
            redeals=0,
            practice=view.practice,
            hands=(view.cards,) * SEATS,
            kitty=view.kitty,
            actor=seat,
            phase=view.phase,
            auction=view.auction,
            declarer=view.declarer,
            bid=view.bid or 0,
            showings=view.showings,
            trump=view.trump or NO_TRUMP,
            rounds=tuple(rounds),
            remarks=view.remarks,
            reported=view.reported,
        )

    def _best(self, view: View, rng: Random, out_of_time: OutOfTime) -> Action:
        """Level 3's choice, except that a bot will open on a losing hand to save a redeal."""
        if view.phase != "bid":
            return self.game.bot(view, 3, rng, out_of_time)
        scores = self.bid_scores(view)
        return max(scores, key=scores.__getitem__)

    def _bidding_loss(self, view: View, best: Action, action: Action) -> Loss | None:
        scores = self.bid_scores(view)
        loss = round(scores[best] - scores[action], 1)
        return (loss, msg.LOSS(loss=loss)) if loss >= self.least_loss_in_bidding else None

    def _loss(
        self, view: View, best: Action, action: Action, rng: Random, out_of_time: OutOfTime
    ) -> Loss | None:
        """Measured in fresh deals: those that picked `best` flatter it."""
        decision = self.decision(view)
        if decision is None:
            return None
        tally, best_wins, wins = Tally(), 0, 0
        while tally.count < _DEALS and (tally.count < _FEWEST_DEALS or not out_of_time()):
            trial = decision.deal(rng)
            better, taken = (self._score(view, decision, trial(each)) for each in (best, action))
            tally.add(better - taken)
            best_wins, wins = best_wins + (better > 0), wins + (taken > 0)
        if tally.mean < max(_LEAST_LOSS, _STANDARD_ERRORS * tally.error):
            return None
        loss = round(tally.mean, 1)
        chance, left = round(100 * best_wins / tally.count), round(100 * wins / tally.count)
        message = msg.LOSS_IN_CHANCE if chance > left else msg.LOSS
        return loss, message(loss=loss, best=chance, taken=left)

    def _score(self, view: View, decision: Decision, table: Table | None) -> int:
        bid = view.bid or 0
        finish = decision.play_out(table).outcome(bid) if table else surrender_at(bid)
        paid = self.game.score(view.rules, finish)
        return paid.declarer if view.seat == view.declarer else paid.defender
