"""The rooms' benchmark still finds its way round the server. Nothing here is timed."""

import sys

import pytest

from bench.rooms.__main__ import Run, costs


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_every_scripted_move_is_answered():
    measured = costs("mahjong", 2, Run(3, relay=True), Run(3, bots=True))
    assert [(len(each.waits), each.cpu > 0) for each in measured] == [(6, True)] * 2
