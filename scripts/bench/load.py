"""Measure the built site in Chromium against its targets (docs/dev/speed.md)."""

import argparse
import sys
from importlib import import_module

from playwright.sync_api import sync_playwright

from steps.chromium import system_chromium
from steps.serving import serving

PARTS = ("start", "release", "traffic", "taps", "books", "heap")
"""Modules beside this one, each with a `measure(browser, address)` that returns rows."""


def main() -> int:
    parser = argparse.ArgumentParser(prog="dev.py bench load", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="measure just this part")
    missed = False
    parts = parser.parse_args().only or PARTS
    with serving() as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_chromium())
        print(f"Chromium {browser.version}\n\n| Measure | Result | Target |\n|---|---|---|")
        for part in parts:
            for row in import_module(f"bench.{part}").measure(browser, address):
                print(row, flush=True)
                missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
