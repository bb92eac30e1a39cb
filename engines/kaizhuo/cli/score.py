"""`kaizhuo score`: one hand of each game, from the command line to its steps and scores."""

import json
import re
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import Any

from kaizhuo import api
from kaizhuo.core.typed import NUMERALS

Reply = dict[str, Any]


def _team_and_round(text: str) -> tuple[str, int | None]:
    team, *round_out = re.split("[=＝:：]", text, maxsplit=1)
    if not round_out:
        return team, None
    number = round_out[0].strip(" ,，、;；。第轮輪")
    if not number.isdecimal() and number not in NUMERALS:
        raise ArgumentTypeError(f"{text!r} should be TEAM=ROUND, such as H=3")
    return team, NUMERALS.get(number) or int(number)


def _json_object(text: str) -> dict[str, object]:
    try:
        rules = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ArgumentTypeError(f"not JSON: {error}") from None
    if not isinstance(rules, dict):
        raise ArgumentTypeError('should be a JSON object, such as {"preset": "common"}')
    return rules


def _submarine(parser: ArgumentParser) -> None:
    parser.add_argument(
        "out",
        nargs="+",
        type=_team_and_round,
        metavar="TEAM[=ROUND]",
        help="each team and the round in which it went out; the survivor has none: S H=3 C=2",
    )
    parser.add_argument("--cheated", action="append", metavar="TEAM", help="denied a hit")


def _sandayi(parser: ArgumentParser) -> None:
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


def _mahjong(parser: ArgumentParser) -> None:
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


_GAMES: dict[str, tuple[str, Callable[[ArgumentParser], None], Callable[[Reply], Reply]]] = {
    "submarine": ("打潜艇", _submarine, lambda reply: reply["points"]),
    "sandayi": (
        "三打一",
        _sandayi,
        lambda reply: {"declarer": reply["declarer"], "each defender": reply["defender"]},
    ),
    "mahjong": (
        "象棋麻將",
        _mahjong,
        lambda reply: {f"seat {seat}": paid for seat, paid in enumerate(reply["payments"])},
    ),
}


def add_games(parser: ArgumentParser) -> None:
    """Each option is named for a field of the game's `score` call, whose defaults then apply."""
    games = parser.add_subparsers(dest="game", required=True)
    for name, (title, add_arguments, _) in _GAMES.items():
        game = games.add_parser(name, help=title, argument_default=SUPPRESS)
        add_arguments(game)
        game.add_argument("--rules", type=_json_object, metavar="JSON", help="house rules")
        game.add_argument("--lang", choices=["zh-Hans", "zh-Hant"])


def score(arguments: Namespace) -> int:
    fields = {name: value for name, value in vars(arguments).items() if name != "command"}
    game = fields.pop("game")
    if "out" in fields:
        teams = [team for team, _ in fields["out"]]
        if repeated := [team for team in teams if teams.count(team) > 1]:
            print(f"The team {repeated[0]} is given twice.", file=sys.stderr)
            return 1
        fields["out"] = dict(fields["out"])
    if "hand" in fields:
        fields["hand"] = " ".join(fields["hand"])
    reply = json.loads(api.call(json.dumps({"op": f"{game}.score", **fields})))
    if not reply["ok"]:
        print(_line(game, reply["error"]["message"], reply["error"].get("rule")), file=sys.stderr)
        return 1
    if "groups" in reply:
        print(*reply["groups"])
    for step in reply["steps"]:
        print(_line(game, step["text"], step["rule"]))
    print(", ".join(f"{who} {got:+}" for who, got in _GAMES[game][2](reply).items()))
    return 0


def _line(game: str, text: str, rule: str | None) -> str:
    return f"{text}  [{game}/#{rule}]" if rule else text
