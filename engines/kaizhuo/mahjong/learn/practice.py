"""Exercises in 象棋麻將: what a hand waits on, how many 台 it has, and who pays what."""

from dataclasses import dataclass, replace
from random import Random

from kaizhuo.core.errors import Impossible
from kaizhuo.core.text import Step
from kaizhuo.learn.exercises import Exercise, Kind, Option, Row, shares, with_slips
from kaizhuo.learn.messages import LIST, NOT_A_PUZZLE
from kaizhuo.mahjong import hands, scoring
from kaizhuo.mahjong.hands import Hand
from kaizhuo.mahjong.learn import messages as msg
from kaizhuo.mahjong.messages import TAI
from kaizhuo.mahjong.payments import BASE, PER_TAI, Win, check_range, pay
from kaizhuo.mahjong.rules import MAX_TAI, SEATS, Rule, Rules
from kaizhuo.mahjong.tiles import BLACK, COPIES, KINDS, RED, RUNS, sort

_WINDS = (msg.EAST(), msg.SOUTH(), msg.WEST(), msg.NORTH())
_EVENTS = {"kong_replacement": msg.AFTER_KONG, "last_tile": msg.LAST_TILE}


@dataclass(frozen=True)
class Holding:
    hand: str
    melds: tuple[str, ...] = ()
    kongs: tuple[str, ...] = ()
    self_drawn: bool = False
    events: tuple[scoring.Event, ...] = ()

    def read(self) -> Hand:
        return hands.read_hand(self.hand, self.melds, self.kongs)


def _winning_hand(rng: Random, claiming: float) -> Hand:
    kinds = rng.choice((KINDS, KINDS, BLACK, RED))
    if rng.random() < 0.12:
        return Hand(sort(rng.sample(kinds, 4) * 2))
    sets = [run for run in RUNS if run[0] in kinds] * 4 + [tile * 3 for tile in kinds]
    while True:
        tiles, melds, kongs = rng.choice(kinds) * 2, list[str](), list[str]()
        for group in rng.choices(sets, k=hands.SETS_TO_WIN):
            if rng.random() >= claiming:
                tiles += group
            elif group in RUNS or rng.random() < 0.5:
                melds.append(group)
            else:
                rng.choice((melds, kongs)).append(group[0] * COPIES)
        hand = Hand(sort(tiles), tuple(melds), tuple(kongs))
        if max(map(hand.everything.count, kinds)) <= COPIES:
            return hand


def _rows(hand: Hand) -> list[Row]:
    parts = ((msg.HELD, [hand.tiles]), (msg.MELDS, hand.melds), (msg.KONGS, hand.concealed_kongs))
    return [Row(label(), tiles=groups) for label, groups in parts if groups]


def _invent_wait(rules: Rules, rng: Random) -> Holding:
    """Most hands wait on one tile, so the one of several with the most waits is taken."""
    won = [_winning_hand(rng, 0.1) for _ in range(4)]
    ready = [hand.minus(rng.choice(hand.tiles)) for hand in won]
    hand = max(ready, key=lambda each: len(hands.waits(each, rules)))
    return Holding(hand.tiles, hand.melds, hand.concealed_kongs)


def _pose_wait(rules: Rules, holding: Holding) -> Exercise:
    hand = holding.read()
    hands.check_size(hand, 1)
    if not (waits := hands.waits(hand, rules)):
        raise Impossible(NOT_A_PUZZLE(), Rule.WAITS)
    steps = []
    for tile in KINDS:
        for groups in hands.readings(hand.plus(tile), rules)[:1]:
            rule = Rule.FOUR_PAIRS if len(groups) == 4 else Rule.WINNING_HAND
            completes = Step(msg.COMPLETES(tile=tile, groups=groups), rule)
            steps.append(completes if tile in waits else Step(msg.NO_FIFTH(tile=tile), Rule.WAITS))
    options = [Option(tile in waits, tiles=[tile]) for tile in KINDS]
    return Exercise(msg.WHICH_WAITS(), _rows(hand), options, steps, several=True)


def _invent_win(_: Rules, rng: Random) -> Holding:
    hand, self_drawn = _winning_hand(rng, 0.45), rng.random() < 0.45
    events: tuple[scoring.Event, ...] = ("last_tile",) if rng.random() < 0.1 else ()
    if self_drawn and COPIES in map(len, hand.declared) and rng.random() < 0.5:
        events = ("kong_replacement",)
    return Holding(hand.tiles, hand.melds, hand.concealed_kongs, self_drawn, events)


def _pose_win(rules: Rules, holding: Holding) -> Exercise:
    if not set(holding.events) <= set(_EVENTS):
        raise Impossible(NOT_A_PUZZLE())
    hand, win = holding.read(), Win(1, None if holding.self_drawn else 2, dealer=0)
    score = scoring.score(hand, win, rules, holding.events)
    how = [(msg.SELF_DRAW if win.self_drawn else msg.ON_DISCARD)()]
    how += [text() for event, text in _EVENTS.items() if event in holding.events]
    # Where the run of figures starts depends on the hand, so the answer's place tells nothing.
    lowest = max(0, score.tai - sum(map(KINDS.index, hand.everything)) % 4)
    options = [Option(tai == score.tai, msg.TAI(tai=tai)) for tai in range(lowest, lowest + 4)]
    steps = [step for step in score.steps if step.rule not in (Rule.PAYMENT, Rule.DEALER_TAI)]
    rows = [*_rows(hand), Row(msg.HOW(), LIST(items=how))]
    return Exercise(msg.HOW_MANY_TAI(), rows, options, steps)


@dataclass(frozen=True)
class Payout:
    tai: int
    win: Win


def _invent_payout(_: Rules, rng: Random) -> Payout:
    winner, payer = rng.sample(range(SEATS), 2)
    discarder = rng.choice((payer, payer, None))
    base, per_tai = rng.choice(((BASE, PER_TAI), (50, 10), (30, 10), (200, 50)))
    win = Win(winner, discarder, 0, rng.choice((0, 0, 1, 2)), base, per_tai)
    return Payout(rng.choice((1, 2, 3, 4, 5, 6, 10)), win)


def _pose_payout(rules: Rules, payout: Payout) -> Exercise:
    tai, win = payout.tai, payout.win
    check_range(TAI, tai, MAX_TAI)
    right, winner = pay(tai, win, rules), _WINDS[win.winner]
    misread = [
        replace(win, dealer=(win.winner + 1) % SEATS if win.dealer == win.winner else win.winner),
        replace(win, streak=0),
        replace(win, base=0),
        replace(win, streak=win.streak // 2 + 1),
    ]
    slips = [
        pay(tai, win, replace(rules, cap=MAX_TAI)),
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
    options = [Option(each == right.payments, shares(_WINDS, each)) for each in answers]
    return Exercise(msg.WHO_PAYS(), rows, options, right.steps)


EXERCISES = {
    "waits": Kind(msg.WAITS_TITLE, Holding, _invent_wait, _pose_wait),
    "tai": Kind(msg.TAI_TITLE, Holding, _invent_win, _pose_win),
    "score": Kind(msg.PAY_TITLE, Payout, _invent_payout, _pose_payout),
}
