"""`python seeded.py SEED serve …` is `kaizhuo serve …` with the same deals on every run."""

import sys
from random import Random

from kaizhuo.cli import main
from kaizhuo.server.room import CHANCE


def seed_deals(seed):
    source = Random(seed)
    CHANCE.random, CHANCE.getrandbits = source.random, source.getrandbits


if __name__ == "__main__":
    seed_deals(int(sys.argv.pop(1)))
    raise SystemExit(main())
