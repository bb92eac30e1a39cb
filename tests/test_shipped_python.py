"""What the build works out about the Python that goes to the browser."""

import pytest

from kaizhuo.registry import GAMES
from steps.packages import engine_sources, split
from steps.stdlib import used_by


def test_no_game_is_in_what_every_page_fetches():
    assert set(GAMES) <= set(split(engine_sources()).files)


def test_a_game_brings_its_familys_library_and_nothing_else():
    parts = split(
        {
            "kaizhuo/api.py": b"import kaizhuo.core.text",
            "kaizhuo/calls/game.py": b"from kaizhuo import match",
            "kaizhuo/core/text.py": b"",
            "kaizhuo/match/fold.py": b"",
            "kaizhuo/go/bots/search.py": b"def bot():\n  from kaizhuo.boards.grid import Grid",
            "kaizhuo/boards/grid.py": b"from kaizhuo.core import text",
            "kaizhuo/dice/game.py": b"import kaizhuo.match.fold",
        }
    )
    assert parts.needs == {"go": ["boards", "go"], "boards": ["boards"], "dice": ["dice"]}
    assert len(parts.common) == 4


@pytest.mark.parametrize(
    "source",
    [
        "import asyncio",
        "from importlib import resources",
        "from unicodedata import name",
        "import unicodedata\nunicodedata.lookup('SNOWMAN')",
        r"PATTERN = r'\N{SNOWMAN}'",
    ],
)
def test_the_build_names_a_module_that_uses_what_was_cut_from_python(source):
    with pytest.raises(SystemExit, match=r"go/game\.py uses .* leaves out"):
        used_by({"kaizhuo/go/game.py": source.encode()})
