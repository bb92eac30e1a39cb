"""What `kaizhuo score` asks and prints for every game of the family."""

from argparse import ArgumentParser

from kaizhuo.core.command import Fields


def add_contract(parser: ArgumentParser, lasts: list[str]) -> None:
    parser.add_argument("--bid", type=int, required=True)
    parser.add_argument("--points", type=int, required=True, help="the defenders', from tricks")
    parser.add_argument(
        "--last",
        choices=["declarer", *lasts],
        help="how a defender won the last trick; by default the declarer won it",
    )


def both_sides(reply: Fields) -> Fields:
    return {"declarer": reply["declarer"], "each defender": reply["defender"]}
