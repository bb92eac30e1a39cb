"""Run MkDocs on the filled-in pages of one edition."""

import logging
import re
import shutil
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config import load_config

from steps.bundle import NOT_FOUND_SCRIPT
from steps.editions import Edition
from steps.games import About, families, games, ways
from steps.paths import BUILD, DOCS, ROOT
from steps.search import write_index
from steps.sheet import fill_sheet
from steps.theme_styles import trim_stylesheet


def run_mkdocs(
    edition: Edition, pages: dict[str, str], app: str, url: str, rooms: str, site: Path
) -> None:
    source = BUILD / "pages" / edition.lang
    _write_source(edition, pages, source)
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s")
    target = site / edition.folder
    config = load_config(
        str(ROOT / "mkdocs.yml"),
        docs_dir=str(source / "docs"),
        site_dir=str(target),
        site_url=url + edition.folder if url else None,
        nav=_nav(edition),
    )
    config.site_name = edition.convert(config.site_name)
    config.theme.dirs[0] = str(source / "theme")
    config.theme["language"] = edition.theme_language
    for palette in config.theme["palette"]:
        palette["toggle"]["name"] = edition.convert(palette["toggle"]["name"])
    config.extra.update(
        app=app, rooms=rooms, edition=edition, ways=ways(), games=games(), tr=edition.convert
    )
    config.extra["not_found"] = NOT_FOUND_SCRIPT.read_text("utf-8")
    config.plugins.on_startup(command="build", dirty=False)
    build(config)
    write_index(target, edition)
    for game, about in games().items():
        fill_sheet(target / game, about.sheet)
    _drop_unused(target)
    _mark_root_elements(target, edition)


def _write_source(edition: Edition, pages: dict[str, str], source: Path) -> None:
    shutil.rmtree(source, ignore_errors=True)
    shutil.copytree(DOCS / "assets", source / "docs/assets")
    for game in games():
        for path in (DOCS / game).glob("preview-*"):
            shutil.copy(path, source / "docs/assets" / path.name.replace("-", f"-{game}-", 1))
    texts = {f"docs/{name}": text for name, text in pages.items()} | {
        f"theme/{path.relative_to(DOCS / '_theme')}": path.read_text("utf-8")
        for path in (DOCS / "_theme").rglob("*.html")
    }
    for name, text in texts.items():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_text(edition.convert(text), "utf-8")


def _nav(edition: Edition) -> list[Any]:
    """A section for each family, with one inside it for each version if it has several."""
    tr = edition.convert

    def pages(about: About) -> list[Any]:
        listed = {way.name: way.label for way in about.ways} | {"sheet": "一页速查"}
        return [{tr(label): f"{about.key}/{name}.md"} for name, label in listed.items()]

    sections = [
        {tr(family): [{tr(x.version): pages(x)} for x in kin] if kin[1:] else pages(kin[0])}
        for family, kin in families().items()
    ]
    return [{edition.convert("首页"): "index.md"}, {edition.convert("联机"): "join.md"}, *sections]


def _drop_unused(target: Path) -> None:
    shutil.rmtree(target / "assets/javascripts/lunr")
    shutil.rmtree(target / "assets/javascripts/workers")
    shutil.rmtree(target / "assets/images")
    for path in [*target.rglob("*.map"), *target.glob("sitemap.xml.gz")]:
        path.unlink()
    trim_stylesheet(next(target.glob("assets/stylesheets/main.*.css")))


def _mark_root_elements(target: Path, edition: Edition) -> None:
    """The theme has no block for these tags. A page with no side bars is `data-plain`."""
    tag = f'<html lang="{edition.lang}" data-engine="idle"'
    for page in target.rglob("index.html"):
        html = re.sub('<html lang="[^"]*"', tag, page.read_text("utf-8"), count=1)
        if page.parent.parent != target or page.parent.name not in games():
            html = html.replace('<main class="md-main"', '<main data-plain class="md-main"', 1)
        page.write_text(html, "utf-8")
