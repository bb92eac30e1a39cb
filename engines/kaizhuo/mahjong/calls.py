"""The `mahjong.*` calls (docs/dev/mahjong.md)."""

from kaizhuo.mahjong import payments
from kaizhuo.mahjong.chance import ODDS
from kaizhuo.mahjong.game import GAME
from kaizhuo.mahjong.rules import DEFAULTS, Rules
from kaizhuo.tiles.calls import Base, PerTai, Streak, calls_of


def minimum(
    base: Base, per_tai: PerTai, streak: Streak = 0, rules: Rules = DEFAULTS
) -> payments.Minimum:
    return payments.minimum(base, per_tai, streak, rules)


CALLS = {**calls_of(GAME, ODDS), "mahjong.minimum": minimum}
