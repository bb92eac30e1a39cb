"""The rooms' benchmark still finds its way round the server. Nothing here is timed."""

import sys

import pytest

from bench.rooms.__main__ import cost


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.parametrize("relay", [False, True])
def test_every_scripted_move_is_answered(relay):
    measured = cost("mahjong", tables=3, moves=2, relay=relay, bots=not relay)
    assert len(measured.waits) == 6
    assert measured.cpu > 0
