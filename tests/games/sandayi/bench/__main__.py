"""Tune the 三打一 bots (docs/dev/bots-sandayi.md)."""

import argparse

from bench.learning import learn
from kaizhuo.sandayi.game import GAME
from kaizhuo.sandayi.rules import Rules
from tests.games.sandayi.bench import bids, fit, tune


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py bench sandayi", description=__doc__)
    jobs = parser.add_subparsers(dest="job", required=True)
    tuning = jobs.add_parser("tune", help="improve level 2's weights, and rewrite tuned.py")
    tuning.add_argument("preset", choices=tune.PRESETS)
    tuning.add_argument("--deals", type=int, default=120_000)
    tuning.add_argument("--seed", default="", help="any word, to tune on other deals")
    jobs.add_parser("fit", help="fit level 2's bidding to its play, and rewrite fitted.py")
    jobs.add_parser("bids", help="count the bids made, and rewrite the rules page's table")
    jobs.add_parser("learn", help="fit level 3's clues, and rewrite learned.py")
    asked = parser.parse_args()
    if asked.job == "tune":
        tune.main(asked.preset, asked.deals, asked.seed)
    elif asked.job == "fit":
        fit.main()
    elif asked.job == "bids":
        bids.main()
    else:
        learn(GAME, lambda rng: Rules.from_json({"preset": rng.choice(tune.PRESETS)}), 500)


if __name__ == "__main__":
    main()
