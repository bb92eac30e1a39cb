"""Exercises in 打潜艇: who fires next, and what each team scores."""

from dataclasses import dataclass
from random import Random

from kaizhuo.core.cards import SUITS
from kaizhuo.core.errors import Impossible
from kaizhuo.core.text import Step, Text
from kaizhuo.learn.exercises import Exercise, Kind, Option, Row, shares, with_slips
from kaizhuo.learn.messages import NOT_A_PUZZLE
from kaizhuo.submarine import calls
from kaizhuo.submarine import messages as game_msg
from kaizhuo.submarine.learn import messages as msg
from kaizhuo.submarine.notation import read_team, read_teams, team_name, team_names
from kaizhuo.submarine.order import Boat, firing_order
from kaizhuo.submarine.rules import Rule, Rules


@dataclass(frozen=True)
class Turn:
    afloat: dict[str, list[int]]
    """When the round began."""
    size: int
    first: str
    clockwise: bool
    round: int
    fired: int
    """How many have fired in this round."""
    hit: str | None = None
    """A submarine, such as H2, that was hit earlier in this round."""


def _invent_turn(_: Rules, rng: Random) -> Turn:
    teams, size = SUITS[: rng.choice((3, 4, 4))], rng.randint(3, 5)
    numbers, round_number = range(1, size + 1), rng.choice((1, 1, 2, 3))
    afloat = {
        team: sorted(rng.sample(numbers, size if round_number == 1 else rng.randint(2, size - 1)))
        for team in teams
    }
    if round_number > 1 and len(teams) > 3 and rng.random() < 0.5:
        afloat[rng.choice(teams)] = []
    first, clockwise = rng.choice(teams), rng.random() < 0.5
    queue = firing_order(afloat, first, clockwise, round_number)
    fired = rng.randrange(len(queue))
    within_reach = [b for b in queue[fired:][:2] if any(a.team != b.team for a in queue[:fired])]
    hit = str(rng.choice(within_reach)) if within_reach and rng.random() < 0.5 else None
    return Turn(afloat, size, first, clockwise, round_number, fired, hit)


def _name(boat: Boat) -> Text:
    return msg.BOAT(team=team_name(boat.team), number=boat.number)


def _pose_turn(_: Rules, turn: Turn) -> Exercise:
    teams = read_teams(turn.afloat)
    calls.order(list(teams), turn.size, turn.first, turn.clockwise, turn.round, turn.afloat)
    afloat = {read_team(word, teams): sorted(boats) for word, boats in turn.afloat.items()}
    first = read_team(turn.first, teams)
    queue = firing_order(afloat, first, turn.clockwise, turn.round)
    hit = next((boat for boat in queue if str(boat) == turn.hit), None)
    if not 0 <= turn.fired < len(queue) or (turn.hit and not hit):
        raise Impossible(NOT_A_PUZZLE())
    right, last = queue[turn.fired], queue[turn.fired - 1] if turn.fired else None

    def next_if(clockwise: bool, round_number: int) -> Boat:
        order = firing_order(afloat, first, clockwise, round_number)
        return order[(order.index(last) + 1) % len(order)] if last else order[0]

    other_round = 2 if turn.round == 1 else 1
    slips = [
        *queue[turn.fired + 1 :][:1],
        next_if(not turn.clockwise, turn.round),
        next_if(turn.clockwise, other_round),
        *queue,
    ]
    places = with_slips(_place(right), (_place(boat) for boat in slips if boat != last))
    boats = [Boat(SUITS[team], number) for team, number in places]
    steps = [
        Step(
            (game_msg.ONE_EACH_MEANS if turn.round == 1 else game_msg.VOLLEYS_MEANS)(), Rule.ORDER
        ),
        Step((msg.GOES_CLOCKWISE if turn.clockwise else msg.GOES_BACK)(), Rule.DIRECTION),
        *([Step(msg.HIT_STILL_FIRES(boat=_name(hit)), Rule.EVERYONE_FIRES)] if hit else []),
        Step(msg.WHOLE_ORDER(boats=list(map(_name, queue))), Rule.ORDER),
    ]
    rows = [
        Row(msg.SEATING(), msg.SEATED(teams=team_names(teams), size=turn.size)),
        Row(
            msg.FIRST(), (msg.DREW_BIG if turn.clockwise else msg.DREW_SMALL)(team=team_name(first))
        ),
        *(_afloat_row(team, afloat[team]) for team in teams if turn.round > 1),
        *([Row(msg.THIS_ROUND(), msg.JUST_HIT(boat=_name(hit)))] if hit else []),
    ]
    question = msg.WHO_NEXT(round=turn.round, boat=_name(last)) if last else None
    options = [Option(boat == right, _name(boat)) for boat in boats]
    return Exercise(question or msg.WHO_FIRST(round=turn.round), rows, options, steps)


def _place(boat: Boat) -> tuple[int, int]:
    return SUITS.index(boat.team), boat.number


def _afloat_row(team: str, numbers: list[int]) -> Row:
    return Row(team_name(team), msg.AFLOAT(numbers=numbers) if numbers else msg.IS_OUT())


@dataclass(frozen=True)
class Ending:
    out: dict[str, int | None]
    cheated: tuple[str, ...] = ()


def _invent_ending(_: Rules, rng: Random) -> Ending:
    teams = SUITS[: rng.choice((3, 4, 4))]
    out: dict[str, int | None] = {team: rng.randint(1, 4) for team in teams}
    latest = [team for team in teams if out[team] == max(each or 0 for each in out.values())]
    if len(latest) == 1 or rng.random() < 0.6:
        out[rng.choice(latest)] = None
    return Ending(out, (rng.choice(teams),) if rng.random() < 0.2 else ())


def _pose_ending(_: Rules, ending: Ending) -> Exercise:
    score = calls.score(ending.out, ending.cheated)
    teams = list(score.points)
    out = {read_team(word, teams): each for word, each in ending.out.items()}
    cheats = [read_team(word, teams) for word in ending.cheated]
    right, last = tuple(score.points.values()), max(score.places.values())
    places = score.places.values()
    slips = [
        tuple(points + (team in cheats) for team, points in score.points.items()),
        tuple(max(0, 3 - place) for place in places),
        tuple(int(place == 1) for place in places),
        tuple(int(place < last) for place in places),
        tuple(len(teams) - place for place in places),
        tuple(2 * (place == 1) for place in places),
        *(tuple(p + (at == raised) for at, p in enumerate(right)) for raised in range(len(teams))),
    ]
    rows = [
        Row(team_name(team), msg.OUT_IN(round=out[team]) if out[team] else msg.SURVIVES())
        for team in teams
    ]
    rows += [Row(msg.CHEAT(), msg.DENIED(teams=team_names(cheats)))] if cheats else []
    options = [
        Option(each == right, shares(team_names(teams), each)) for each in with_slips(right, slips)
    ]
    return Exercise(msg.WHAT_SCORES(), rows, options, score.steps[:-1])


EXERCISES = {
    "next": Kind(msg.NEXT_TITLE, Turn, _invent_turn, _pose_turn),
    "score": Kind(msg.SCORE_TITLE, Ending, _invent_ending, _pose_ending),
}
