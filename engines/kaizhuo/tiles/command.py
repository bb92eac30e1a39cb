"""`kaizhuo score` for either game."""

from argparse import ArgumentParser
from functools import partial

from kaizhuo.core.command import Fields, ScoreCommand
from kaizhuo.tiles.rules import TileRules


def _add_arguments(rules: type[TileRules], example: str, parser: ArgumentParser) -> None:
    parser.add_argument(
        "hand", nargs="+", help=f"the concealed tiles, with the winning one: {example}"
    )
    parser.add_argument("--winner", type=int, required=True, help="a seat, from 0")
    parser.add_argument("--dealer", type=int, required=True)
    parser.add_argument("--discarder", type=int, help="leave it out for a self-draw")
    parser.add_argument("--meld", dest="melds", action="append", metavar="TILES")
    parser.add_argument(
        "--concealed-kong", dest="concealed_kongs", action="append", metavar="TILES"
    )
    parser.add_argument("--event", dest="events", action="append", choices=rules.EVENTS)
    parser.add_argument("--streak", type=int)
    parser.add_argument("--base", type=int)
    parser.add_argument("--per-tai", type=int)


def _scores(reply: Fields) -> Fields:
    return {f"seat {seat}": paid for seat, paid in enumerate(reply["payments"])}


def _request(fields: Fields) -> Fields:
    return {**fields, "hand": " ".join(fields["hand"])}


def score_command(rules: type[TileRules], example: str) -> ScoreCommand:
    return ScoreCommand(partial(_add_arguments, rules, example), _scores, _request)
