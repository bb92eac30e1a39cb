"""With the kitty in hand, the declarer surrenders or names trump. Burying comes after."""

from dataclasses import replace

from kaizhuo.core.cards import SUITS
from kaizhuo.core.errors import IllegalMove
from kaizhuo.sandaha import messages as msg
from kaizhuo.sandaha.rules import Rule, Rules
from kaizhuo.tricks import contract, tasks
from kaizhuo.tricks.actions import Concede, NameTrump
from kaizhuo.tricks.cards import NO_TRUMP
from kaizhuo.tricks.state import Remark, State, after
from kaizhuo.tricks.view import Option, Task

SURRENDER, ACCEPT, REFUSE = Concede("surrender"), Concede("accept"), Concede("refuse")
CONSENT_TASK = Task((Option(ACCEPT), Option(REFUSE)))


def pick_up(state: State[Rules], declarer: int) -> State[Rules]:
    return replace(contract.pick_up(state, declarer), phase="trump")


def _bar_to_surrender(state: State[Rules]) -> IllegalMove | None:
    if state.rules.surrender == "off":
        return IllegalMove(msg.NO_SURRENDER(), Rule.SURRENDER)
    return IllegalMove(msg.ASKED_ALREADY(), Rule.SURRENDER) if state.remarks else None


def trump_task(state: State[Rules]) -> Task:
    trumps = (*SUITS, NO_TRUMP) if state.rules.no_trump else SUITS
    options = [tasks.trump_option(state, NameTrump("trump", each), each) for each in trumps]
    return Task((*options, *([] if _bar_to_surrender(state) else [Option(SURRENDER)])))


def concede(state: State[Rules], said: Concede) -> State[Rules]:
    if said == SURRENDER and (refusal := _bar_to_surrender(state)):
        raise refusal
    state = replace(state, remarks=(*state.remarks, Remark(state.actor, said)))
    if said == REFUSE:
        return replace(state, phase="trump", actor=state.remarks[0].seat)
    if state.rules.surrender == "free" or after(state.actor) == state.declarer:
        return replace(state, phase="over")
    return replace(state, phase="consent", actor=after(state.actor))
