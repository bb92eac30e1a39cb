"""Time the 象棋麻將 analyser, or fit the bots' reading of discards and rewrite factors.py."""

import argparse

from tests.games.mahjong.bench import analyser, fit

JOBS = {"analyser": analyser.main, "fit": fit.main}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="dev.py bench mahjong", description=__doc__)
    parser.add_argument("job", choices=JOBS)
    JOBS[parser.parse_args().job]()
