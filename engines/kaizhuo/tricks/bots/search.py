"""The top level: try a few actions in many deals that fit the view, and keep what ends best."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from math import sqrt
from random import Random

from kaizhuo.core.game import OutOfTime
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.tricks.actions import Action, Give, NameTrump
from kaizhuo.tricks.bots.recall import giving
from kaizhuo.tricks.bots.sampling import Habits, Sampler
from kaizhuo.tricks.cards import SEATS, Cards, without
from kaizhuo.tricks.rules import TrickRules
from kaizhuo.tricks.state import after
from kaizhuo.tricks.table import Table
from kaizhuo.tricks.view import SeatView

Trial = Callable[[Action], Table | None]
"""One deal that fits the view: the table just after an action, or None after a surrender."""

_FIRST_CUT, _ROUND = 16, 4
_CAUTION, _SURE = 0.4, 3
"""The standard errors by which an action must lead to be chosen, and to end the search."""


class Tally:
    """How much better an action has done than level 2's, in the same deals."""

    def __init__(self) -> None:
        self.count, self.sum, self.squares = 0, 0.0, 0.0

    def add(self, gain: float) -> None:
        self.count += 1
        self.sum += gain
        self.squares += gain * gain

    @property
    def mean(self) -> float:
        return self.sum / self.count

    @property
    def error(self) -> float:
        return sqrt(max(0, self.squares / self.count - self.mean**2) / max(1, self.count - 1))


@dataclass(frozen=True)
class Decision:
    actions: list[Action]
    """Level 2's first."""
    deal: Callable[[Random], Trial]
    play_out: Callable[[Table], Table]
    """To the end, with level 2 in every seat."""


def card_play(
    view: SeatView,
    known: Table,
    candidates: list[int],
    habits: Habits,
    play_out: Callable[[Table], Table],
) -> Decision:
    """Which cards to give to a trick. `known` is the table as the seat recalls it."""
    layout, sampler = known.layout, Sampler(view, known, habits)

    @cache
    def bits(action: Action) -> int:
        assert isinstance(action, Give)
        return layout.pick(read_cards(action.cards), known.hands[known.seat])

    def deal(rng: Random) -> Trial:
        dealt = sampler.deal(rng)

        def trial(action: Action) -> Table:
            table = dealt.copy()
            table.put(table.what_stands(bits(action)))
            return table

        return trial

    return Decision([giving(view, layout, cards) for cards in candidates], deal, play_out)


def opening_table(rules: TrickRules, trump: str, piles: list[Cards]) -> Table:
    """Seat 0 is to lead. The last pile is the kitty."""
    table = Table(rules, trump, 0)
    *hands, buried = table.layout.masks(piles)
    return table.dealt(hands, buried)


def first_lead(
    view: SeatView,
    actions: Iterable[Action],
    best_trump: Callable[[Cards], str],
    burial: Callable[[str, Cards], Cards],
    hands: Callable[[Random], list[Cards]],
    play_out: Callable[[Table], Table],
) -> Decision:
    """For a declarer who has yet to bury or to name trump, and does the rest as level 2 would.

    Nobody is expected to overcall.
    """
    cards = view.cards

    @cache
    def contract(action: Give | NameTrump) -> tuple[str, Cards, Cards]:
        if isinstance(action, Give):
            hand = without(cards, kitty := read_cards(action.cards))
            return view.trump or best_trump(hand), hand, kitty
        if view.kitty:
            return action.suit, cards, view.kitty
        kitty = burial(action.suit, cards)
        return action.suit, without(cards, kitty), kitty

    def deal(rng: Random) -> Trial:
        dealt = hands(rng)
        others = [dealt[after(view.seat or 0, places)] for places in range(1, SEATS)]

        def trial(action: Action) -> Table | None:
            if not isinstance(action, Give | NameTrump):
                return None
            trump, hand, kitty = contract(action)
            return opening_table(view.rules, trump, [hand, *others, kitty])

        return trial

    return Decision(list(dict.fromkeys(actions)), deal, play_out)


def race(
    decision: Decision,
    merit: Callable[[Table | None], float],
    budget: int,
    most_deals: int,
    rng: Random,
    out_of_time: OutOfTime,
) -> Action:
    """`budget` is in play-outs. Actions that fall clearly behind drop out."""
    usual, *others = decision.actions
    tallies = {action: Tally() for action in others}
    for dealt in range(1, most_deals + 1):
        if not tallies or budget <= 0 or out_of_time():
            break
        trial = decision.deal(rng)
        par = merit(trial(usual))
        for action, tally in tallies.items():
            tally.add(merit(trial(action)) - par)
        budget -= 1 + len(tallies)
        if dealt >= _FIRST_CUT and dealt % _ROUND == 0:
            bar = max(0, *(tally.mean - tally.error for tally in tallies.values()))
            tallies = {a: t for a, t in tallies.items() if 0 < t.mean + t.error >= bar}
            if len(tallies) == 1 and all(t.mean > _SURE * t.error for t in tallies.values()):
                break
    gains = {a: t.mean - _CAUTION * t.error for a, t in tallies.items() if t.count >= _ROUND}
    best = max(gains, key=gains.__getitem__, default=usual)
    return best if gains.get(best, 0) > 0 else usual
