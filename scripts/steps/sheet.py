"""Copy the rules that a game lists under `sheet:` from its rules page to `/<game>/sheet/`."""

from collections.abc import Sequence
from copy import copy
from pathlib import Path

from bs4 import Tag

from steps.sections import body_of, lifted, read_content

_PLACE = '<div class="kz-crib-rules">'


def fill_sheet(folder: Path, anchors: Sequence[str]) -> None:
    content = read_content(folder / "index.html")
    # Paper has no links, and a table that has agreed on its rules needs no reasons for them.
    for part in content.select(".ruling, .admonition-title, .kz-aside"):
        part.extract()
    for link in content.select("a"):
        link.unwrap()
    rules = "".join(str(_section(content, anchor)) for anchor in ["summary", *anchors])
    page = folder / "sheet/index.html"
    page.write_text(page.read_text("utf-8").replace(_PLACE, _PLACE + rules), "utf-8")


def _section(content: Tag, anchor: str) -> Tag:
    heading = content.find(id=anchor)
    if heading is None:
        raise ValueError(f"`sheet:` names #{anchor}, which its rules page lacks")
    title = copy(heading)
    title.name, title.attrs = "h2", {}
    section = Tag(name="section", attrs={"data-rule": anchor})
    section.extend([title, *map(copy, body_of(heading))])
    heading.insert_before(section)
    alone = lifted(section)
    section.extract()
    return alone
