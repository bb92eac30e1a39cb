"""What one team, or an onlooker, may know."""

from dataclasses import dataclass
from typing import Literal

from kaizhuo.core.scratch import Same, remembered
from kaizhuo.core.text import Step
from kaizhuo.core.values import altered
from kaizhuo.submarine import messages as msg
from kaizhuo.submarine import play
from kaizhuo.submarine.notation import team_name, team_names
from kaizhuo.submarine.order import Boat
from kaizhuo.submarine.rules import Rule, Rules
from kaizhuo.submarine.scoring import Score, score
from kaizhuo.submarine.state import Hand, Joker, Phase, Shot, State


@dataclass(frozen=True)
class Sea:
    team: str
    open: tuple[str, ...]
    fleet: tuple[str | None, ...]
    """Each submarine's rank, where it is known."""
    afloat: tuple[int, ...]
    out: int | None
    wasted: Step | None
    """Why a shot here, though allowed, can hit nothing."""


@dataclass(frozen=True)
class Bout:
    throws: dict[str, Hand]
    outcome: Step


@dataclass(frozen=True)
class Count:
    round: int
    afloat: dict[str, int]
    out: list[Step]


@dataclass(frozen=True)
class View:
    game: Literal["submarine"]
    rules: Rules
    team: str | None
    phase: Phase
    contenders: tuple[str, ...]
    bouts: tuple[Bout, ...]
    joker: Joker | None
    direction: Step | None
    round: int
    order: Step | None
    queue: tuple[Boat, ...]
    targets: tuple[str, ...]
    seas: tuple[Sea, ...]
    shots: tuple[Shot, ...]
    counts: tuple[Count, ...]
    result: Score | None


def result(state: State) -> Score | None:
    if state.phase != "over":
        return None
    return score({team: state.out.get(team) for team in state.rules.suits})


def team_view(state: State, team: str, public: View) -> View:
    """From the onlooker's. A team knows one thing more: where its own submarines lie."""
    fleet = state.fleets.get(team)
    seas = [altered(sea, fleet=fleet) if fleet and sea.team == team else sea for sea in public.seas]
    return altered(public, team=team, seas=tuple(seas))


def view(state: State, team: str | None) -> View:
    direction = msg.CLOCKWISE if state.clockwise else msg.COUNTER_CLOCKWISE
    order = msg.ONE_EACH if state.round == 1 else msg.VOLLEYS
    return View(
        game="submarine",
        rules=state.rules,
        team=team,
        phase=state.phase,
        contenders=state.contenders,
        bouts=_bouts(Same(state.bouts)),
        joker=state.joker,
        direction=Step(direction(), Rule.DIRECTION) if state.joker else None,
        round=state.round,
        order=Step(order(), Rule.ORDER) if state.round else None,
        queue=state.queue,
        targets=state.targets(state.queue[0].team) if state.queue else (),
        seas=tuple(sea_view(state, each, team) for each in state.rules.suits),
        shots=state.shots,
        counts=_counts(state),
        result=result(state),
    )


@remembered  # every view of a game shows them again
def _bouts(thrown: Same[tuple[dict[str, Hand], ...]]) -> tuple[Bout, ...]:
    return tuple(map(_bout, thrown.it))


def _bout(throws: dict[str, Hand]) -> Bout:
    winners = play.bout_winners(throws)
    if len(winners) == 1:
        message = msg.BOUT_WON
    else:
        message = msg.BOUT_TIED if len(winners) == len(throws) else msg.BOUT_NARROWED
    return Bout(dict(throws), Step(message(teams=team_names(winners)), Rule.FIRST))


def sea_view(state: State, team: str, viewer: str | None) -> Sea:
    unfired, afloat = state.sea(team), state.afloat(team)
    sees_all = team == viewer or state.phase == "over"
    fleet = state.fleets.get(team, (None,) * state.rules.size)
    doomed = not afloat and team not in state.out
    return Sea(
        team=team,
        open=unfired,
        fleet=tuple(rank if sees_all or rank not in unfired else None for rank in fleet),
        afloat=afloat,
        out=state.out.get(team),
        wasted=Step(msg.WASTED(team=team_name(team)), Rule.OUT) if doomed else None,
    )


def _counts(state: State) -> tuple[Count, ...]:
    last = state.round if state.phase == "over" else state.round - 1
    hits = [(s.round, s.team, n) for s in state.shots if s.round <= last for n in s.hits]
    return _counts_from(state.rules, last, tuple(hits), tuple(state.out.items()))


@remembered  # they change only when a round ends
def _counts_from(
    rules: Rules,
    rounds: int,
    hits: tuple[tuple[int, str, int], ...],
    outs: tuple[tuple[str, int], ...],
) -> tuple[Count, ...]:
    counts = []
    for number in range(1, rounds + 1):
        sunk = [team for team, _ in {(team, boat) for at, team, boat in hits if at <= number}]
        gone = [team for team, out in outs if out == number]
        afloat = {team: rules.size - sunk.count(team) for team in rules.suits}
        out = [Step(msg.WENT_OUT(teams=team_names(gone)), Rule.OUT)] if gone else []
        counts.append(Count(number, afloat, out))
    return tuple(counts)
