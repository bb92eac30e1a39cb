"""The CPU time of a bot in Pyodide under Node, from a cold start and with no cap."""

import json
from random import Random
from statistics import fmean

from bench.duplicate import Matchup
from kaizhuo.core.codec import encode
from steps.run import output

_MOVES = 450

_TIMER = """
import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";
const requests = await json(process.stdin);
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/engines", "engines");
pyodide.pyimport("sys").path.append("/engines");
const { call } = pyodide.pyimport("kaizhuo.api");
call(JSON.stringify({ op: "engine.load", game: requests[0].view.game }));
if (process.argv[1] === "profile") {
  pyodide.globals.set("requests", requests.map((each) => JSON.stringify(each)));
  pyodide.runPython(`
import cProfile, pstats, sys
from kaizhuo.api import call
with cProfile.Profile() as profile:
    for request in requests:
        call(request)
pstats.Stats(profile, stream=sys.stderr).strip_dirs().sort_stats("tottime").print_stats(20)`);
  process.exit();
}
const times = requests.map((request) => {
  const began = process.cpuUsage();
  const reply = call(JSON.stringify(request));
  if (!JSON.parse(reply).ok) throw new Error(reply);
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000;
});
console.log(JSON.stringify(times));
"""


def _requests(matchup: Matchup) -> list[dict[str, object]]:
    found: list[dict[str, object]] = []
    game, rules, level = matchup.game, matchup.rules, matchup.level
    while len(found) < _MOVES:
        rng = Random(f"timing/{len(found)}")
        state = game.start(rules, game.deal(rules, matchup.setup, rng))
        while turn := game.turn(state):
            view = game.view(state, turn[0])
            found.append({"op": "game.bot", "view": encode(view), "level": level, "seed": 0})
            state = game.act(state, turn[0], matchup.others(view, rng))
    return found


def profile(matchup: Matchup) -> None:
    """Print the slowest functions."""
    given = json.dumps(_requests(matchup))
    output("node", "--input-type=module", "--eval", _TIMER, "profile", given=given)


def report(matchup: Matchup) -> str:
    given = json.dumps(_requests(matchup))
    timed = output("node", "--input-type=module", "--eval", _TIMER, given=given)
    times = json.loads(timed)
    return (
        f"{len(times)} moves, CPU ms: first {times[0]:.0f}, mean {fmean(times):.0f}, "
        f"99th percentile {sorted(times)[len(times) * 99 // 100]:.0f}, longest {max(times):.0f}"
    )
