"""Tune and measure the 三打一 bots (docs/dev/bots-sandayi.md)."""

import argparse

from steps.run import run
from tests.games.sandayi.bench import bids, fit, speed, tune

_IN_PYODIDE = """
import { loadPyodide } from "pyodide";
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
for (const folder of ["engines", "scripts", "tests"]) pyodide.mountNodeFS(`/${folder}`, folder);
pyodide.runPython(`import sys; sys.path += ["/engines", "/scripts", "/"]; ${process.argv[1]}`);
"""


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py bench sandayi", description=__doc__)
    jobs = parser.add_subparsers(dest="job", required=True)
    tuning = jobs.add_parser("tune", help="improve level 2's weights, and rewrite tuned.py")
    tuning.add_argument("preset", choices=tune.PRESETS)
    tuning.add_argument("--deals", type=int, default=120_000)
    tuning.add_argument("--seed", default="", help="any word, to tune on other deals")
    jobs.add_parser("fit", help="fit level 2's bidding to its play, and rewrite fitted.py")
    jobs.add_parser("bids", help="count the bids made, and rewrite the rules page's table")
    timing = jobs.add_parser("speed", help="time level 3 and the coach in Pyodide")
    timing.add_argument("--native", action="store_true", help="in this Python instead")
    timing.add_argument("--profile", action="store_true", help="list the slowest functions")
    asked = parser.parse_args()
    if asked.job == "tune":
        tune.main(asked.preset, asked.deals, asked.seed)
    elif asked.job == "fit":
        fit.main()
    elif asked.job == "bids":
        bids.main()
    elif asked.native:
        speed.main(asked.profile)
    else:
        python = f"from tests.games.sandayi.bench import speed; speed.main({asked.profile})"
        run("node", "--input-type=module", "-e", _IN_PYODIDE, python)


if __name__ == "__main__":
    main()
