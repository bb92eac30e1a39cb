"""Tune the 三打哈 bots (docs/dev/sandaha.md)."""

import argparse

from bench.learning import learn
from kaizhuo.sandaha.game import GAME
from kaizhuo.sandaha.rules import Rules
from tests.games.sandaha.bench import fit, tune


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py bench sandaha", description=__doc__)
    jobs = parser.add_subparsers(dest="job", required=True)
    tuning = jobs.add_parser("tune", help="improve level 2's weights, and rewrite tuned.py")
    tuning.add_argument("--deals", type=int, default=40_000)
    tuning.add_argument("--seed", default="", help="any word, to tune on other deals")
    jobs.add_parser("fit", help="fit level 2's bidding to its play, and rewrite fitted.py")
    jobs.add_parser("learn", help="fit level 3's clues, and rewrite learned.py")
    asked = parser.parse_args()
    if asked.job == "tune":
        tune.main(asked.deals, asked.seed)
    elif asked.job == "fit":
        fit.main()
    else:
        learn(GAME, lambda rng: Rules(no_sixes=rng.random() < 0.15), 600)


if __name__ == "__main__":
    main()
