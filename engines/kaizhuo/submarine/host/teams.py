"""Equal teams from whoever has come."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Annotated, TypedDict

from kaizhuo.core.cards import SUITS
from kaizhuo.core.codec import Limit, excerpt
from kaizhuo.core.errors import Impossible
from kaizhuo.core.text import Step, Text
from kaizhuo.submarine.calls import warnings
from kaizhuo.submarine.host import messages as msg
from kaizhuo.submarine.rules import BEST_SIZES, MAX_SIZE, MIN_TEAMS, Rule, Rules

MAX_NAMES = 101  # a full roster, and a host who is not on it
MAX_RESTS = 20_000


@dataclass(frozen=True)
class Plan:
    rules: Rules
    host_plays: bool
    waiting: int
    house: bool
    """Whether these are the table's own rules."""
    advice: Text
    warnings: list[Step]

    def drawbacks(self) -> tuple[bool, float, int]:
        awkward = min(abs(self.rules.size - best) for best in BEST_SIZES)
        cost = self.waiting * 1.5 + awkward + len(self.warnings) * 3 + self.host_plays * 0.75
        return not self.house, cost, -self.rules.teams


class Plans(TypedDict):
    plans: list[Plan]


def plans(
    people: int, host_listed: bool = False, rules: Rules | None = None, host_joins: bool = False
) -> Plans:
    """The ways to split, best first. Unless `host_joins`, they play only to fill the last place."""
    others = people - host_listed
    shapes = [
        Rules(teams, min(size, MAX_SIZE))
        for teams in range(MIN_TEAMS, len(SUITS) + 1)
        for size in ((others + host_joins) // teams, (others + 1) // teams)
        if size > 0
    ]
    if rules and rules.teams * rules.size <= others + 1:
        shapes.append(rules)
    if not shapes:
        raise Impossible(msg.TOO_FEW(), Rule.TEAMS)
    found = [
        _plan(shape, others, host_listed, host_joins, shape == rules)
        for shape in dict.fromkeys(shapes)
    ]
    return {"plans": sorted(found, key=Plan.drawbacks)}


def _plan(rules: Rules, others: int, host_listed: bool, host_joins: bool, house: bool) -> Plan:
    spare = others - rules.teams * rules.size
    if host_joins:
        advice = msg.ALL_TAKE_TURNS(count=spare + 1) if spare >= 0 else msg.HOST_PLAYS()
        return Plan(rules, True, spare + 1, house, advice, warnings(rules.size))
    if spare > 0:
        advice = msg.SOME_WAIT(count=spare)
    elif spare < 0:
        advice = msg.HOST_PLAYS() if host_listed else msg.HOST_IN()
    else:
        advice = msg.HOST_OUT() if host_listed else msg.HOST_ONLY()
    return Plan(rules, spare < 0, max(spare, 0), house, advice, warnings(rules.size))


class Seating(TypedDict):
    teams: list[list[str]]
    waiting: list[str]


def lineup(
    names: Annotated[list[str], Limit(MAX_NAMES, msg.TOO_MANY_NAMES)],
    rules: Rules,
    previous: tuple[tuple[str, ...], ...] = (),
    rested: Annotated[tuple[str, ...], Limit(MAX_RESTS)] = (),
    seed: int | None = None,
) -> Seating:
    """Numbers the players. Those who stay keep their `previous` places, if the teams are alike.

    `rested` names a person once for each game sat out. Whoever has rested least waits, starting
    from the end of the list. A `seed` shuffles the list first.
    """
    places = rules.teams * rules.size
    if len(names) < places:
        text = msg.NOT_ENOUGH(teams=rules.teams, size=rules.size, needed=places, count=len(names))
        raise Impossible(text, Rule.TEAMS)
    [(commonest, times)] = Counter(names).most_common(1)
    if times > 1:
        raise Impossible(msg.NAME_TWICE(name=excerpt(commonest)), Rule.NUMBERS)
    if seed is not None:
        names = Random(seed).sample(names, len(names))
    rests = Counter(rested)
    by_rest = sorted(names, key=lambda name: -rests[name])
    chosen, waiting = set(by_rest[:places]), by_rest[places:]
    playing = [name for name in names if name in chosen]
    before = [name for team in previous for name in team]
    if [*map(len, previous)] == [rules.size] * rules.teams and len(set(before)) == places:
        incoming = (name for name in playing if name not in before)
        playing = [name if name in chosen else next(incoming) for name in before]
    teams = [playing[at : at + rules.size] for at in range(0, places, rules.size)]
    return {"teams": teams, "waiting": waiting}
