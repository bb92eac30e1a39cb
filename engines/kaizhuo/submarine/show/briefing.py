"""The head count and the 战况 between two rounds, for teams to plan by."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from kaizhuo.core.text import Text
from kaizhuo.submarine.notation import team_name
from kaizhuo.submarine.show import messages as msg
from kaizhuo.submarine.view import View


@dataclass(frozen=True)
class Heads:
    team: str
    afloat: int
    lost: int
    """In the round just ended, as is `sank`."""
    sank: int


@dataclass(frozen=True)
class Briefing:
    round: int
    teams: list[Heads]
    news: list[Text]


def briefing(view: View, names: Mapping[str, Text] | None = None) -> Briefing | None:
    """From a round's last shot until the next round's first. `names` are the teams' own."""
    if view.phase != "fire" or not view.counts or view.shots[-1].round >= view.round:
        return None
    count = view.counts[-1]
    shots = [shot for shot in view.shots if shot.round == count.round]
    teams = [
        Heads(
            team,
            afloat,
            lost=sum(len(shot.hits) for shot in shots if shot.team == team),
            sank=sum(len(shot.hits) for shot in shots if shot.shooter.team == team),
        )
        for team, afloat in count.afloat.items()
    ]
    return Briefing(count.round, teams, list(_news(teams, names or {})))


def _news(teams: list[Heads], names: Mapping[str, Text]) -> Iterator[Text]:
    def named(some: list[Heads]) -> list[Text]:
        return [names.get(each.team) or team_name(each.team) for each in some]

    if gone := [each for each in teams if each.lost and not each.afloat]:
        yield msg.GONE(teams=named(gone))
    left = [each for each in teams if each.afloat]
    most = max(each.afloat for each in left)
    ahead = [each for each in left if each.afloat == most]
    if ahead == left:
        yield msg.LEVEL(count=most)
    else:
        yield msg.AHEAD(teams=named(ahead), count=most)
        if cornered := [each for each in left if each.afloat == 1]:
            yield msg.CORNERED(teams=named(cornered))
    best = max(each.sank for each in teams)
    fiercest = [each for each in teams if each.sank == best]
    if not best:
        yield msg.ALL_MISSED()
    elif len(fiercest) == 1:
        yield msg.FIERCEST(teams=named(fiercest), count=best)
