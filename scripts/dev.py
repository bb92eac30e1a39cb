"""Set up, build, serve and test 开桌. Needs only Python 3.11+ and Node 20+."""

import argparse
import os
import re
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - an old Python must get this line, not a traceback
    sys.exit(f"Python 3.11 or later is needed; this is {sys.version.split()[0]}.")

from steps import setup
from steps.paths import ROOT, SITE
from steps.run import VENV_PYTHON, Failed, node_tool, python, run, together

MOST_WORKERS = 4
BENCHMARKS = {"bots": "bench.bots", "load": "bench.load", "rooms": "bench.rooms"} | {
    path.parts[-3]: ".".join(path.parent.relative_to(ROOT).parts)
    for path in sorted(ROOT.glob("tests/games/*/bench/__main__.py"))
}
"""Each one's module. A game may have its own."""


def lint() -> None:
    python("-m", "ruff", "check")
    python("-m", "ruff", "format", "--check", "--quiet")
    python("-m", "mypy")
    run(VENV_PYTHON.with_name("lint-imports"), "--no-cache", "--no-logo")
    node_tool("tsc")
    node_tool("biome", "ci", "--error-on-warnings", "--colors=off")


def unit(vitest_arguments: list[str]) -> None:
    patience = ["--testTimeout=60000", "--hookTimeout=60000"]  # the build may be running beside it
    node_tool("vitest", "run", "--dir=tests", "--no-cache", *patience, *vitest_arguments)


def check() -> None:
    lint()
    unit([])


def test(pytest_arguments: list[str]) -> None:
    """With arguments it skips the linters and the TypeScript tests."""
    checks = [] if pytest_arguments else [check]
    together(lambda: python("-m", "steps.site"), lambda: python("-m", "steps.chromium"), *checks)
    # A browser test spends part of its time waiting for frames, so one more worker fills the cores.
    workers = min((os.cpu_count() or 1) + 1, MOST_WORKERS)
    everything = [f"--numprocesses={workers}", "--maxschedchunk=1", "--quiet"]
    python("-m", "pytest", *(pytest_arguments or everything))


def tidy() -> None:
    python("-m", "steps.catalogue")
    python("-m", "steps.typescript")
    python("-m", "ruff", "check", "--fix-only", "--quiet")
    python("-m", "ruff", "format", "--quiet")
    node_tool("biome", "check", "--write", "--colors=off")


def parse_arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    build = commands.add_parser("build", help="write site/")
    build.add_argument("--url", default="", help="the site's public address, for link previews")
    build.add_argument("--rooms", default="", help="the address of a room server elsewhere")
    serve = commands.add_parser("serve", help="build the site and serve it")
    serve.add_argument("--port", default="8000")
    serve.add_argument("--lan", action="store_true", help="let other devices connect")
    serve.add_argument("--data", type=Path, help="where rooms are kept")
    commands.add_parser("test", help="lint, build and test; other arguments go to pytest")
    commands.add_parser("unit", help="run the TypeScript tests; other arguments go to Vitest")
    commands.add_parser("lint", help="run the linters and the type checkers")
    commands.add_parser("format", help="format the code, and write what is generated from it")
    commands.add_parser("messages", help="write the Traditional messages")
    commands.add_parser("sample", help="have bots play a sample hand: <game> <seed> [<rules>]")
    commands.add_parser("wheel", help="build a wheel with the site in it, in dist/")
    pictures = commands.add_parser("pictures", help="redraw the previews, icons and screenshot")
    pictures.add_argument("games", nargs="*", help="only the link previews of these")
    commands.add_parser("webkit", help="try the main jobs in WebKitGTK")
    commands.add_parser("firefox", help="try the main jobs in Firefox")
    bench = commands.add_parser("bench", help="measure; other arguments go to the benchmark")
    bench.add_argument("benchmark", choices=BENCHMARKS)
    arguments, rest = parser.parse_known_args()
    if rest and arguments.command not in ("test", "unit", "bench", "sample"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if not re.fullmatch(r"(https?://[^\s?#]+)?", getattr(arguments, "rooms", "")):
        parser.error("--rooms needs a whole address, such as https://example.org/kaizhuo/")
    return arguments, rest


def main() -> None:
    arguments, rest = parse_arguments()
    setup.install_packages()
    if arguments.command == "build":
        python("-m", "steps.site", arguments.url, arguments.rooms)
    elif arguments.command == "serve":
        python("-m", "steps.site")
        lan = ["--lan"] if arguments.lan else []
        data = ["--data", arguments.data.resolve()] if arguments.data else []
        python("-m", "kaizhuo", "serve", "--site", SITE, "--port", arguments.port, *lan, *data)
    elif arguments.command == "test":
        test(rest)
    elif arguments.command == "unit":
        unit(rest)
    elif arguments.command == "bench":
        if arguments.benchmark == "load":
            python("-m", "steps.chromium")
            python("-m", "steps.site")
        python("-m", BENCHMARKS[arguments.benchmark], *rest)
    elif arguments.command == "sample":
        python("-m", "steps.sample", *rest)
    elif arguments.command == "wheel":
        python("-m", "hatchling", "build", "--target", "wheel")
    elif arguments.command == "pictures":
        python("-m", "steps.chromium")
        python("-m", "steps.site")
        python("-m", "pictures", *arguments.games)
    elif arguments.command in ("webkit", "firefox"):
        python("-m", "steps.site")
        python("-m", "tests.other_browsers", arguments.command)
    elif arguments.command == "lint":
        lint()
    elif arguments.command == "format":
        tidy()
    else:
        python("-m", "steps.catalogue")


if __name__ == "__main__":
    try:
        main()
    except Failed as failure:
        sys.exit(failure.status)
    except KeyboardInterrupt:
        sys.exit(130)
