"""`kaizhuo score sandaha`."""

from argparse import ArgumentParser

from kaizhuo.core.command import ScoreCommand
from kaizhuo.tricks.command import add_contract, both_sides


def _add_arguments(parser: ArgumentParser) -> None:
    add_contract(parser, ["side", "trump"])
    parser.add_argument("--kitty", type=int, help="the points in the kitty")
    parser.add_argument("--last-cards", type=int, help="how many cards won the last trick")
    parser.add_argument(
        "--surrendered", action="store_true", help="the declarer gave up; --points is 0"
    )


COMMAND = ScoreCommand(_add_arguments, both_sides)
