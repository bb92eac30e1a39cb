"""`kaizhuo score sandayi54`."""

from kaizhuo.core.command import ScoreCommand
from kaizhuo.tricks.command import add_contract, both_sides

COMMAND = ScoreCommand(lambda parser: add_contract(parser, ["plain"]), both_sides)
