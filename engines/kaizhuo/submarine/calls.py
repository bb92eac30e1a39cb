"""The `submarine.*` calls."""

from typing import Annotated, TypedDict

from kaizhuo.core.cards import read_rank, read_suit
from kaizhuo.core.errors import Impossible
from kaizhuo.core.text import Step
from kaizhuo.submarine import lab, scoring
from kaizhuo.submarine import messages as msg
from kaizhuo.submarine.bots import coach
from kaizhuo.submarine.notation import read_team, read_teams, team_name
from kaizhuo.submarine.order import firing_order
from kaizhuo.submarine.play import hit_numbers
from kaizhuo.submarine.rules import CROWDED_ABOVE, MAX_SIZE, MIN_TEAMS, Rule, Rules


class Order(TypedDict):
    order: list[str]
    steps: list[Step]


def order(
    teams: list[str],
    size: Annotated[int, msg.SIZE],
    first: str,
    clockwise: bool,
    round: Annotated[int, msg.ROUND],
    afloat: dict[str, list[int]] | None = None,
    rules: Rules | None = None,
) -> Order:
    """A team left out of `afloat` has all its submarines."""
    playing = read_teams(teams)
    if not 1 <= size <= MAX_SIZE:
        raise Impossible(msg.BAD_SIZE(size=size, most=MAX_SIZE), Rule.TEAMS)
    if round < 1:
        raise Impossible(msg.ROUNDS_START_AT_ONE(round=round), Rule.ORDER)
    boats = {team: list(range(1, size + 1)) for team in playing}
    for word, numbers in (afloat or {}).items():
        team = read_team(word, playing)
        _check_afloat(team, numbers, size, round)
        boats[team] = numbers
    if sum(map(bool, boats.values())) < MIN_TEAMS:
        raise Impossible(msg.NO_NEXT_ROUND(), Rule.END)
    queue = firing_order(boats, read_team(first, playing), clockwise, round)
    kind = msg.ONE_EACH_MEANS if round == 1 else msg.VOLLEYS_MEANS
    direction = msg.CLOCKWISE_MEANS if clockwise else msg.COUNTER_CLOCKWISE_MEANS
    return {
        "order": [str(boat) for boat in queue],
        "steps": [Step(kind(), Rule.ORDER), Step(direction(), Rule.DIRECTION), *warnings(size)],
    }


def _check_afloat(team: str, numbers: list[int], size: int, round_number: int) -> None:
    seen = set()
    for number in numbers:
        blanks = {"team": team_name(team), "number": number, "size": size}
        if not 1 <= number <= size:
            raise Impossible(msg.NO_SUCH_BOAT(**blanks), Rule.NUMBERS)
        if number in seen:
            raise Impossible(msg.BOAT_TWICE(**blanks), Rule.NUMBERS)
        seen.add(number)
    if round_number == 1 and len(numbers) < size:
        raise Impossible(msg.ALL_AFLOAT_AT_FIRST(team=team_name(team)), Rule.EVERYONE_FIRES)


def score(
    out: dict[str, Annotated[int | None, msg.ROUND_OUT]],
    cheated: tuple[str, ...] = (),
    rules: Rules | None = None,
) -> scoring.Score:
    teams = read_teams(out)
    rounds = {read_team(word, teams): round_number for word, round_number in out.items()}
    return scoring.score(rounds, {read_team(word, teams) for word in cheated})


class Splash(TypedDict):
    hits: tuple[int, ...]
    steps: list[Step]


def shot(team: str, fleet: tuple[str, ...], rank: str) -> Splash:
    if not 1 <= len(fleet) <= MAX_SIZE:
        raise Impossible(msg.BAD_SIZE(size=len(fleet), most=MAX_SIZE), Rule.TEAMS)
    hits = hit_numbers(tuple(map(read_rank, fleet)), read_rank(rank))
    message = msg.SHOT_HIT if hits else msg.SHOT_MISSED
    text = message(team=team_name(read_suit(team)), rank=read_rank(rank), numbers=hits)
    return {"hits": hits, "steps": [Step(text, Rule.SHOT)]}


def warnings(size: int) -> list[Step]:
    return [Step(msg.CROWDED(most=CROWDED_ABOVE), Rule.TEAMS)] if size > CROWDED_ABOVE else []


CALLS = {
    "submarine.order": order,
    "submarine.score": score,
    "submarine.shot": shot,
    "submarine.odds": lab.odds,
    "submarine.trial": lab.trial,
    "submarine.hint": coach.hint,
    "submarine.weigh": coach.weigh,
}
