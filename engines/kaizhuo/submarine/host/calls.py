"""The `host.*` calls."""

from kaizhuo.submarine.host import teams
from kaizhuo.submarine.host.evening import evening, replay
from kaizhuo.submarine.host.log import Entry
from kaizhuo.submarine.host.report import Report, report
from kaizhuo.submarine.rules import Rules


def game(
    rules: Rules,
    sealed: bool = False,
    first: tuple[str, ...] = (),
    entries: tuple[Entry, ...] = (),
    entry: Entry | None = None,
) -> Report:
    """After `entries` and then the new `entry`. `first` is the last game's `first_next`."""
    return report(replay(rules, sealed, first, entries, entry))


CALLS = {
    "host.plans": teams.plans,
    "host.lineup": teams.lineup,
    "host.game": game,
    "host.evening": evening,
}
