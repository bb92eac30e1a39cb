"""The part of Pyodide's standard library that ships."""

import ast
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from steps.bytecode import unzipped, zipped
from steps.cache import cached
from steps.packages import imports, nodes
from steps.paths import PLAYGROUND, PYODIDE
from steps.run import output

# Loaded by name or on first use, as `Counter.most_common` loads heapq.
_UNSEEN_IMPORTS = ("encodings.utf_8_sig", "encodings.ascii", "heapq", "traceback")
# These name a file, but are frozen into the interpreter.
_BUILT_IN = {"importlib/_bootstrap.py", "importlib/_bootstrap_external.py"}

# Pyodide starts an event loop and a package installer, which we never use. With their imports they
# are half of the library, so each is cut down to the names that Pyodide's start-up asks for.
_REPLACED = {
    "asyncio/__init__.py": b"get_event_loop = None",
    "importlib/resources/__init__.py": b"abc = None",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": b"""
class Folder:
    def __str__(self): return "/lib"
SITE_PACKAGES = DSO_DIR = Folder()
def init_loaded_packages(): pass
""",
}
# What is replaced above, and what reads the tables that lean-pyodide.mjs empties.
_UNUSABLE = ("asyncio", "importlib.resources", "unicodedata.name", "unicodedata.lookup", "\\N{")


def _mentions(source: bytes) -> Iterator[str]:
    for module, names in imports(source):
        yield from (f"{module}.{name}" for name in names or [""])
    for node in nodes(source):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            yield f"{node.value.id}.{node.attr}"
        elif isinstance(node, ast.Constant) and "\\N{" in str(node.value):
            yield "\\N{"  # in a regular expression, which looks the name up as it runs


def _imported(sources: Mapping[str, bytes]) -> list[str]:
    names = set(_UNSEEN_IMPORTS)
    for path, source in sources.items():
        if used := [each for each in _mentions(source) if each.startswith(_UNUSABLE)]:
            raise SystemExit(f"{path} uses {used[0]}, which the browser's Python leaves out.")
        names |= {module for module, _ in imports(source)}
    return sorted(name for name in names if name.split(".")[0] != "kaizhuo")


def _loaded(library: Mapping[str, bytes], modules: list[str]) -> bytes:
    with TemporaryDirectory() as folder:
        archive = Path(folder, "stdlib.zip")
        archive.write_bytes(zipped(library))
        return output("node", PLAYGROUND / "build/loaded-files.mjs", archive, *modules).encode()


def used_by(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files that Pyodide loads to start and to import what `sources` import."""
    library = unzipped((PYODIDE / "python_stdlib.zip").read_bytes()) | _REPLACED
    modules = _imported(sources)
    listing = cached("stdlib", lambda: _loaded(library, modules), *library.values(), *modules)
    return {name: library[name] for name in sorted(set(json.loads(listing)) - _BUILT_IN)}
