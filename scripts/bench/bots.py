"""Measure each bot level against the level below (docs/dev/bots.md)."""

import argparse
import sys
from importlib import import_module
from statistics import fmean

from bench import in_pyodide
from bench.duplicate import Duplicate, Matchup
from bench.estimate import estimate
from kaizhuo.registry import GAMES

FEWEST_DEALS = 10
_HEADING = """\
| Game | Match-up | Deals | Gain a hand | 95% interval | CPU ms a move, mean | Longest |
|---|---|---|---|---|---|---|"""


def measure(matchup: Matchup, seeds: str, deals: int) -> str:
    """One row of the table, and one more for each role."""
    duplicate, name = Duplicate(matchup), matchup.game.name
    gains = []
    for number in range(deals):
        gains.append(duplicate.gain(f"{seeds}/{name}/{number}"))
        if sys.stderr.isatty():
            print(f"{number + 1}/{deals}", end="\r", file=sys.stderr)
    times = f"{1000 * fmean(duplicate.seconds):.2f}", f"{1000 * max(duplicate.seconds):.0f}"
    rows = [_row(name, matchup.label, gains, times)]
    for role, part in sorted(duplicate.by_role.items()):
        if len(part) > 1:
            rows.append(_row(name, f"{matchup.label}, {role}", part, ("", "")))
    return "\n".join(rows)


def _row(name: str, label: str, gains: list[float], times: tuple[str, str]) -> str:
    gain = estimate(gains)
    interval = f"{gain.low:+.3f} to {gain.high:+.3f}"
    cells = (name, label, f"{len(gains):,}", f"{gain.mean:+.3f}", interval, *times)
    return f"| {' | '.join(cells)} |"


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="dev.py bench bots", description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="only this game")
    parser.add_argument("--level", type=int, choices=(1, 2, 3), help="only this level")
    parser.add_argument("--over", default="", help="only against this: random, 2, 397beb6…")
    parser.add_argument(
        "--tune", type=int, metavar="DEALS", help="play this many tuning deals instead"
    )
    parser.add_argument(
        "--pyodide", action="store_true", help="time the challengers' levels in Pyodide instead"
    )
    parser.add_argument("--profile", action="store_true", help="or list their slowest functions")
    asked = parser.parse_args(arguments)
    if asked.tune is not None and asked.tune < FEWEST_DEALS:
        parser.error(f"an interval needs at least {FEWEST_DEALS} deals")
    chosen = [
        matchup
        for game in ([asked.game] if asked.game else GAMES)
        for matchup in import_module(f"tests.games.{game}.bench.matchups").MATCHUPS
        if asked.level in (None, matchup.level) and f"over {asked.over}" in matchup.label
    ]
    if not chosen:
        parser.error("there is no such match-up")
    if asked.profile:
        for matchup in chosen:
            in_pyodide.profile(matchup)
        return
    if asked.pyodide:
        for matchup in chosen:
            print(f"{matchup.game.name}, level {matchup.level}: {in_pyodide.report(matchup)}")
        return
    print(_HEADING)
    for matchup in chosen:
        seeds = "tuning" if asked.tune else "held-out"
        print(measure(matchup, seeds, asked.tune or matchup.deals), flush=True)


if __name__ == "__main__":
    main()
