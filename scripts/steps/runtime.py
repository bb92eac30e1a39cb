"""The Python that ships: Pyodide, the part of its standard library in use, and the engines."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from steps.digest import digest
from steps.paths import CACHE, ENGINES, PYODIDE
from steps.stdlib import used_by

PYODIDE_BUILD = "pyodide-build==0.39.2"
RUNTIME_PYTHON = "3.13"

# Without docstrings, the libraries are a sixth smaller.
_COMPILING = {"PYTHONPATH": "", "PYTHONHASHSEED": "0", "PYTHONOPTIMIZE": "2"}

_TERMINAL_ONLY = {"cli", "server", "__main__.py", "site", "command.py"}


def engine_sources() -> dict[str, bytes]:
    return {
        path.relative_to(ENGINES).as_posix(): path.read_bytes()
        for path in sorted((ENGINES / "kaizhuo").rglob("*.py"))
        if _TERMINAL_ONLY.isdisjoint(path.relative_to(ENGINES).parts)
    }


def write_runtime(site: Path) -> dict[str, object]:
    """Write `runtime/`, and return the manifest from which the worker loads it."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))
    version = json.loads((PYODIDE / "package.json").read_text("utf-8"))["version"]
    sources = engine_sources()
    stdlib, engines = _compiled(used_by(sources)), _compiled(sources)
    files = {
        "script": (f"pyodide-{version}/pyodide.asm.js", (PYODIDE / "pyodide.asm.js").read_bytes()),
        "wasm": (
            f"pyodide-{version}/pyodide.asm.wasm",
            (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        ),
        "stdlib": (f"stdlib-{digest(stdlib)}.zip", stdlib),
        "engines": (f"engines-{digest(engines)}.zip", engines),
    }
    for name, content in files.values():
        path = site / "runtime" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return {
        "files": {key: {"path": name, "bytes": len(data)} for key, (name, data) in files.items()},
        "lock": {"info": lock["info"], "packages": {}},
    }


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates in it, so that the same files give the same bytes."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()


def _compiled(sources: Mapping[str, bytes]) -> bytes:
    """A zip of bytecode; of the sources, where the runtime's Python cannot be had."""
    plain = _zipped(sources)
    cached = CACHE / f"compiled-{digest(PYODIDE_BUILD, str(_COMPILING), plain)}.zip"
    if cached.exists():
        return cached.read_bytes()
    with TemporaryDirectory() as folder:
        archive = Path(folder) / "lib.zip"
        archive.write_bytes(plain)
        if (failure := _py_compile(archive)) is not None:
            print(f"Shipping Python sources, which start more slowly: {failure}", file=sys.stderr)
            return plain
        with ZipFile(archive) as compiled:
            cached.write_bytes(_zipped({name: compiled.read(name) for name in compiled.namelist()}))
    return cached.read_bytes()


def _py_compile(archive: Path) -> str | None:
    """Compile in place, or return why not."""
    pyenv = {"PYENV_VERSION": RUNTIME_PYTHON} if shutil.which("pyenv") else {}
    tool = ["tool", "run", "--quiet", "--python", RUNTIME_PYTHON, "--from", PYODIDE_BUILD]
    done = subprocess.run(
        [sys.executable, "-m", "uv", *tool, "pyodide", "py-compile", "--silent", archive],
        env={**os.environ, **pyenv, **_COMPILING},
        capture_output=True,
        text=True,
    )
    if done.returncode == 0:
        return None
    cause = done.stderr.strip().rpartition("\n")[2].strip()
    return f"pyodide-build did not run on Python {RUNTIME_PYTHON} ({cause})"
