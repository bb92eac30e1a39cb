"""Fill in the Jinja2 templates under docs/, with the engines at hand."""

import json
import re
from html import escape
from importlib import import_module

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from steps.asking import ask, outcome
from steps.games import families, games, ways
from steps.home import answering_styles, questions
from steps.paths import DOCS
from steps.sample import Sample

__all__ = ["ask", "render_pages"]

_HEADING = re.compile("^# .*\n", re.MULTILINE)


def widget(tag: str, printed: bool = False, **props: object) -> str:
    """An element, which `prerender` fills in after MkDocs has run. Only some are worth paper."""
    encoded = escape(json.dumps(props, ensure_ascii=False))
    slot = f'<div class="kz-slot"{" data-printed" if printed else ""}>'
    return f'\n{slot}<{tag} data-props="{encoded}"></{tag}></div>\n'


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
    jinja.globals.update(ask=ask, outcome=outcome, widget=widget, Sample=Sample)
    jinja.globals.update(ways=ways(), families=families())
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
        pages[f"{game}/sheet.md"] = jinja.get_template("_sheet.md").render(given)
    return pages
