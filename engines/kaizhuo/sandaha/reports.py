"""报副 and 留守: who is declared out of trumps, and the suits that defenders say they will keep."""

from dataclasses import replace

from kaizhuo.core.cards import SUITS
from kaizhuo.core.errors import IllegalMove
from kaizhuo.sandaha import messages as msg
from kaizhuo.sandaha.rules import Rule, Rules
from kaizhuo.tricks.actions import Guard
from kaizhuo.tricks.cards import SEATS, TRUMPS
from kaizhuo.tricks.notation import suit_name
from kaizhuo.tricks.state import Remark, State, after
from kaizhuo.tricks.view import Option, Task


def after_play(state: State[Rules]) -> State[Rules]:
    if state.phase == "over":
        return state
    ladder, between_tricks = state.ladder, not state.rounds[-1].trick.plays
    leader, trick, *_ = state.rounds[-2 if between_tricks else -1]
    defenders, out = set(range(SEATS)) - {state.declarer}, set(state.reported)
    if trick.lead.suit == TRUMPS and ladder.of_suit(trick.plays[-1], TRUMPS) != trick.plays[-1]:
        out.add(after(leader, len(trick.plays) - 1))
    if state.rules.report and between_tricks:
        out |= {seat for seat in defenders if not ladder.of_suit(state.hands[seat], TRUMPS)}
    guarding = {each.seat for each in state.remarks if isinstance(each.said, Guard)}
    must_guard = state.rules.report and defenders <= out and state.actor in defenders - guarding
    return replace(state, reported=tuple(sorted(out)), phase="guard" if must_guard else "play")


def guard_task(state: State[Rules]) -> Task:
    return Task(tuple(Option(Guard("guard", suit)) for suit in SUITS if suit != state.trump))


def guard(state: State[Rules], said: Guard) -> State[Rules]:
    if said.suit == state.trump:
        raise IllegalMove(msg.GUARD_TRUMPS(suit=suit_name(said.suit)), Rule.REPORT)
    return replace(state, remarks=(*state.remarks, Remark(state.actor, said)), phase="play")
