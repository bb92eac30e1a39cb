"""`kaizhuo score`: one hand of each game, from the command line to its steps and scores."""

import json
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace

from kaizhuo import api
from kaizhuo.registry import GAMES, Parts


def _json_object(text: str) -> dict[str, object]:
    try:
        rules = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ArgumentTypeError(f"not JSON: {error}") from None
    if not isinstance(rules, dict):
        raise ArgumentTypeError('should be a JSON object, such as {"preset": "common"}')
    return rules


def add_games(parser: ArgumentParser) -> None:
    games = parser.add_subparsers(dest="game", required=True)
    for name in GAMES:
        parts = Parts(name)
        game = games.add_parser(name, help=parts.keeper.title.render(), argument_default=SUPPRESS)
        parts.command.add_arguments(game)
        game.add_argument("--rules", type=_json_object, metavar="JSON", help="house rules")
        game.add_argument("--lang", choices=["zh-Hans", "zh-Hant"])


def score(arguments: Namespace) -> int:
    fields = {name: value for name, value in vars(arguments).items() if name != "command"}
    game = fields.pop("game")
    command = Parts(game).command
    try:
        fields = command.request(fields)
    except ValueError as error:
        print(error, file=sys.stderr)
        return 1
    reply = json.loads(api.call(json.dumps({"op": f"{game}.score", **fields})))
    if not reply["ok"]:
        print(_line(game, reply["error"]["message"], reply["error"].get("rule")), file=sys.stderr)
        return 1
    if "groups" in reply:
        print(*reply["groups"])
    for step in reply["steps"]:
        print(_line(game, step["text"], step["rule"]))
    print(", ".join(f"{who} {got:+}" for who, got in command.scores(reply).items()))
    return 0


def _line(game: str, text: str, rule: str | None) -> str:
    return f"{text}  [{game}/#{rule}]" if rule else text
