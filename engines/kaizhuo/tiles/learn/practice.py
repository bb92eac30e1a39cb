"""Exercises in 象棋麻將: what a hand waits on, how many 台 it has, and who pays what."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any

from kaizhuo.core.errors import Impossible, check_range
from kaizhuo.core.text import Step
from kaizhuo.learn.exercises import Exercise, Kind, Option, Row, shares, with_slips
from kaizhuo.learn.messages import LIST, NOT_A_PUZZLE
from kaizhuo.tiles import hands, scoring
from kaizhuo.tiles.hands import Hand
from kaizhuo.tiles.learn import messages as msg
from kaizhuo.tiles.messages import TAI
from kaizhuo.tiles.payments import BASE, PER_TAI, Win, pay
from kaizhuo.tiles.pieces import KINDS, KONG
from kaizhuo.tiles.rules import MAX_TAI, Anchor, Event, TileRules
from kaizhuo.tiles.style import AnyStyle

_WINDS = (msg.EAST(), msg.SOUTH(), msg.WEST(), msg.NORTH())
_EVENTS = {"kong_replacement": msg.AFTER_KONG, "last_tile": msg.LAST_TILE}


@dataclass(frozen=True)
class Holding:
    hand: str
    melds: tuple[str, ...] = ()
    kongs: tuple[str, ...] = ()
    self_drawn: bool = False
    events: tuple[Event, ...] = ()

    def read(self, rules: TileRules) -> Hand:
        return hands.read_hand(rules, self.hand, self.melds, self.kongs)


WinningHand = Callable[[Any, Random, float], Hand]
"""From the rules, chance, and how likely each set is to lie open."""


def _rows(hand: Hand) -> list[Row]:
    parts = ((msg.HELD, [hand.tiles]), (msg.MELDS, hand.melds), (msg.KONGS, hand.concealed_kongs))
    return [Row(label(), tiles=groups) for label, groups in parts if groups]


def _invent_wait(winning_hand: WinningHand, rules: TileRules, rng: Random) -> Holding:
    """Most hands wait on one tile, so the one of several with the most waits is taken."""
    won = [winning_hand(rules, rng, 0.1) for _ in range(4)]
    ready = [hand.minus(rng.choice(hand.tiles)) for hand in won]
    hand = max(ready, key=lambda each: len(hands.waits(each, rules)))
    return Holding(hand.tiles, hand.melds, hand.concealed_kongs)


def _pose_wait(rules: TileRules, holding: Holding) -> Exercise:
    hand = holding.read(rules)
    hands.check_size(hand, rules, 1)
    if not (waits := hands.waits(hand, rules)):
        raise Impossible(NOT_A_PUZZLE(), Anchor.WAITS)
    steps = []
    for tile in KINDS:
        for groups in hands.readings(hand.plus(tile), rules)[:1]:
            rule = Anchor.FOUR_PAIRS if len(groups) == 4 else Anchor.WINNING_HAND
            completes = Step(msg.COMPLETES(tile=tile, groups=groups), rule)
            steps.append(
                completes if tile in waits else Step(msg.NO_FIFTH(tile=tile), Anchor.WAITS)
            )
    options = [Option(tile in waits, tiles=[tile]) for tile in KINDS]
    return Exercise(msg.WHICH_WAITS(), _rows(hand), options, steps, several=True)


def _invent_win(winning_hand: WinningHand, rules: TileRules, rng: Random) -> Holding:
    hand, self_drawn = winning_hand(rules, rng, 0.45), rng.random() < 0.45
    events: tuple[Event, ...] = ("last_tile",) if rng.random() < 0.1 else ()
    if (
        self_drawn
        and KONG in map(len, hand.declared)
        and rules.counts("kong_replacement")
        and rng.random() < 0.5
    ):
        events = ("kong_replacement",)
    return Holding(hand.tiles, hand.melds, hand.concealed_kongs, self_drawn, events)


def _pose_win(style: AnyStyle, rules: TileRules, holding: Holding) -> Exercise:
    if not set(holding.events) <= set(_EVENTS):
        raise Impossible(NOT_A_PUZZLE())
    hand, win = holding.read(rules), Win(1, None if holding.self_drawn else 0, dealer=0)
    score = scoring.score(style, hand, win, rules, holding.events)
    how = [(msg.SELF_DRAW if win.self_drawn else msg.ON_DISCARD)()]
    how += [text() for event, text in _EVENTS.items() if event in holding.events]
    # Where the run of figures starts depends on the hand, so the answer's place tells nothing.
    lowest = max(0, score.tai - sum(map(KINDS.index, hand.everything)) % 4)
    options = [Option(tai == score.tai, msg.TAI(tai=tai)) for tai in range(lowest, lowest + 4)]
    steps = [step for step in score.steps if step.rule not in (Anchor.PAYMENT, Anchor.DEALER_TAI)]
    rows = [*_rows(hand), Row(msg.HOW(), LIST(items=how))]
    return Exercise(msg.HOW_MANY_TAI(), rows, options, steps)


@dataclass(frozen=True)
class Payout:
    tai: int
    win: Win


def _invent_payout(rules: TileRules, rng: Random) -> Payout:
    winner, payer = rng.sample(range(rules.seats), 2)
    discarder = rng.choice((payer, payer, None))
    base, per_tai = rng.choice(((BASE, PER_TAI), (50, 10), (30, 10), (200, 50)))
    win = Win(winner, discarder, 0, rng.choice((0, 0, 1, 2)), base, per_tai)
    return Payout(rng.choice((1, 2, 3, 4, 5, 6, 10)), win)


def _pose_payout(rules: TileRules, payout: Payout) -> Exercise:
    tai, win = payout.tai, payout.win
    check_range(TAI, tai, 0, MAX_TAI)
    right, winner, winds = pay(tai, win, rules), _WINDS[win.winner], _WINDS[: rules.seats]
    misread = [
        replace(
            win, dealer=(win.winner + 1) % rules.seats if win.dealer == win.winner else win.winner
        ),
        replace(win, streak=0),
        replace(win, base=0),
        replace(win, streak=win.streak // 2 + 1),
    ]
    slips = [
        pay(tai, win, rules.uncapped()),
        *(pay(tai, each, rules) for each in misread),
        *(pay(abs(right.tai - less), win, rules) for less in (1, 2, 3)),
    ]
    answers = with_slips(right.payments, (slip.payments for slip in slips))
    dealer = msg.ON_STREAK if win.streak else msg.DEALER_IS
    result = msg.DREW_IT if win.self_drawn else msg.DEALT_IN
    rows = [
        Row(msg.STAKES(), msg.STAKES_ARE(base=win.base, per_tai=win.per_tai)),
        Row(msg.DEALER(), dealer(seat=_WINDS[win.dealer], streak=win.streak)),
        Row(msg.RESULT(), result(winner=winner, tai=tai, discarder=_WINDS[win.discarder or 0])),
    ]
    options = [Option(each == right.payments, shares(winds, each)) for each in answers]
    return Exercise(msg.WHO_PAYS(), rows, options, right.steps)


def exercises(style: AnyStyle, winning_hand: WinningHand) -> dict[str, Kind[Any]]:
    wait, win = partial(_invent_wait, winning_hand), partial(_invent_win, winning_hand)
    return {
        "waits": Kind(msg.WAITS_TITLE, Holding, wait, _pose_wait),
        "tai": Kind(msg.TAI_TITLE, Holding, win, partial(_pose_win, style)),
        "score": Kind(msg.PAY_TITLE, Payout, _invent_payout, _pose_payout),
    }
