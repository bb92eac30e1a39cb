"""The engines, split into what every page fetches and packages that are fetched when asked for."""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from steps.paths import ENGINES

_TERMINAL_ONLY = {"cli", "server", "__main__.py", "site", "command.py"}
_TOP = ""
"""Stands for the modules that lie in no folder."""


@dataclass(frozen=True)
class Split:
    common: list[str]
    """Paths, as are `files`."""
    files: dict[str, list[str]]
    needs: dict[str, list[str]]
    """For each package, itself and the others that it imports, such as its family's library."""


def engine_sources() -> dict[str, bytes]:
    return {
        path.relative_to(ENGINES).as_posix(): path.read_bytes()
        for path in sorted((ENGINES / "kaizhuo").rglob("*.py"))
        if _TERMINAL_ONLY.isdisjoint(path.relative_to(ENGINES).parts)
    }


@cache
def nodes(source: bytes) -> list[ast.AST]:
    return list(ast.walk(ast.parse(source)))


def imports(source: bytes) -> Iterator[tuple[str, list[str]]]:
    """Each module that is imported, with the names taken from it."""
    for node in nodes(source):
        if isinstance(node, ast.Import):
            yield from ((alias.name, []) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module, [alias.name for alias in node.names]


def split(sources: Mapping[str, bytes]) -> Split:
    """Common are `calls/`, the top modules and all that they import. Other folders are packages."""
    files: dict[str, list[str]] = {}
    for path in sources:
        files.setdefault(path.split("/")[1] if path.count("/") > 1 else _TOP, []).append(path)

    def reached(*folders: str) -> set[str]:
        found = set(folders) | {
            f"{module}.{name}".split(".")[1]
            for folder in folders
            for path in files[folder]
            for module, names in imports(sources[path])
            for name in names or [_TOP]
            if module.partition(".")[0] == "kaizhuo"
        }
        found &= files.keys()
        return found if found == set(folders) else reached(*found)

    common = reached(_TOP, "calls")
    own = [folder for folder in files if folder not in common]
    return Split(
        [path for folder in sorted(common) for path in files[folder]],
        {folder: files[folder] for folder in own},
        {folder: sorted(reached(folder) - common) for folder in own},
    )
