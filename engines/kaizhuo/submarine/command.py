"""`kaizhuo score submarine`."""

import re
from argparse import ArgumentParser, ArgumentTypeError

from kaizhuo.core.command import Fields, ScoreCommand
from kaizhuo.core.typed import NUMERALS


def _team_and_round(text: str) -> tuple[str, int | None]:
    team, *round_out = re.split("[=＝:：]", text, maxsplit=1)
    if not round_out:
        return team, None
    number = round_out[0].strip(" ,，、;；。第轮輪")
    if not number.isdecimal() and number not in NUMERALS:
        raise ArgumentTypeError(f"{text!r} should be TEAM=ROUND, such as H=3")
    return team, NUMERALS.get(number) or int(number)


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "out",
        nargs="+",
        type=_team_and_round,
        metavar="TEAM[=ROUND]",
        help="each team and the round in which it went out; the survivor has none: S H=3 C=2",
    )
    parser.add_argument("--cheated", action="append", metavar="TEAM", help="denied a hit")


def _request(fields: Fields) -> Fields:
    teams = [team for team, _ in fields["out"]]
    if repeated := [team for team in teams if teams.count(team) > 1]:
        raise ValueError(f"The team {repeated[0]} is given twice.")
    return {**fields, "out": dict(fields["out"])}


COMMAND = ScoreCommand(_add_arguments, lambda reply: reply["points"], _request)
