"""A command, the time and a seed in; the next table out, with what it is waiting for."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any, Generic

from kaizhuo.core.codec import decode, encode
from kaizhuo.core.errors import IllegalMove
from kaizhuo.core.game import Level, View
from kaizhuo.table import between, hand, phone
from kaizhuo.table import messages as msg
from kaizhuo.table.commands import Act, Adjust, Auto, ByPerson, Command, End, Join, Next, Plain, Sit
from kaizhuo.table.saved import Options
from kaizhuo.table.table import Table

AUTO_LEVEL: Level = 2
BOT_SECONDS = 0.75
"""A search stops after this, which leaves time to answer within a second."""
CLAIM_SECONDS = 0.2
"""A bot that outlasted an offer's window would show that it could claim."""


@dataclass(frozen=True)
class Due(Generic[View]):
    """A bot's turn: give these to `game.bot`, and its action to `act`, at once."""

    person: int
    ask: int
    view: View
    level: Level
    seconds: float


def run(before: Table, command: Command[Any], now: int, rng: Random) -> Table:
    """`before` is left as it was, also by a refusal. The command counts even if time is just up."""
    table = before.copy()
    table.saved.now = max(now, table.saved.now)
    _obey(table, command, rng)
    _proceed(table, rng)
    return table


def bot_due(table: Table) -> Due[Any] | None:
    for ask in table.open_asks():
        person = table.saved.people[ask.person]
        if not person.plays_by_hand:
            seconds = CLAIM_SECONDS if table.saved.offering else BOT_SECONDS
            view = table.view(ask.seat)
            return Due(ask.person, person.asked, view, person.level or AUTO_LEVEL, seconds)
    return None


def wake_at(table: Table) -> int | None:
    """When to send a `tick`, unless something else happens first."""
    saved = table.saved
    return saved.until if saved.phase == "playing" and hand.is_answered(table) else saved.deadline


def _obey(table: Table, command: Command[Any], rng: Random) -> None:
    match command:
        case Act():
            _act(table, command, rng)
        case Plain(type="tick"):
            pass
        case Join():
            between.join(table, command)
        case Sit():
            between.sit(table, command.person, command.seat)
        case Plain(type="start"):
            between.open_match(table)
            between.deal(table, encode(table.saved.setup), rng)
        case Auto():
            _set_auto(table, command.person, command.on)
        case Adjust():
            _set_options(table, command.options)
        case ByPerson(type="undo"):
            hand.undo(table, command.person, rng)
        case ByPerson(type="rush"):
            hand.rush(table, command.person, rng)
        case ByPerson(type="take"):
            phone.take(table, command.person)
        case ByPerson(type="walk_out"):
            between.walk_out(table, command.person, rng)
        case ByPerson(type="fine"):
            between.fine(table, command.person)
        case Plain(type="put_down") if table.saved.holder is not None:
            phone.put_down(table, rng)
        case Plain(type="go_on"):
            phone.go_on(table, rng)
        case ByPerson(type="skip"):
            table.need_compere()
            hand.time_out(table, rng, command.person)
        case Plain(type="teach" | "hurry"):
            hand.hold(table, teaching=command.type == "teach")
        case Next():
            between.get_ready(table, command, rng)
        case End():
            between.end(table, command.person)


def _act(table: Table, command: Act[Any], rng: Random) -> None:
    key, person, saved = command.person, table.person(command.person), table.saved
    ask = table.ask_of(key)
    if ask is None or command.ask != person.asked:
        raise IllegalMove(msg.TOO_LATE(), table.game.turn_rule)
    action = decode(table.game.action_type, encode(command.action), "action")
    if not person.plays_by_hand:
        hand.answer(table, ask, table.steward.narrow(action, ask.boats))
        return
    if ask not in hand.on_the_clock(table):
        raise IllegalMove(msg.NOT_YOUR_PHONE(), table.game.turn_rule)
    hand.answer(table, ask, action)
    if person.lapses or person.lapsed is not None:
        table.change(key, lapses=0, lapsed=None)
    if table.shared:
        claimed = saved.offering and action != table.steward.lapse(table.view(ask.seat), rng)
        phone.after_answer(table, key, claimed)


def _set_auto(table: Table, key: int, on: bool) -> None:
    """Coming back drops the bot's held answer; one on its way is for an ask that is gone."""
    saved, person = table.saved, table.person(key)
    if person.auto == on or key not in table.humans:
        return
    table.change(key, auto=on, asked=person.asked + 1, lapses=0, lapsed=None)
    if saved.phase != "playing":
        return
    saved.undecided = tuple(each for each in saved.undecided if each != key)
    if saved.holder == key:
        saved.holder = None
    if not on:
        saved.asks = tuple(
            replace(ask, answer=None) if ask.person == key else ask for ask in saved.asks
        )
        if saved.offering and table.shared:
            saved.undecided = (*saved.undecided, key)
    if table.shared or saved.deadline is None or not table.people_asked():
        hand.wind_clock(table)


def _set_options(table: Table, options: Options) -> None:
    saved = table.saved
    old, saved.options = saved.options, options
    if options.pace == "instant":
        saved.until = min(saved.until, saved.now)
    if options.seconds != old.seconds and saved.record:
        (hand if saved.phase == "playing" else between).wind_clock(table)


def _proceed(table: Table, rng: Random) -> None:
    saved = table.saved
    if saved.deadline is not None and saved.now >= saved.deadline:
        _time_out(table, rng)
    while saved.phase == "playing" and hand.is_answered(table) and not hand.must_pause(table):
        if saved.asks or saved.offering:
            hand.play_answers(table, rng)
        elif table.game.turn(table.state):
            hand.take_up(table, rng)
        else:
            between.settle(table)


def _time_out(table: Table, rng: Random) -> None:
    if table.saved.phase == "settled":
        between.go_on(table, {}, rng)
    elif table.saved.undecided and phone.handover(table):
        phone.go_on(table, rng, unattended=True)
    elif table.saved.phase == "playing":
        hand.time_out(table, rng)
        phone.put_down(table, rng)
