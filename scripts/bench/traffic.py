"""How much a page fetches, counted at a host that compresses with gzip."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from bench.browsing import Row, new_phone, wait_until_ready
from kaizhuo.registry import GAMES
from steps.paths import SITE
from steps.serving import serving

CALCULATOR_BUDGET = 2_200_000
RULES_BUDGET = 200_000


@contextmanager
def gzip_host(site: Path = SITE, sent: list[tuple[str, int]] | None = None) -> Iterator[str]:
    with TemporaryDirectory() as folder:
        copy = shutil.copytree(site, Path(folder, "site"), ignore=shutil.ignore_patterns("*.br"))
        with serving(copy, sent=sent) as address:
            yield address


def fetched(browser: Browser, path: str, offline_copy: bool = False) -> int:
    """The bytes of every reply's body, from a cold cache until the page falls quiet."""
    sent: list[tuple[str, int]] = []
    with gzip_host(sent=sent) as address, new_phone(browser, "", offline_copy) as page:
        page.goto(address + path)
        if path.endswith("score/"):
            wait_until_ready(page)
        if offline_copy:
            page.wait_for_selector("html[data-offline=ready]")
        page.wait_for_load_state("networkidle")
    return sum(size for _, size in sent)


def measure(browser: Browser, address: str) -> list[Row]:
    calculator = max(fetched(browser, f"{game}/score/") for game in GAMES)
    rules = max(fetched(browser, f"{game}/") for game in GAMES)
    whole = fetched(browser, "mahjong/score/", offline_copy=True)
    return [
        Row(
            "Everything the largest calculator page fetches",
            f"{calculator / 1e6:.2f} MB",
            f"{CALCULATOR_BUDGET / 1e6} MB",
            calculator <= CALCULATOR_BUDGET,
        ),
        Row("That and the offline copy, fetched once it is ready", f"{whole / 1e6:.2f} MB"),
        Row(
            "The largest rules page, untouched",
            f"{rules / 1e3:.0f} KB",
            f"{RULES_BUDGET // 1000} KB",
            rules <= RULES_BUDGET,
        ),
    ]
