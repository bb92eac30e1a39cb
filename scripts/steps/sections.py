"""A built rules page, read back for what is made from it: the search index and the sheet."""

from collections.abc import Iterator
from copy import copy
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag

HEADINGS = ("h1", "h2", "h3", "h4")


def read_content(page: Path) -> Tag:
    """The page's own text, without its widgets, buttons and anchors' marks."""
    content = BeautifulSoup(page.read_text("utf-8"), "html.parser").select("#kz-page")[0]
    for part in content.select(".kz-slot, .kz-tabs, .kz-no-print, .headerlink"):
        part.extract()
    return content


def body_of(heading: Tag) -> Iterator[Tag]:
    """What follows a heading, up to the next of any level."""
    for block in heading.find_next_siblings(name=True):
        if block.name in HEADINGS or block.find(HEADINGS):
            return
        yield block


def lifted(part: Tag) -> Tag:
    """A copy that can stand elsewhere, and still shows only under the rules that it belongs to."""
    alone = copy(part)
    for parent in part.find_parents(attrs={"data-when": True}):
        kept: dict[str, Any] = {
            name: str(parent[name]) for name in ("data-when", "hidden") if name in parent.attrs
        }
        wrapper = Tag(name="div", attrs=kept)
        wrapper.append(alone)
        alone = wrapper
    return alone
