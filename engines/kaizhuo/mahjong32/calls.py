"""The `mahjong32.*` calls (docs/dev/tiles.md)."""

from kaizhuo.mahjong32.chance import ODDS
from kaizhuo.mahjong32.game import GAME
from kaizhuo.tiles.calls import calls_of

CALLS = calls_of(GAME, ODDS)
