"""Measure the room server against its targets, on Linux (docs/dev/rooms.md)."""

import argparse
import asyncio
import resource
import sys
from collections.abc import Callable, Iterator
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


def _scripts(data: Path, game: GameName, tables: int, moves: int, where: Where) -> Iterator[Script]:
    for table in range(tables):
        hands = _hands(game, moves)
        record = hands[table % len(hands)]
        first = where(table, len(record["actions"]) - moves)
        code, tokens = stage(data, {**record, "actions": record["actions"][:first]})
        yield Script(code, tokens, record["actions"][first : first + moves])


def cost(
    game: GameName,
    tables: int,
    moves: int,
    where: Where = _spread,
    relay: bool = False,
    bots: bool = False,
) -> Cost:
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "index.html").touch()
        scripts = list(_scripts(folder / "data", game, tables, moves, where))
        serve = ("kaizhuo", "serve", "--port", "0", "--site", folder, "--data", folder / "data")
        with started(*(["bench.rooms.relay"] if relay else serve)) as server:
            return asyncio.run(measure(server, scripts, not relay, game if bots else None))


def _ratio(what: str, one: float, other: float, unit: str, most: float) -> Row:
    result = f"{one:.2f} {unit} against {other:.2f}, {one / other:.2f} times"
    return Row(what, result, str(most), one / other <= most)


def rows(game: GameName, tables: int, moves: int) -> Iterator[Row]:
    bare, full = cost(game, tables, moves, relay=True), cost(game, tables, moves)
    ms = full.cpu_a_move * 1e3, bare.cpu_a_move * 1e3
    yield _ratio("CPU a move, against the relay", *ms, "ms", RELAY_TIMES)
    early = cost(game, tables, moves, lambda table, last: _spread(table, last // 3))
    late = cost(game, tables, moves, lambda table, last: last - 1 - _spread(table, last // 3))
    ms = late.cpu_a_move * 1e3, early.cpu_a_move * 1e3
    yield _ratio("CPU a move in a hand's last third, against its first", *ms, "ms", LATE_TIMES)
    few, scale = cost(game, tables // 10, moves), f"{tables} tables, against {tables // 10}"
    yield _ratio(f"CPU at {scale}", full.cpu, few.cpu, "s", SCALE_TIMES)
    yield _ratio(f"Memory at {scale}", full.memory / 1e6, few.memory / 1e6, "MB", SCALE_TIMES)
    waits = [each.slow_wait * 1e3 for each in (full, cost(game, tables, moves, bots=True), bare)]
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
            target = row.target if row.met else f"{row.target}: MISSED"
            print(f"| {game} | {row.measure} | {row.result} | {target} |", flush=True)
            missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
