"""Level 3 of a two-deck game: what it searches, and how it judges each deal that it tries."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial
from random import Random
from typing import Any, Generic

from kaizhuo.core.game import OutOfTime, never
from kaizhuo.tricks.actions import Action
from kaizhuo.tricks.bits import layout_for
from kaizhuo.tricks.bots.auction import deal_by_bids
from kaizhuo.tricks.bots.recall import giving, recall
from kaizhuo.tricks.bots.sampling import Habits
from kaizhuo.tricks.bots.search import Decision, card_play, first_lead, opening_table, race
from kaizhuo.tricks.bots.stakes import Stakes, chance_within, stakes_of
from kaizhuo.tricks.bots.trained import trained
from kaizhuo.tricks.bots.two_decks.burying import burials, other_burials
from kaizhuo.tricks.bots.two_decks.candidates import candidates
from kaizhuo.tricks.bots.two_decks.tactics import play_out
from kaizhuo.tricks.bots.two_decks.weights import Style
from kaizhuo.tricks.cards import SEATS, Cards, without
from kaizhuo.tricks.rules import TrickRules
from kaizhuo.tricks.scoring import Finish, Score, surrender_at
from kaizhuo.tricks.state import after
from kaizhuo.tricks.table import Table
from kaizhuo.tricks.view import SeatView, View

WORK = 6000
"""A search's play-outs times the cards in a hand."""
_MOST_DEALS = 200
_BLUR, _BLUR_A_CARD = 2.5, 0.6
BID_DEALS, _FEWEST_BID_DEALS = 64, 12
BID_BLUR = 20
_CLEAR_MARGIN = 15


@dataclass(frozen=True)
class Prospects:
    rules: TrickRules
    scores: Mapping[Action, float]
    """What each thing that the seat may say should score."""
    totals: list[int]
    """The defenders', in each deal, if the seat declares."""

    def chance_to_make(self, bid: int) -> float:
        return chance_within(self.rules.line_for(bid), self.totals, BID_BLUR / 2)


class Expert(ABC, Generic[View]):
    """Wherever `rules` are passed, they are the game's own."""

    game: str
    slack: float
    """By how much a hand's `likely_total` may pass the line of a bid that it makes."""
    _last: tuple[View, Prospects] | None = None

    @abstractmethod
    def style(self, rules: Any) -> Style: ...

    @abstractmethod
    def best_trump(self, rules: Any, hand: Cards) -> str: ...

    @abstractmethod
    def likely_total(self, rules: Any, hand: Cards) -> float:
        """Of the defenders, by a count of the hand that declares, before it sees the kitty."""

    @abstractmethod
    def score(self, rules: Any, finish: Finish, /) -> Score: ...

    @abstractmethod
    def prospects(self, view: View, rng: Random, out_of_time: OutOfTime = never) -> Prospects: ...

    def usual_prospects(self, view: View) -> Prospects:
        """From a fixed seed, and kept, so that a hint, its reason and a review agree."""
        last = self._last
        if not last or last[0] != view:
            last = self._last = view, self.prospects(view, Random(0))
        return last[1]

    def stakes(self, rules: Any) -> Stakes[Any]:
        return stakes_of(rules, self.score)

    def play_out(self, table: Table) -> Table:
        return play_out(table, self.style(table.rules))

    def burial(self, rules: Any, trump: str, cards: Cards) -> Cards:
        layout = layout_for(rules.pack.ladder(trump))
        return layout.cards(
            burials(rules, layout, layout.mask(cards), self.style(rules).keeping)[0]
        )

    def opening(self, rules: Any, piles: list[Cards], declarer: int) -> Table:
        """The first lead, if that seat declared as level 2 does. The last pile is the kitty."""
        cards = piles[declarer] + piles[SEATS]
        trump = self.best_trump(rules, cards)
        kitty = self.burial(rules, trump, cards)
        others = [piles[after(declarer, places)] for places in range(1, SEATS)]
        return opening_table(rules, trump, [without(cards, kitty), *others, kitty])

    def total(self, rules: Any, piles: list[Cards], declarer: int) -> int:
        """The defenders', when level 2 plays the whole hand."""
        return self.stakes(rules).total(self.play_out(self.opening(rules, piles, declarer)))

    def habits(self, known: Table) -> Habits:
        plans = partial(burials, known.rules, known.layout)
        keeping = self.style(known.rules).keeping
        return Habits(
            trained(self.game, "learned").CLUES, lambda cards, gone: plans(cards, keeping, gone)[0]
        )

    def card_play(self, view: SeatView) -> Decision:
        known = recall(view)
        plays = candidates(known, self.style(view.rules))
        return card_play(view, known, plays, self.habits(known), self.play_out)

    def burials(self, view: SeatView, trump: str) -> list[Action]:
        """Level 2's first."""
        layout = layout_for(view.rules.pack.ladder(trump))
        keeping = self.style(view.rules).keeping
        plans = other_burials(view.rules, layout, layout.mask(view.cards), keeping)
        return [giving(view, layout, cards) for cards in plans]

    def first_lead(self, view: SeatView, actions: Iterable[Action]) -> Decision:
        rules = view.rules
        return first_lead(
            view,
            actions,
            partial(self.best_trump, rules),
            partial(self.burial, rules),
            partial(self.deal_by_bids, view),
            self.play_out,
        )

    def choose(
        self, view: SeatView, decision: Decision, rng: Random, out_of_time: OutOfTime
    ) -> Action:
        size, bid = min(len(view.cards), view.rules.pack.hand), view.bid or 0
        stakes, blur = self.stakes(view.rules), _BLUR + _BLUR_A_CARD * size
        payoff = stakes.payoff(bid, view.seat == view.declarer).after(view.points)
        if not payoff.edges:
            return decision.actions[0]

        def merit(table: Table | None) -> float:
            if table is None:
                return self.score(view.rules, surrender_at(bid)).declarer
            return payoff.of(stakes.total(self.play_out(table)), blur)

        return race(decision, merit, WORK // size, _MOST_DEALS, rng, out_of_time)

    def deal_by_bids(self, view: SeatView, rng: Random) -> list[Cards]:
        def keenness(hand: Cards, bid: int) -> float:
            margin = view.rules.line_for(bid) + self.slack - self.likely_total(view.rules, hand)
            return margin / _CLEAR_MARGIN

        return deal_by_bids(view, keenness, rng)

    def auction_deals(
        self, view: SeatView, rng: Random, out_of_time: OutOfTime = never
    ) -> Iterator[tuple[list[Cards], Callable[[int], int]]]:
        """For a bid: some deals, each with its `total` for any seat as declarer."""
        for dealt in range(BID_DEALS):
            if dealt >= _FEWEST_BID_DEALS and out_of_time():
                return
            piles = self.deal_by_bids(view, rng)
            yield piles, cache(partial(self.total, view.rules, piles))
