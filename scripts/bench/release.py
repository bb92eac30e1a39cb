"""A first answer's wait beside the first release's, on loopback and over a poor connection."""

import subprocess
import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from bench.browsing import Row
from bench.released import RELEASE, released_tree
from bench.slow_link import slow_link
from bench.start import cold_start
from bench.traffic import gzip_host
from steps.compress import compress

PAGE = "mahjong/score/"


def _released_site() -> Path:
    """Built once, by its own scripts."""
    folder = released_tree()
    if not (folder / "site").exists():
        subprocess.run([sys.executable, "scripts/dev.py", "build"], cwd=folder, check=True)
    compress(folder / "site")
    return folder / "site"


def _row(browser: Browser, where: str, old: str, new: str, rounds: int, target: float) -> Row:
    times = [[cold_start(browser, each + PAGE) for each in (old, new)] for _ in range(rounds)]
    before, now = (median(each) / 1000 for each in zip(*times, strict=True))
    result = f"{now:.1f} s against {before:.1f} s, {now / before:.2f}"
    return Row(f"`/{PAGE}` {where}, beside {RELEASE}", result, str(target), now / before <= target)


def measure(browser: Browser, address: str) -> list[Row]:
    with (
        gzip_host(_released_site()) as old,
        gzip_host() as new,
        slow_link(old) as slow_old,
        slow_link(new) as slow_new,
    ):
        return [
            _row(browser, "on loopback", old, new, 9, 1),
            _row(browser, "at 1.6 Mbit/s and 150 ms", slow_old, slow_new, 3, 0.6),
        ]
