"""Cut from the theme's stylesheet what no page can use, since every page fetches it."""

import re
from pathlib import Path

# The classes of features that mkdocs.yml leaves off. Take a name out when its feature is turned on.
UNUSED = re.compile(
    r"\.(md-(annotation|author|clipboard|code|consent|feedback|pagination|post|search|select"
    r"|social|source|status|tabs|tag|version)|critic|footnote|highlight|keys|tabbed|task-list)\b"
)
_RULE = re.compile(r"(?<=[{}])([^{}@]+)\{[^{}]*\}")
_ICON = re.compile(r"(--md-[\w-]+):url\(.*?</svg>.\);?")


def _if_used(rule: re.Match[str]) -> str:
    selectors = re.sub(r":not\([^)]*\)", "", rule[1]).split(",")
    return "" if all(map(UNUSED.search, selectors)) else rule[0]


def trim_stylesheet(path: Path) -> None:
    rules = _RULE.sub(_if_used, path.read_text("utf-8"))
    trimmed = _ICON.sub(lambda icon: icon[0] if f"var({icon[1]})" in rules else "", rules)
    path.write_text(trimmed, "utf-8")
