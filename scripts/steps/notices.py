"""`notices.txt`: the licences of what the site carries that is not ours."""

import json
from importlib.metadata import distribution
from pathlib import Path

from steps.paths import DOCS, NODE_MODULES, ROOT


def _licence(package: str) -> str:
    """Its licence file, or for a package without one, the comment that opens its code."""
    folder = NODE_MODULES / package
    if found := sorted(folder.glob("LICENSE*")):
        return found[0].read_text("utf-8")
    main: str = json.loads((folder / "package.json").read_text("utf-8"))["main"]
    return (folder / main).read_text("utf-8").partition("*/")[0]


def write_notices(site: Path) -> None:
    packages = json.loads((ROOT / "package.json").read_text("utf-8"))["dependencies"]
    python = (DOCS / "_theme/python-notice.txt").read_text("utf-8")
    notices = {
        f"Pyodide {packages.pop('pyodide')}, with CPython": python,
        **{f"{name} {version}": _licence(name) for name, version in packages.items()},
        "Material for MkDocs": distribution("mkdocs-material").read_text("licenses/LICENSE") or "",
        "The tiles' font": (DOCS / "assets/tiles-font-licence.txt").read_text("utf-8"),
    }
    text = "\n\n".join(
        f"{name}\n{'=' * len(name)}\n\n{body.strip()}" for name, body in notices.items()
    )
    (site / "notices.txt").write_text(f"{text}\n", "utf-8-sig")
