"""Python sources into zips of bytecode for the runtime's own Python."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from steps.cache import cached

PYODIDE_BUILD = "pyodide-build==0.39.2"
RUNTIME_PYTHON = "3.13"

# Docstrings and column positions are two fifths of the download. Tracebacks keep their lines.
_COMPILING = {
    "PYTHONPATH": "",
    "PYTHONHASHSEED": "0",
    "PYTHONOPTIMIZE": "2",
    "PYTHONNODEBUGRANGES": "1",
}


class _NotCompiled(Exception):
    pass


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Stored, to be compressed whole, and with no dates, so the same files give the same bytes."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content)
    return buffer.getvalue()


def unzipped(archive: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(archive)) as reading:
        return {name: reading.read(name) for name in reading.namelist()}


def compiled(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """`x.pyc` for each `x.py`; the sources themselves, where the runtime's Python cannot be had."""
    plain = zipped(sources)
    try:
        made = cached("bytecode", lambda: _compile(plain), PYODIDE_BUILD, str(_COMPILING), plain)
    except _NotCompiled as failure:
        print(f"Shipping Python sources, which start more slowly: {failure}", file=sys.stderr)
        return dict(sources)
    return unzipped(made)


def _compile(plain: bytes) -> bytes:
    pyenv = {"PYENV_VERSION": RUNTIME_PYTHON} if shutil.which("pyenv") else {}
    tool = ["tool", "run", "--quiet", "--python", RUNTIME_PYTHON, "--from", PYODIDE_BUILD]
    with TemporaryDirectory() as folder:
        archive = Path(folder) / "lib.zip"
        archive.write_bytes(plain)
        done = subprocess.run(
            [sys.executable, "-m", "uv", *tool, "pyodide", "py-compile", "--silent", archive],
            env={**os.environ, **pyenv, **_COMPILING},
            capture_output=True,
            text=True,
        )
        if done.returncode == 0:
            return archive.read_bytes()
    cause = done.stderr.strip().rpartition("\n")[2].strip()
    raise _NotCompiled(f"pyodide-build did not run on Python {RUNTIME_PYTHON} ({cause})")
