"""Tune the one-deck bots (docs/dev/sandayi54.md)."""

import argparse

from bench.learning import learn
from kaizhuo.sandayi54.game import GAME
from kaizhuo.sandayi54.rules import Rules

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="dev.py bench sandayi54", description=__doc__)
    parser.add_argument(
        "job", choices=["learn"], help="fit level 3's clues, and rewrite learned.py"
    )
    parser.parse_args()
    learn(GAME, lambda _: Rules(), 1000)
