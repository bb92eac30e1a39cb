"""A game of the family under the shared protocol. One game is one hand."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

from kaizhuo.core.cards import SUITS
from kaizhuo.core.errors import IllegalMove
from kaizhuo.core.game import Deal, Game, Setup
from kaizhuo.core.text import Message
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.tricks import contract, play, tasks
from kaizhuo.tricks import messages as msg
from kaizhuo.tricks.actions import Action, Bid, Give, NameTrump, Pass
from kaizhuo.tricks.cards import NO_TRUMP, SEATS
from kaizhuo.tricks.rules import Anchor, Rules
from kaizhuo.tricks.scoring import Finish, Score
from kaizhuo.tricks.state import Showing, State
from kaizhuo.tricks.view import Task, View, public_view, view_of


class TrickGame(Game[Rules, Setup, Deal, State[Rules], Action, View]):
    """Bid, bury, name any suit, play. A game with more phases extends `act`, `task` and `due`."""

    turn_rule = Anchor.TURN
    action_type = Action
    due: ClassVar[Mapping[str, tuple[Message, str]]] = {
        "bid": (msg.TO_BID, Anchor.AUCTION),
        "bury": (msg.TO_BURY, Anchor.BURY),
        "trump": (msg.TO_NAME_TRUMP, Anchor.NAME_TRUMP),
        "play": (msg.TO_PLAY, Anchor.TURN),
        "top_up": (msg.TO_TOP_UP, Anchor.TOP_UP),
    }
    """What each phase waits for, and the rule that says so."""

    @abstractmethod
    def speak(self, state: State[Rules], bid: int | None) -> State[Rules]:
        """A bid, or None for a pass."""

    @abstractmethod
    def bid_task(self, state: State[Rules]) -> Task: ...

    @abstractmethod
    def score(self, rules: Rules, outcome: Finish) -> Score: ...

    def name_trump(self, state: State[Rules], action: NameTrump) -> State[Rules]:
        """Burying comes next, unless it has been done."""
        if action.pair:
            raise IllegalMove(msg.NOTHING_TO_SHOW(), Anchor.NAME_TRUMP)
        if action.suit == NO_TRUMP and not state.rules.no_trump:
            raise IllegalMove(msg.NEEDS_A_SUIT(), Anchor.NAME_TRUMP)
        state = contract.show(state, Showing(state.actor, action.suit, ()))
        return contract.first_lead(state) if state.kitty else replace(state, phase="bury")

    def seats(self, state: State[Rules]) -> int:
        return SEATS

    def turn(self, state: State[Rules]) -> list[int]:
        return [] if state.phase == "over" else [state.actor]

    def act(self, state: State[Rules], seat: int, action: Action) -> State[Rules]:
        match state.phase, action:
            case "bid", Pass():
                return self.speak(state, None)
            case "bid", Bid(bid=bid):
                return self.speak(state, bid)
            case "bury", Give(type="bury", cards=cards):
                return contract.bury(state, read_cards(cards))
            case "trump", NameTrump() as named:
                return self.name_trump(state, named)
            case "play", Give(type="play", cards=cards):
                return play.play(state, read_cards(cards))
            case "top_up", Give(type="top_up", cards=cards):
                return play.top_up(state, read_cards(cards))
        due, rule = self.due[state.phase]
        raise IllegalMove(msg.WRONG_PHASE(due=due()), rule)

    def task(self, state: State[Rules]) -> Task:
        if state.phase == "bid":
            return self.bid_task(state)
        if state.phase == "trump":
            return Task(tuple(tasks.trump_option(state, NameTrump("trump", s), s) for s in SUITS))
        return tasks.card_task(state)

    def view(self, state: State[Rules], seat: int | None) -> View:
        public = public_view(self.view_type, self.name, state, self._score(state))
        return public if seat is None else self.seat_view(state, seat, public)

    def seat_view(self, state: State[Rules], seat: int, public: View) -> View:
        return view_of(public, state, seat, self.task(state) if seat in self.turn(state) else None)

    def scores(self, state: State[Rules]) -> list[int] | None:
        if state.phase != "over":
            return None
        score = self._score(state)
        return score.by_seat(state.declarer or 0) if score else [0] * SEATS

    def _score(self, state: State[Rules]) -> Score | None:
        outcome = state.outcome
        return self.score(state.rules, outcome) if outcome else None


AnyTrickGame = TrickGame[Any, Any, Any, Any]
