"""Fill in the Jinja2 templates under docs/, with the engines at hand."""

import json
from dataclasses import dataclass
from html import escape
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from mkdocs.utils.meta import get_data

from kaizhuo import api
from kaizhuo.registry import GAMES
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


def ask(op: str, **arguments: object) -> Any:
    """The engine's reply. A refusal stops the build."""
    reply = json.loads(api.call(json.dumps({"op": op, **arguments})))
    if not reply["ok"]:
        raise ValueError(f"{op} {arguments} was refused: {reply['error']['message']}")
    return reply


def widget(tag: str, **props: object) -> str:
    """An element, which `prerender` fills in after MkDocs has run."""
    encoded = escape(json.dumps(props, ensure_ascii=False))
    return f'\n<div class="kz-slot"><{tag} data-props="{encoded}"></{tag}></div>\n'


def front_matter(game: str, way: str) -> dict[str, Any]:
    return get_data((DOCS / game / f"{way}.md").read_text("utf-8"))[1]


def ways() -> dict[str, list[Way]]:
    return {
        game: [
            Way(
                way,
                front_matter(game, way).get("tab", label),
                f"{game}/{way}/".replace("index/", ""),
            )
            for way, label in WAYS.items()
            if (DOCS / game / f"{way}.md").exists()
        ]
        for game in GAMES
        if (DOCS / game / "index.md").exists()
    }


def render_pages() -> dict[str, str]:
    """Each page's Markdown, in Simplified."""
    jinja = Environment(
        loader=FileSystemLoader(DOCS),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        # `{#` starts an anchor in Markdown.
        comment_start_string="{##",
        comment_end_string="##}",
    )
    games = ways()
    jinja.globals.update(ask=ask, widget=widget, ways=games)
    pages = {"index.md": jinja.get_template("index.md").render()}
    for game, found in games.items():
        figures = import_module(f"figures.{game}") if find_spec(f"figures.{game}") else None
        for way in found:
            name = f"{game}/{way.name}.md"
            pages[name] = jinja.get_template(name).render(figures=figures, game=game)
    return pages
