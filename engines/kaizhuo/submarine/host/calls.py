"""The `host.*` calls."""

from typing import Annotated, TypedDict

from kaizhuo.core.codec import Limit
from kaizhuo.core.text import verbatim
from kaizhuo.submarine.host import messages as msg
from kaizhuo.submarine.host import teams
from kaizhuo.submarine.host.evening import MAX_GAMES, Game, evening, replay
from kaizhuo.submarine.host.log import Entry
from kaizhuo.submarine.host.report import Report, report
from kaizhuo.submarine.rules import Rules
from kaizhuo.submarine.show import awards
from kaizhuo.table.compere import Deeds


def game(
    rules: Rules,
    sealed: bool = False,
    first: tuple[str, ...] = (),
    entries: tuple[Entry, ...] = (),
    entry: Entry | None = None,
) -> Report:
    """After `entries` and then the new `entry`. `first` is the last game's `first_next`."""
    return report(replay(rules, sealed, first, entries, entry))


class Honours(TypedDict):
    awards: list[awards.Award]


def honours(
    games: Annotated[tuple[Game, ...], Limit(MAX_GAMES, msg.TOO_MANY_GAMES)],
    crews: Annotated[list[list[list[str]]], Limit(MAX_GAMES, msg.TOO_MANY_GAMES)],
) -> Honours:
    """`crews` names each game's players, by team and number. Only finished games count."""
    deeds: dict[str, Deeds] = {}
    for each, names in zip(games, crews, strict=False):
        state = replay(each.rules, each.sealed, each.first, each.entries, None).position()
        if state.phase == "over":
            deeds = awards.credit(state.shots, names, deeds)
    return {"awards": awards.awards([(verbatim(name), own) for name, own in deeds.items()])}


CALLS = {
    "host.awards": honours,
    "host.plans": teams.plans,
    "host.lineup": teams.lineup,
    "host.game": game,
    "host.evening": evening,
}
