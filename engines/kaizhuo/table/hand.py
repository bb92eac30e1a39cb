"""A hand at the table: asking, holding answers, playing them, and what happens when time is up."""

from dataclasses import replace
from random import Random
from typing import Any

from kaizhuo.core import records
from kaizhuo.core.codec import encode
from kaizhuo.core.errors import IllegalMove
from kaizhuo.core.records import Move
from kaizhuo.core.values import altered
from kaizhuo.table import messages as msg
from kaizhuo.table.saved import PAUSE_SCALES, Ask
from kaizhuo.table.steward import Beat, Event
from kaizhuo.table.table import Table

# Someone who thinks over an offer gives themselves away, so now and then a window runs long anyway.
HOLD_CHANCE = 0.15
HOLD_MS = (500, 2000)
LEAST_WINDOW_MS = 50
"""At any pace, a room shows every offer: one shown only when it can be claimed would tell."""


def show(table: Table, beat: Beat, rng: Random) -> None:
    """Begin the pause after a change, and ask whoever must act next."""
    saved, pause = table.saved, beat.pause
    if saved.offering and not table.shared and rng.random() < HOLD_CHANCE:
        pause += rng.randrange(*HOLD_MS)
    table.events = (*table.events, *beat.events)
    least = LEAST_WINDOW_MS if saved.offering and not saved.one_phone else 0
    saved.until = saved.now + max(least, round(pause * PAUSE_SCALES[saved.options.pace]))
    asks: list[Ask] = []
    for seat in table.game.turn(table.shown):
        there = table.at(seat)
        shares = table.steward.share(table.view(seat), len(there))
        asks += [Ask(there[place], seat, boats) for place, boats in shares.items()]
    saved.asks = tuple(asks)
    for ask in saved.asks:
        table.change(ask.person, asked=saved.people[ask.person].asked + 1)

    offer = table.steward.offer(table.shown) if saved.offering and table.shared else None
    saved.claimant = None
    saved.undecided = ()
    if offer:
        people = [key for key, each in enumerate(saved.people) if each.plays_by_hand]
        saved.undecided = tuple(key for key in people if saved.people[key].seat != offer.mover)
    if offer or not (table.ask_of(saved.holder) and table.steward.is_private(table.view(None))):
        saved.holder = None
    wind_clock(table)


def take_up(table: Table, rng: Random) -> None:
    """Go on from the record as it stands, with nothing to announce."""
    table.state = records.replay(table.game, table.saved.record)
    table.saved.offering = table.steward.offer(table.state) is not None
    show(table, Beat(0), rng)


def on_the_clock(table: Table) -> list[Ask]:
    """At a shared phone, nobody's time runs while it is on its way to them."""
    asks = table.people_asked()
    if not table.shared:
        return asks
    if table.saved.offering or table.steward.is_private(table.view(None)):
        return [ask for ask in asks if ask.person == table.saved.holder]
    return asks[:1]


def wind_clock(table: Table) -> None:
    saved = table.saved
    running = saved.options.seconds and (saved.undecided or on_the_clock(table))
    start = saved.now
    if running and table.compere:
        grace = table.compere.grace(table.view(None)) * PAUSE_SCALES[saved.options.pace]
        start = max(start, saved.until) + round(grace)
    saved.deadline = start + saved.options.seconds * 1000 if running else None


def hold(table: Table, teaching: bool) -> None:
    """The show teaches the rules, or else drops what is left of its pause."""
    saved, lesson = table.saved, table.need_compere().lesson
    if saved.phase == "playing" and (teaching or saved.now < saved.until):
        saved.until = saved.now + lesson * teaching
        wind_clock(table)


def answer(table: Table, ask: Ask, action: Any) -> None:
    """Judge an answer at once, and hold it."""
    whole = table.steward.merge(table.view(ask.seat), {ask.boats: action})
    table.after(Move(ask.seat, whole))
    held = altered(ask, answer=action)
    table.saved.asks = tuple(
        held if each.person == ask.person else each for each in table.saved.asks
    )


def let_lapse(table: Table, ask: Ask, rng: Random) -> Any:
    action = table.steward.narrow(table.steward.lapse(table.view(ask.seat), rng), ask.boats)
    answer(table, ask, action)
    return action


def time_out(table: Table, rng: Random, only: int | None = None) -> None:
    for ask in [each for each in on_the_clock(table) if only in (None, each.person)]:
        missed = table.steward.could_win(table.view(ask.seat))
        lapsed, lapses = encode(let_lapse(table, ask, rng)), table.person(ask.person).lapses + 1
        table.change(ask.person, lapsed=lapsed, missed=missed, lapses=lapses)
        if not table.saved.offering:
            table.events = (*table.events, Event("none", ask.seat, "lapse"))


def is_answered(table: Table) -> bool:
    return not table.saved.undecided and not table.open_asks()


def must_pause(table: Table) -> bool:
    """A person who is ready need not wait for the eye to catch up, unless an offer is open."""
    saved = table.saved
    by_hand = any(saved.people[ask.person].plays_by_hand for ask in saved.asks)
    return saved.now < saved.until and (saved.offering or not by_hand)


def play_answers(table: Table, rng: Random) -> None:
    saved, before = table.saved, table.view(None)
    moves = []
    for seat in sorted({ask.seat for ask in saved.asks}):
        parts = {ask.boats: ask.answer for ask in saved.asks if ask.seat == seat}
        moves.append(Move(seat, table.steward.merge(table.view(seat), parts)))
    for move in moves:
        _play(table, move)
    opened = table.game.opened(table.state)
    saved.offering = not saved.offering and table.steward.offer(opened) is not None
    show(table, table.beat(before), rng)


def _play(table: Table, move: Move[Any]) -> None:
    table.state = table.after(move)
    table.saved.record = records.with_move(table.saved.record, move)


def undo(table: Table, key: int, rng: Random) -> None:
    point, record = table.undo_point(key), table.saved.record
    if point is None:
        raise IllegalMove(msg.NOTHING_TO_UNDO(), table.game.turn_rule)
    table.saved.record = replace(record, actions=record.actions[:point])
    table.change(key, auto=False, lapsed=None, lapses=0)
    take_up(table, rng)


def can_rush(table: Table, view: Any) -> bool:
    return bool(table.saved.asks) and table.steward.is_decided(view)


def rush(table: Table, key: int, rng: Random) -> None:
    game, seat = table.game, table.person(key).seat
    if seat is None or not can_rush(table, table.view(seat)):
        raise IllegalMove(msg.NOT_DECIDED(), game.turn_rule)
    table.saved.offering = False
    while turn := game.turn(table.state):
        before = table.view(None)
        _play(table, Move(turn[0], game.bot(table.view(turn[0]), 1, rng)))
    show(table, Beat(0, table.steward.beat(before, table.view(None)).events), rng)
