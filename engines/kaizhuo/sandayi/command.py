"""`kaizhuo score sandayi`."""

from argparse import ArgumentParser

from kaizhuo.core.command import Fields, ScoreCommand


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--bid", type=int, required=True)
    parser.add_argument("--points", type=int, required=True, help="the defenders', from tricks")
    parser.add_argument("--kitty", type=int, help="the points in the kitty")
    parser.add_argument(
        "--last",
        choices=["declarer", "plain", "bomb", "chain"],
        help="how a defender won the last trick; by default the declarer won it",
    )
    parser.add_argument(
        "--no-trick", dest="won_trick", action="store_false", help="the defenders won no trick"
    )


def _scores(reply: Fields) -> Fields:
    return {"declarer": reply["declarer"], "each defender": reply["defender"]}


COMMAND = ScoreCommand(_add_arguments, _scores)
