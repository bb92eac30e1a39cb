"""`kaizhuo score sandayi`."""

from argparse import ArgumentParser

from kaizhuo.core.command import ScoreCommand
from kaizhuo.tricks.command import add_contract, both_sides


def _add_arguments(parser: ArgumentParser) -> None:
    add_contract(parser, ["plain", "bomb", "chain"])
    parser.add_argument("--kitty", type=int, help="the points in the kitty")
    parser.add_argument(
        "--no-trick", dest="won_trick", action="store_false", help="the defenders won no trick"
    )


COMMAND = ScoreCommand(_add_arguments, both_sides)
