"""What each level sees that the one below does not."""

from random import Random

from kaizhuo.core.codec import decode
from kaizhuo.mahjong32.game import GAME
from kaizhuo.mahjong32.view import View
from tests.games.mahjong32.test_play import table


def seen(at, seat):
    return decode(View, at.view(seat), "view")


def choices(view, level):
    return {GAME.bot(view, level, Random(seed)).tile for seed in range(12)}


def test_level_two_keeps_the_wait_that_has_more_tiles_left():
    view = seen(table("車馬包士", "象相傌仕", draws="兵"), 0)
    assert (choices(view, 1), choices(view, 2)) == ({"士", "兵"}, {"士"})


def test_level_three_fears_a_soldier_from_someone_who_has_laid_a_set():
    at = table("士仕兵傌", "車馬卒相", draws="包俥")
    at.play("0 discard 包", "1 chow", "1 discard 相")
    thinker = GAME.thinker(seen(at, 0))
    assert thinker.danger("兵") > 2 * thinker.danger("士") > 0


def test_level_three_falls_back_on_level_two_when_time_is_up():
    view = seen(table("車馬包士", "象相傌仕", draws="兵"), 0)
    assert GAME.bot(view, 3, Random(0), lambda: True).tile == "士"
