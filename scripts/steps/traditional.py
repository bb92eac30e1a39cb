"""Simplified to Traditional Chinese: OpenCC's characters, with our own words laid over them."""

import re
from functools import cache

from opencc import OpenCC

from steps.paths import DOCS

TILE_FACES = "將士象車馬包卒帥仕相俥傌炮兵"
_HAN_RUN = re.compile("[\u3400-\u9fff]+")
_QUOTES = str.maketrans("“”‘’", "「」『』")


@cache
def terms() -> dict[str, str]:
    """Each line of each terms.txt: a word, then its Traditional form if OpenCC's is wrong."""
    found = {}
    for path in sorted(DOCS.rglob("terms.txt")):
        for line in path.read_text("utf-8").splitlines():
            if words := line.partition("#")[0].strip().split(maxsplit=1):
                found[words[0]] = words[1] if len(words) > 1 else _characters(words[0])
    return found


@cache
def _opencc() -> OpenCC:
    return OpenCC("s2tw")


def _characters(run: str) -> str:
    # Both dictionaries map character for character, so the two strings line up.
    converted = zip(run, _opencc().convert(run), strict=True)
    return "".join(old if old in TILE_FACES or old == "台" else new for old, new in converted)


@cache
def _term_pattern() -> re.Pattern[str]:
    return re.compile("|".join(sorted(map(re.escape, terms()), key=len, reverse=True)))


@cache
def _convert_run(run: str) -> str:
    # The whole run is converted first, so that a term does not rob its neighbours of context.
    converted = list(_characters(run))
    for match in reversed(list(_term_pattern().finditer(run))):
        converted[match.start() : match.end()] = terms()[match[0]]
    return "".join(converted)


def to_traditional(text: str) -> str:
    return _HAN_RUN.sub(lambda run: _convert_run(run[0]), text).translate(_QUOTES)
