"""What each game's folder under docs/ declares, for the home page, the menu and the tabs."""

import tomllib
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from mkdocs.utils.meta import get_data

from kaizhuo.registry import GAMES, GameName, Parts
from steps.paths import DOCS

WAYS = {
    "index": "规则",
    "learn": "入门",
    "play": "开玩",
    "score": "计分",
    "host": "主持",
    "lab": "试牌",
    "house": "家规",
}
"""A game's possible pages in the order of its tabs. A page's `tab` renames its own."""


@dataclass(frozen=True)
class Way:
    name: str
    label: str
    url: str


@dataclass(frozen=True)
class About:
    """All but the first three fields are the keys of `docs/<game>/game.toml`."""

    key: GameName
    name: str
    ways: list[Way]
    family: str
    """Games that give the same name here are cousins."""
    version: str
    """The few words that tell it from its cousins."""
    line: str
    people: list[int]
    """The fewest and the most at a real table."""
    needs: dict[str, int]
    """How many 副 of each thing."""
    lasts: str
    picture: str
    """Four card codes, or four chess pieces."""
    sheet: list[str] = field(default_factory=list)
    """The anchors of the rules that follow the summary on `/<game>/sheet/`."""
    tally: list[str] = field(default_factory=list)
    """The blank score sheet's columns, before the players'."""

    @property
    def crowd(self) -> str:
        return "～".join(map(str, dict.fromkeys(self.people))) + " 人"


def copies(thing: str, count: int) -> str:
    return f"{'一两三四五六七八'[count - 1]}副{thing}"


def front_matter(game: str, way: str) -> dict[str, Any]:
    return get_data((DOCS / game / f"{way}.md").read_text("utf-8"))[1]


def _about(game: GameName) -> About:
    found = [
        Way(way, front_matter(game, way).get("tab", label), f"{game}/{way}/".replace("index/", ""))
        for way, label in WAYS.items()
        if (DOCS / game / f"{way}.md").exists()
    ]
    declared = tomllib.loads((DOCS / game / "game.toml").read_text("utf-8"))
    return About(game, Parts(game).keeper.title.render(), found, **declared)


@cache
def games() -> dict[str, About]:
    return {game: _about(game) for game in GAMES}


def ways() -> dict[str, list[Way]]:
    return {game: about.ways for game, about in games().items()}


def families() -> dict[str, list[About]]:
    """In the registry's order."""
    found: dict[str, list[About]] = {}
    for about in games().values():
        found.setdefault(about.family, []).append(about)
    return found
