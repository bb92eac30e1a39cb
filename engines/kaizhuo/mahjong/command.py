"""`kaizhuo score mahjong`."""

from kaizhuo.mahjong.rules import Rules
from kaizhuo.tiles.command import score_command

COMMAND = score_command(Rules, "將士象車馬包卒卒")
