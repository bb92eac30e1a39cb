"""Put each element's first picture into the built pages, so that they read with scripts off."""

import json
import re
import sys
from html import escape, unescape
from pathlib import Path

from steps.bundle import PRERENDERER, Bundle
from steps.editions import Edition
from steps.run import output

_ELEMENT = re.compile(r'<(kz-[a-z0-9-]+) data-props="([^"]*)"></\1>')
_ROOT_MARK = "kz-root:/"  # what playground/ui/links.ts writes for the site's root under Node

Pictures = dict[str, list[dict[str, str]]]
"""For each page, the baked props and the HTML of its elements in order."""


def draw(root: Path, pages: list[str]) -> Pictures:
    """Run the elements of the Simplified pages under Node, against the engine."""
    wanted = {
        page: [
            {"tag": tag, "props": unescape(props)}
            for tag, props in _ELEMENT.findall((root / page).read_text("utf-8"))
        ]
        for page in pages
    }
    pictures: Pictures = json.loads(
        output("node", PRERENDERER, sys.executable, given=json.dumps(wanted))
    )
    return pictures


def fill(root: Path, pictures: Pictures, edition: Edition, bundle: Bundle) -> None:
    for page, drawn in pictures.items():
        to_root = "../" * page.count("/") or "./"
        parts = _ELEMENT.split((root / page).read_text("utf-8"))
        tags, texts = parts[1::3], parts[3::3]
        html = parts[0]
        for tag, picture, text in zip(tags, drawn, texts, strict=True):
            props = escape(edition.convert(picture["props"]), quote=False).replace("'", "&#39;")
            inside = edition.convert(picture["html"]).replace(_ROOT_MARK, to_root)
            html += f"<{tag} class=\"kz\" data-props='{props}'>{inside}</{tag}>{text}"
        scripts = sorted({name for key in ["main", *tags] for name in bundle.needs[key]})
        preloads = "".join(
            f'<link rel="modulepreload" href="{to_root}{bundle.folder}/{name}">' for name in scripts
        )
        (root / page).write_text(html.replace("</head>", f"{preloads}</head>", 1), "utf-8")
