"""`kaizhuo score mahjong32`."""

from kaizhuo.mahjong32.rules import Rules
from kaizhuo.tiles.command import score_command

COMMAND = score_command(Rules, "車馬包仕仕")
