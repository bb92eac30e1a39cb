"""What the console shows. It holds no hidden rank, so any of it may go on the big screen."""

from dataclasses import dataclass, replace

from kaizhuo.core.text import Step
from kaizhuo.submarine.host import messages as msg
from kaizhuo.submarine.host.battle import Battle, Stage
from kaizhuo.submarine.host.entries import boat_name
from kaizhuo.submarine.notation import team_name
from kaizhuo.submarine.order import Boat
from kaizhuo.submarine.rules import Rule
from kaizhuo.submarine.scoring import score
from kaizhuo.submarine.show.briefing import Briefing, briefing
from kaizhuo.submarine.state import Shot, State
from kaizhuo.submarine.view import Sea, View, sea_view, view


@dataclass(frozen=True)
class Logged:
    index: int
    shot: Shot
    """As announced, without any denied hit."""
    void: bool


@dataclass(frozen=True)
class Denial:
    boat: Boat
    finding: Step


@dataclass(frozen=True)
class Report:
    stage: Stage
    view: View
    """An onlooker's."""
    log: list[Logged]
    to_seal: list[str]
    make_up: Step | None
    """Set when the shot now due belongs to an earlier round than the last one fired."""
    to_show: list[Boat]
    """Whose slips the host should read."""
    why_show: list[Step]
    denials: list[Denial]
    notes: list[Step]
    cheated: list[str]
    checked: bool
    briefing: Briefing | None


def report(battle: Battle) -> Report:
    state = battle.position()
    stage, denied = battle.stage(state), battle.denied()
    over = state.phase == "over"
    log = [
        Logged(at, battle.shots[at], over and shot.round > state.round)
        for at, shot in battle.true_shots().items()
    ]
    latest = max([state.round, *(shot.round for shot in state.shots)])
    result = battle.result(state)
    seen = replace(
        view(state, None),
        seas=tuple(_sea(battle, replace(state, round=latest), team) for team in result.out),
        result=score(result.out, result.cheated) if stage == "over" else None,
    )
    stranded = battle.stranded(state)
    make_up = Step(msg.MAKE_UP(round=state.round), Rule.EVERYONE_FIRES)
    return Report(
        stage=stage,
        view=seen,
        log=log,
        to_seal=[team for team in result.out if battle.sealed and team not in battle.fleets],
        make_up=make_up if latest > state.round else None,
        to_show=stranded or (battle.unshown() if over and not battle.sealed else []),
        why_show=_why_show(stranded),
        denials=[_denial(boat, battle.shots[at]) for boat, at in denied.items()],
        notes=_notes(state, sum(each.void for each in log)),
        cheated=[*result.cheated],
        checked=battle.checked,
        briefing=briefing(seen) if stage == "fire" else None,
    )


def _sea(battle: Battle, state: State, team: str) -> Sea:
    """A finished sealed game keeps its secrets until asked, since its last shot may be undone."""
    known = {n: shot.rank for shot in state.shots if shot.team == team for n in shot.hits}
    if state.phase == "over":
        known |= {boat.number: rank for boat, rank in battle.slips.items() if boat.team == team}
        if battle.sealed and battle.checked:
            known |= dict(enumerate(battle.fleets[team], 1))
    fleet = tuple(map(known.get, range(1, battle.rules.size + 1)))
    return replace(sea_view(state, team, None), fleet=fleet)


def _why_show(stranded: list[Boat]) -> list[Step]:
    steps = []
    for team in dict.fromkeys(boat.team for boat in stranded):
        numbers = [boat.number for boat in stranded if boat.team == team]
        steps.append(Step(msg.SEA_EMPTY(team=team_name(team), numbers=numbers), Rule.CHEATING))
    return steps


def _denial(boat: Boat, shot: Shot) -> Denial:
    text = msg.DENIED(boat=boat_name(boat), rank=shot.rank, round=shot.round)
    return Denial(boat, Step(text, Rule.CHEATING))


def _notes(state: State, void: int) -> list[Step]:
    ghosts = dict.fromkeys(
        shot.shooter
        for shot in state.shots
        if shot.shooter.number not in state.afloat(shot.shooter.team, shot.round - 1)
    )
    texts = [msg.SHOTS_STAND(boats=[*map(boat_name, ghosts)])] if ghosts else []
    if void:
        texts.append(msg.VOID(round=state.round, count=void))
    return [Step(text, Rule.CHEATING) for text in texts]
