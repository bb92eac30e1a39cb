"""The rooms' benchmark still finds its way round the server. Nothing here is timed."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from bench.rooms.__main__ import Run, costs


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_every_scripted_move_is_answered():
    with ThreadPoolExecutor() as apart:  # Playwright may hold this thread's event loop
        runs = Run(3, relay=True), Run(3, bots=True)
        measured = apart.submit(costs, "mahjong", 2, *runs).result()
    assert [(len(each.waits), each.cpu > 0) for each in measured] == [(6, True)] * 2
