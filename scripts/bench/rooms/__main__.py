"""Measure the room server against its targets, on Linux (docs/dev/rooms.md)."""

import argparse
import asyncio
import resource
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from itertools import count, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bench.browsing import Row
from bench.rooms.load import Cost, Script, measure, started
from bench.rooms.staging import stage
from kaizhuo.core import records
from kaizhuo.core.codec import Json, encode
from kaizhuo.registry import GAMES, GameName, Parts

DEALS = 10
RELAY_TIMES, SCALE_TIMES = 8, 12
BUSY_SECONDS = 0.1
"""A relay this late takes many messages at each waking, which makes each look cheap."""
LATE_TIMES = 1.1
"""No more than early, within what two runs of the same load differ by."""

Where = Callable[[int, int], int]
"""From a table's number and the last move that it could start at, the move that it does."""


def _played_out(name: GameName, seed: int) -> Json:
    game, rng = Parts(name).game, Random(seed)
    record = records.create(game, {}, {}, rng)
    state = records.replay(game, record)
    while turn := game.turn(state):
        move = records.Move(turn[0], game.bot(game.view(state, turn[0]), 1, rng))
        state, record = records.apply(game, state, move), records.with_move(record, move)
    return encode(record)


@cache
def _hands(game: GameName, moves: int) -> list[Json]:
    played = (_played_out(game, seed) for seed in islice(count(), 100 * DEALS))
    return list(islice((each for each in played if len(each["actions"]) > 2 * moves), DEALS))


def _spread(table: int, last: int) -> int:
    return Random(table).randint(0, last)


def _early(table: int, last: int) -> int:
    return _spread(table, last // 3)


def _late(table: int, last: int) -> int:
    """Short of the last move, which also settles the hand."""
    return last - 1 - _spread(table, last // 3)


@dataclass(frozen=True)
class Run:
    tables: int
    where: Where = _spread
    relay: bool = False
    bots: bool = False


def _scripts(data: Path, game: GameName, moves: int, run: Run) -> Iterator[Script]:
    for table in range(run.tables):
        hands = _hands(game, moves)
        record = hands[table % len(hands)]
        first = run.where(table, len(record["actions"]) - moves)
        code, tokens = stage(data, {**record, "actions": record["actions"][:first]})
        yield Script(code, tokens, record["actions"][first : first + moves])


def costs(game: GameName, moves: int, *runs: Run) -> list[Cost]:
    """Each has a server of its own. They run at once, so a busy moment falls on all alike."""
    with ExitStack() as stack:
        ready, loads = asyncio.Barrier(len(runs)), []
        for run in runs:
            folder = Path(stack.enter_context(TemporaryDirectory()))
            (folder / "index.html").touch()
            scripts = list(_scripts(folder / "data", game, moves, run))
            serve = ("kaizhuo", "serve", "--port", "0", "--site", folder, "--data", folder / "data")
            server = stack.enter_context(started(*(["bench.rooms.relay"] if run.relay else serve)))
            loads.append(measure(server, scripts, ready, not run.relay, game if run.bots else None))

        async def together() -> list[Cost]:
            return await asyncio.gather(*loads)

        return asyncio.run(together())


def _ratio(what: str, one: float, other: float, unit: str, most: float) -> Row:
    result = f"{one:.2f} {unit} against {other:.2f}, {one / other:.2f} times"
    return Row(what, result, str(most), one / other <= most)


def rows(game: GameName, tables: int, moves: int) -> Iterator[Row]:
    bare, full, few = costs(game, moves, Run(tables, relay=True), Run(tables), Run(tables // 10))
    if bare.slow_wait > BUSY_SECONDS:
        yield Row("The machine is too busy: moves came in bursts", "void", "a quiet one", False)
    ms = full.cpu_a_move * 1e3, bare.cpu_a_move * 1e3
    yield _ratio("CPU a move, against the relay", *ms, "ms", RELAY_TIMES)
    scale = f"{tables} tables, against {tables // 10}"
    yield _ratio(f"CPU at {scale}", full.cpu, few.cpu, "s", SCALE_TIMES)
    yield _ratio(f"Memory at {scale}", full.memory / 1e6, few.memory / 1e6, "MB", SCALE_TIMES)
    early, late = costs(game, moves, Run(tables // 2, _early), Run(tables // 2, _late))
    ms = late.cpu_a_move * 1e3, early.cpu_a_move * 1e3
    yield _ratio("CPU a move in a hand's last third, against its first", *ms, "ms", LATE_TIMES)
    (busy,) = costs(game, moves, Run(tables, bots=True))
    waits = [each.slow_wait * 1e3 for each in (full, busy, bare)]
    result = "{:.1f} ms; {:.1f} with bots thinking; the relay {:.1f}".format(*waits)
    yield Row("Move to frame, 95th percentile", result)


def main() -> int:
    parser = argparse.ArgumentParser(prog="dev.py bench rooms", description=__doc__)
    parser.add_argument("--game", choices=GAMES, action="append", help="default: each for four")
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=8, help="of moves, in each run")
    arguments = parser.parse_args()
    if arguments.tables < 10 or arguments.seconds < 2:
        parser.error("it takes at least 10 tables and 2 seconds")
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    missed = False
    print("| Game | Measure | Result | Target |\n|---|---|---|---|")
    for game in arguments.game or [each for each in GAMES if not Parts(each).keeper.teams]:
        for row in rows(game, arguments.tables, arguments.seconds):
            print(f"| {game} {row}", flush=True)
            missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
