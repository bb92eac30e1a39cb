"""The `kaizhuo` command: the package's only input and output."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from kaizhuo import api
from kaizhuo.cli import score

BUILT_SITE = Path(__file__).parents[1] / "site"


def answer_lines() -> int:
    """Reply to each line of standard input, in UTF-8 whatever the terminal's locale."""
    for line in sys.stdin.buffer:
        if line.strip():
            sys.stdout.buffer.write(api.call(line).encode() + b"\n")
            sys.stdout.buffer.flush()
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for a terminal with no Chinese
    parser = argparse.ArgumentParser(prog="kaizhuo")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("api", help="answer JSON requests, one a line")
    score.add_games(commands.add_parser("score", help="score one hand"))
    serving = commands.add_parser("serve", help="serve the site and its rooms")
    serving.add_argument("--port", type=int, default=8000, help="default 8000; 0 picks a free one")
    serving.add_argument("--lan", action="store_true", help="let the phones in the room connect")
    serving.add_argument("--site", type=Path, default=BUILT_SITE, help="a built site to serve")
    serving.add_argument(
        "--data", type=Path, help="where rooms are kept; by default, your data folder"
    )
    arguments = parser.parse_args(argv)
    if arguments.command == "serve":
        from kaizhuo.server.serve import serve

        return serve(arguments.site, arguments.port, arguments.lan, arguments.data)
    if arguments.command == "score":
        return score.score(arguments)
    return answer_lines()
