from dataclasses import replace

import pytest

from kaizhuo.core.values import altered
from kaizhuo.tiles.state import Player


def test_altered_gives_what_replace_does_and_leaves_the_original():
    player = Player("將將")
    assert altered(player, ready=True) == replace(player, ready=True)
    assert player == Player("將將")


def test_altered_refuses_a_field_that_is_not_there():
    with pytest.raises(TypeError, match="redy"):
        altered(Player("將將"), redy=True)
