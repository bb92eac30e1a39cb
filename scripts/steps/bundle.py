"""Bundle the playground once, and write it in each script."""

import json
import posixpath
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from steps.digest import digest
from steps.editions import EDITIONS, Edition
from steps.paths import BUILD, PLAYGROUND, ROOT
from steps.run import node_tool

_OUT = BUILD / "app"
BROWSERS = "--target=chrome97,safari16.4,firefox115"
PRERENDERER = BUILD / "prerender.mjs"
NOT_FOUND_SCRIPT = BUILD / "not-found.js"


@dataclass(frozen=True)
class Bundle:
    folder: str
    """Its place under an edition's root."""
    needs: dict[str, list[str]]
    """The scripts of "main" and of each element's tag, for a page to preload."""

    def write(self, edition: Edition, site: Path) -> None:
        for path in _OUT.iterdir():
            target = site / edition.folder / self.folder / path.name
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(_converted(path, edition))


def esbuild(*arguments: str | Path) -> None:
    node_tool("esbuild", "--bundle", "--charset=utf8", "--log-level=warning", *arguments)


def make_bundle(runtime: Mapping[str, object]) -> Bundle:
    shutil.rmtree(_OUT, ignore_errors=True)
    common = ("--minify", BROWSERS, f"--outdir={_OUT}")
    metafile = BUILD / "app.json"
    esbuild(
        f"main={PLAYGROUND / 'site/main.ts'}",
        f"style={_stylesheet()}",
        *("--format=esm", "--splitting", "--loader:.woff2=file", f"--metafile={metafile}"),
        *common,
    )
    esbuild(
        f"worker={PLAYGROUND / 'engine/worker.ts'}",
        f"--define:RUNTIME={json.dumps(runtime)}",
        *("--external:node:*", "--external:ws", "--alias:stream/web=./playground/build/nothing.js"),
        *common,
    )
    esbuild(
        PLAYGROUND / "build/prerender.ts", "--platform=node", "--format=esm",
        "--packages=external", f"--outfile={PRERENDERER}",
    )  # fmt: skip
    esbuild(PLAYGROUND / "site/not-found.ts", "--minify", BROWSERS, f"--outfile={NOT_FOUND_SCRIPT}")
    contents = [
        _converted(path, edition) for path in sorted(_OUT.iterdir()) for edition in EDITIONS
    ]
    return Bundle(f"assets/app-{digest(*contents)}", _needs(metafile))


def _converted(path: Path, edition: Edition) -> bytes:
    if path.suffix not in (".js", ".css"):
        return path.read_bytes()
    return edition.convert(path.read_text("utf-8")).encode()


def _stylesheet() -> Path:
    """Every stylesheet in the playground: tokens, the shared ones, then the games, to override."""
    order = {"site": 0, "ui": 1, "tricks": 3, "games": 4}
    sheets = sorted(
        PLAYGROUND.glob("*/**/*.css"),
        key=lambda path: (
            path.name != "tokens.css",
            order.get(path.relative_to(PLAYGROUND).parts[0], 2),
            path,
        ),
    )
    entry = BUILD / "style.css"
    entry.write_text("".join(f'@import "../{p.relative_to(ROOT).as_posix()}";\n' for p in sheets))
    return entry


def _needs(metafile: Path) -> dict[str, list[str]]:
    outputs = json.loads(metafile.read_text("utf-8"))["outputs"]

    def closure(name: str) -> set[str]:
        static = [i["path"] for i in outputs[name]["imports"] if i["kind"] == "import-statement"]
        return {posixpath.basename(name)}.union(*map(closure, static))

    needs = {}
    for name, made in outputs.items():
        source = Path(made.get("entryPoint", ""))
        if source.name == "main.ts":
            needs["main"] = sorted(closure(name))
        elif source.name.endswith(".element.ts"):
            needs[f"kz-{source.parent.name}-{source.name.split('.')[0]}"] = sorted(closure(name))
    return needs
