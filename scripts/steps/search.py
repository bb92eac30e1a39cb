"""Write `search.json`, which playground/reference/ searches. It is fetched only when used."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from copy import copy
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from bs4 import Tag
from opencc import OpenCC

from steps.asking import ask
from steps.editions import Edition
from steps.games import About, front_matter, games
from steps.paths import DOCS
from steps.sections import HEADINGS, body_of, lifted, read_content
from steps.traditional import terms

_LINES = "p:not(.admonition-title), li, tr, dt, dd"
_FOLLOWS_THE_RULES = ("data-when", "data-setting", "data-row")
# These only point to rules, so their words lead to those rules instead.
_POINTERS = ("disputes", "glossary")
_MINOR = ("tips", "sample", "sources", "variants")
_HAN = [chr(code) for code in range(0x4E00, 0xA000)]


def write_index(root: Path, edition: Edition) -> None:
    indexed = [_game(root, about, edition) for about in games().values()]
    common = _words(DOCS / "_search.yml")
    same = [group.split() for each in [common, *indexed] for group in each.pop("same", [])]
    same += [[hans, hant] for hans, hant in terms().items() if _simplified(hant) != hans]
    index: dict[str, object] = {
        "games": indexed,
        "same": same,
        "skipped": " ".join(common["skipped"]).split(),
    }
    used = set(_simplified(json.dumps(index, ensure_ascii=False)))
    index["folds"] = "".join(old + new for old, new in _folds().items() if new in used)
    text = json.dumps(index, ensure_ascii=False, separators=(",", ":"))
    (root / "search.json").write_text(text, "utf-8")


@cache
def _folds() -> dict[str, str]:
    """Each Traditional character's Simplified form."""
    simplified = OpenCC("tw2s").convert("\n".join(_HAN)).split("\n")
    return {old: new for old, new in zip(_HAN, simplified, strict=True) if old != new}


def _simplified(text: str) -> str:
    return "".join(_folds().get(character, character) for character in text)


def _words(path: Path) -> dict[str, Any]:
    return yaml.safe_load(path.read_text("utf-8")) if path.exists() else {}


def _game(root: Path, about: About, edition: Edition) -> dict[str, Any]:
    game, name, words = about.key, about.name, _words(DOCS / about.key / "search.yml")
    content = read_content(root / game / "index.html")
    keys = _keys(content, words.get("rules", {}))
    rules = [
        {
            "url": f"{game}/#{heading['id']}",
            "title": _pared(copy(heading)),
            "minor": str(heading["id"]).startswith(_MINOR),
            "keys": keys.pop(str(heading["id"]), []),
            "lines": lines,
        }
        for heading in content.find_all(HEADINGS[1:], id=True)
        if heading["id"] not in _POINTERS and not heading.has_attr("data-about")
        if (lines := list(_lines(heading))) or heading["id"] in keys
    ]
    if keys:
        raise ValueError(f"Words lead to {game}'s {sorted(keys)}, which its rules page lacks")
    tools = [
        {
            "url": way.url,
            "minor": True,
            "title": edition.convert(way.label),
            "keys": [front_matter(game, way.name)["title"].replace(name, "")],
            "lines": [edition.convert(front_matter(game, way.name)["description"])],
        }
        for way in about.ways[1:]
    ]
    opening = {
        "url": f"{game}/",
        "title": edition.convert("道具和版本"),
        "minor": False,
        "keys": ["道具", "准备", "多久"],
        "lines": list(_lines(content.select("h1")[0])),
    }
    described = ask("rules.describe", game=game, lang=edition.lang)
    return {
        "game": game,
        "name": edition.convert(name),
        "names": [name, about.family, *words.get("names", "").split()],
        "description": {part: described[part] for part in ("defaults", "switches", "presets")},
        "entries": [*rules, opening, *tools],
        "same": words.get("same", []),
    }


def _keys(content: Tag, listed: dict[str, str]) -> dict[str, list[str]]:
    """By anchor, the other words for a rule: those listed, its disputes, its glossary terms."""
    keys = defaultdict(list, {anchor: words.split() for anchor, words in listed.items()})
    for dispute in content.select("[data-about]"):
        keys[str(dispute["data-about"])].append(dispute.get_text())
    for link in content.select("#glossary ~ * td:first-child a[href^='#']"):
        keys[str(link["href"])[1:]] += link.get_text().split("、")
    return keys


def _lines(heading: Tag) -> Iterator[str]:
    """A section's paragraphs and rows, with no markup but what follows the rules in use."""
    for block in body_of(heading):
        if block.css.match(".kz-sample, .kz-facts"):
            continue
        for line in [block] if block.css.match(_LINES) else block.select(_LINES):
            if not line.select_one(f"{_LINES}, th, [data-asks]") and _has_words(line):
                yield _pared(lifted(line))


def _has_words(line: Tag) -> bool:
    """Besides cards and their labels."""
    rest = copy(line)
    for picture in rest.select("[role=img], small"):
        picture.extract()
    return bool(rest.get_text(strip=True))


def _pared(line: Tag) -> str:
    holder = Tag(name="div")
    holder.append(line)
    for card in holder.select("[role=img]"):
        card.replace_with(f"{card['aria-label']} ")
    for cell in holder.select("td + td"):
        cell.insert(0, "｜")
    for tag in holder.find_all(name=True):
        tag.name = "i"
        tag.attrs = {name: tag.attrs[name] for name in _FOLLOWS_THE_RULES if name in tag.attrs}
        if not tag.attrs:
            tag.unwrap()
    return re.sub(r"\s*\n\s*", "", holder.decode_contents())
