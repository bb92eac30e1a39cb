"""`kaizhuo score mahjong`."""

from argparse import ArgumentParser

from kaizhuo.core.command import Fields, ScoreCommand


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "hand", nargs="+", help="the concealed tiles, with the winning one: 將士象車馬包卒卒"
    )
    parser.add_argument("--winner", type=int, required=True, help="a seat, from 0 to 3")
    parser.add_argument("--dealer", type=int, required=True)
    parser.add_argument("--discarder", type=int, help="leave it out for a self-draw")
    parser.add_argument("--meld", dest="melds", action="append", metavar="TILES")
    parser.add_argument(
        "--concealed-kong", dest="concealed_kongs", action="append", metavar="TILES"
    )
    parser.add_argument(
        "--event",
        dest="events",
        action="append",
        choices=["heavenly", "last_tile", "kong_replacement", "robbed_kong"],
    )
    parser.add_argument("--streak", type=int)
    parser.add_argument("--base", type=int)
    parser.add_argument("--per-tai", type=int)


def _scores(reply: Fields) -> Fields:
    return {f"seat {seat}": paid for seat, paid in enumerate(reply["payments"])}


def _request(fields: Fields) -> Fields:
    return {**fields, "hand": " ".join(fields["hand"])}


COMMAND = ScoreCommand(_add_arguments, _scores, _request)
