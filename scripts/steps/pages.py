"""Fill in the Jinja2 templates under docs/, with the engines at hand."""

import json
import re
from html import escape
from importlib import import_module
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from kaizhuo import api
from steps.games import families, games, ways
from steps.home import answering_styles, questions
from steps.paths import DOCS

_HEADING = re.compile("^# .*\n", re.MULTILINE)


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
    jinja.globals.update(ask=ask, widget=widget, ways=ways(), families=families())
    home = {"questions": questions(), "answering_styles": answering_styles()}
    pages = {"index.md": jinja.get_template("index.md").render(home)}
    titles = [{"game": game, "title": about.name} for game, about in games().items()]
    pages["join.md"] = jinja.get_template("join.md").render(titles=titles)
    for game, about in games().items():
        given = {"game": game, "about": about, "figures": import_module(f"docs.{game}.figures")}
        for way in about.ways:
            name = f"{game}/{way.name}.md"
            pages[name] = jinja.get_template(name).render(given)
        cousins, rules = jinja.get_template("_cousins.md").render(given), f"{game}/index.md"
        pages[rules] = _HEADING.sub(rf"\g<0>\n{cousins}", pages[rules], count=1)
    return pages
