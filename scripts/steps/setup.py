"""Install the pinned Python and npm packages, unless they are there. Standard library only."""

import json
import os
import shutil
import sys
from pathlib import Path

from steps.paths import NODE_MODULES, ROOT, VENV
from steps.run import VENV_PYTHON, Failed, output, python, run, together

OLDEST_NODE = 20


def install_packages() -> None:
    npm = _require_node()
    together(_install_python_packages, lambda: _install_node_packages(npm))


def _require_node() -> str:
    node, npm = shutil.which("node"), shutil.which("npm")
    if node is None:
        sys.exit(f"Node {OLDEST_NODE} or later is needed, and there is no `node` on PATH.")
    version = output(node, "--version").strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        sys.exit(f"Node {OLDEST_NODE} or later is needed; this is {version}.")
    if npm is None:
        sys.exit("npm is needed, and there is no `npm` on PATH.")
    return npm


def _install_python_packages() -> None:
    wanted, installed = ROOT / "requirements.txt", VENV / "installed.txt"
    if VENV_PYTHON.exists() and installed.exists() and installed.read_text() == wanted.read_text():
        return
    print("Installing Python packages…", flush=True)
    try:
        if not VENV_PYTHON.with_name("pip.exe" if os.name == "nt" else "pip").exists():
            output(sys.executable, "-m", "venv", VENV)
    except Failed:
        sys.exit("Python's venv module is needed (on Debian or Ubuntu: apt install python3-venv).")
    # Most of the packages' modules are never imported, so compiling them all is wasted.
    options = ["--quiet", "--disable-pip-version-check", "--no-compile"]
    try:
        python("-m", "pip", "install", *options, "-r", wanted)
    except Failed:
        sys.exit("pip could not install the packages; check the network and run this again.")
    shutil.copyfile(wanted, installed)


def _install_node_packages(npm: str) -> None:
    if _node_packages_are_current():
        return
    print("Installing npm packages…", flush=True)
    try:
        run(npm, "ci", "--ignore-scripts", "--loglevel=error")
    except Failed:
        sys.exit("npm could not install the packages; check the network and run this again.")


def _node_packages_are_current() -> bool:
    wanted, installed = ROOT / "package-lock.json", NODE_MODULES / ".package-lock.json"
    return installed.exists() and _required(wanted).items() <= _required(installed).items()


def _required(lock: Path) -> dict[str, str]:
    packages = json.loads(lock.read_text("utf-8"))["packages"]
    return {
        path: package["version"]
        for path, package in packages.items()
        if path and "version" in package and not package.get("optional")
    }
