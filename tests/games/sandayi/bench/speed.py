"""Time level 3 and the coach through the API, in whichever Python imports this."""

import json
import sys
from cProfile import Profile
from importlib import import_module
from pstats import Stats
from random import Random
from statistics import fmean, quantiles
from time import process_time

from kaizhuo.api import call
from kaizhuo.core.codec import encode
from kaizhuo.sandayi.bots.tactics import play_out
from kaizhuo.sandayi.dealing import Setup
from kaizhuo.sandayi.game import GAME
from kaizhuo.sandayi.rules import Rules
from kaizhuo.tricks.dealing import shuffle
from tests.games.sandayi.bench.deals import contract

_RULES = Rules.from_json({"preset": "balanced"})
_PLAY_OUTS = 1000
_HANDS = 8


def _cpu_seconds() -> float:
    if sys.platform != "emscripten":
        return process_time()
    # Pyodide's own process_time is the wall clock.
    used = import_module("js").process.cpuUsage()
    return float(used.user + used.system) / 1e6


def _play_out_seconds() -> float:
    rng = Random("speed")
    tables = [contract(_RULES, shuffle(_RULES.pack, rng), 0).table() for _ in range(_PLAY_OUTS)]
    began = _cpu_seconds()
    for table in tables:
        play_out(table)
    return (_cpu_seconds() - began) / _PLAY_OUTS


def _seconds(**request: object) -> float:
    text, began = json.dumps(encode(request, "zh-Hans")), _cpu_seconds()
    reply = call(text)
    if not json.loads(reply)["ok"]:
        raise RuntimeError(reply)
    return _cpu_seconds() - began


def _call_seconds(hands: int) -> dict[str, list[float]]:
    """Level 1's moves are weighed, as a learner's would be."""
    times: dict[str, list[float]] = {"game.bot, level 3": [], "sandayi.weigh": []}
    for seed in range(hands):
        rng = Random(f"speed/{seed}")
        state = GAME.start(_RULES, GAME.deal(_RULES, Setup(redeals=2), rng))
        while GAME.turn(state):
            view = GAME.view(state, state.actor)
            action = GAME.bot(view, 1, rng)
            times["game.bot, level 3"].append(_seconds(op="game.bot", view=view, level=3, seed=0))
            if state.actor == seed % GAME.seats(state):
                times["sandayi.weigh"].append(
                    _seconds(op="sandayi.weigh", view=view, action=action)
                )
            state = GAME.act(state, state.actor, action)
    return times


def main(profile: bool) -> None:
    if profile:
        with Profile() as profiler:
            _call_seconds(_HANDS // 4)
        Stats(profiler).strip_dirs().sort_stats("tottime").print_stats(20)
        return
    print(f"Python {sys.version.split()[0]} on {sys.platform}")
    print(f"a play-out of a whole hand: {1000 * _play_out_seconds():.2f} ms")
    for name, times in _call_seconds(_HANDS).items():
        mean, high, most = (
            1000 * t for t in (fmean(times), quantiles(times, n=20)[-1], max(times))
        )
        print(f"{name}: {len(times)} calls, mean {mean:.0f}, 95% {high:.0f}, longest {most:.0f} ms")
