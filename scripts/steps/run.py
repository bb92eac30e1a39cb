"""Running the project's tools."""

import os
import shutil
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from steps.paths import ENGINES, NODE_MODULES, ROOT, VENV

VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


class Failed(Exception):
    """A tool failed, and has printed why."""

    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status


def environment() -> dict[str, str]:
    path = os.pathsep.join(map(str, (ENGINES, ROOT / "scripts", ROOT)))
    # Packages are installed uncompiled, so each tool would otherwise compile them afresh.
    return {**os.environ, "PYTHONPATH": path, "PYTHONUTF8": "1", "PYTHONDONTWRITEBYTECODE": ""}


def run(*command: str | Path) -> None:
    if status := subprocess.run(command, cwd=ROOT, env=environment()).returncode:
        raise Failed(status)


def output(*command: str | Path, given: str = "") -> str:
    done = subprocess.run(
        command, cwd=ROOT, env=environment(), input=given, stdout=subprocess.PIPE, encoding="utf-8"
    )
    if done.returncode:
        raise Failed(done.returncode)
    return done.stdout


def python(*arguments: str | Path) -> None:
    run(VENV_PYTHON, *arguments)


def node_tool(name: str, *arguments: str | Path) -> None:
    run(shutil.which(name, path=NODE_MODULES / ".bin") or name, *arguments)


def together(*jobs: Callable[[], None]) -> None:
    """Runs them side by side to their ends, and then raises the first one's failure."""
    with ThreadPoolExecutor(len(jobs)) as pool:
        for started in [pool.submit(job) for job in jobs]:
            started.result()
