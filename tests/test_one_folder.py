"""A game is four folders and a line in the registry (docs/dev/adding-a-game.md)."""

import re

import pytest

from kaizhuo.registry import GAMES, Parts
from steps.games import families, games
from steps.paths import ROOT

FOLDERS = ("engines/kaizhuo", "playground/games", "docs", "tests/games")
SOURCE = {".py", ".ts", ".mjs", ".css", ".html", ".md", ".toml", ".yml", ".json", ".txt"}
A_GAME = re.compile(rf"(?<![a-z])({'|'.join(GAMES)})(?![a-z0-9])")
COMMENT = re.compile(r'""".*?"""|/\*.*?\*/|(?:^|\s)(?:#|//) [^\n]*', re.DOTALL)

# These need some page or some book, and any game's would do.
TAKE_AN_EXAMPLE = {
    "scripts/bench/books.py",
    "scripts/bench/release.py",
    "scripts/bench/start.py",
    "scripts/bench/traffic.py",
    "scripts/pictures.py",
}


def shared_files():
    """The product and its build, less the games' own folders and the developers' manual."""
    tops = ("engines", "playground", "docs", "scripts", ".github")
    found = [*ROOT.glob("*.*"), *(path for top in tops for path in (ROOT / top).rglob("*"))]
    games_folders = [path.parent.name for path in (ROOT / "docs").glob("*/game.toml")]
    own = [f"{folder}/{game}/" for folder in FOLDERS for game in games_folders]
    for path in found:
        name = path.relative_to(ROOT).as_posix()
        if path.suffix in SOURCE and not name.startswith((*own, "docs/dev/", "README")):
            yield name, path


def test_only_the_registry_names_a_game():
    naming = {
        name
        for name, path in shared_files()
        if A_GAME.search(name + COMMENT.sub("", path.read_text("utf-8")))
    }
    assert naming - TAKE_AN_EXAMPLE == {"engines/kaizhuo/registry.py"}


@pytest.mark.parametrize("game", GAMES)
def test_a_game_brings_all_that_the_shared_code_looks_for(game):
    parts = [name for name, each in vars(Parts).items() if isinstance(each, property)]
    assert all(getattr(Parts(game), name) for name in parts)
    wanted = [
        *(f"docs/{game}/{name}" for name in ("terms.txt", "figures.py")),
        *(f"docs/{game}/preview-zh-{script}.jpg" for script in ("hans", "hant")),
        *(f"tests/games/{game}/{name}.py" for name in ("calls", "bench/matchups")),
    ]
    assert [name for name in wanted if not (ROOT / name).exists()] == []


def test_a_reader_can_tell_any_two_games_apart():
    assert len({about.name for about in games().values()}) == len(GAMES)
    assert all(len({each.version for each in kin}) == len(kin) for kin in families().values())
