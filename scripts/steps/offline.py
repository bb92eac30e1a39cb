"""What lets the site be installed and work with no network."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from steps.bundle import BROWSERS, esbuild
from steps.compress import is_compressed_copy
from steps.editions import Edition
from steps.games import families
from steps.paths import PLAYGROUND

# For crawlers and hosts, not for the pages.
_NOT_KEPT = ("preview-*", "sitemap.xml", "404.html", ".*", "*.txt", "icon-512.png", "sw.js")


def write_web_manifest(site: Path, edition: Edition) -> None:
    manifest = {
        "name": edition.convert("开桌"),
        "description": edition.convert(f"{'、'.join(families())}的规则、试玩和计分"),
        "lang": edition.lang,
        "start_url": "./",
        "scope": "../" if edition.folder else "./",
        "display": "standalone",
        "background_color": "#faf6ee",
        "theme_color": "#14503c",
        "icons": [
            {"src": f"assets/icon-{side}.png", "sizes": f"{side}x{side}", "purpose": "any maskable"}
            for side in (192, 512)
        ],
    }
    text = json.dumps(manifest, ensure_ascii=False)
    (site / edition.folder / "manifest.webmanifest").write_text(text, "utf-8")


def write_service_worker(site: Path) -> None:
    """Call it last: it lists every other file."""
    files = [
        _entry(site, path)
        for path in sorted(site.rglob("*"))
        if path.is_file() and not any(map(path.match, _NOT_KEPT)) and not is_compressed_copy(path)
    ]
    worker = site / "sw.js"
    source = PLAYGROUND / "offline/service-worker.ts"
    esbuild(source, "--minify", BROWSERS, f"--outfile={worker}")
    listing = json.dumps(files, separators=(",", ":"))
    worker.write_text(f"const FILES={listing};\n{worker.read_text('utf-8')}", "utf-8")


def _entry(site: Path, path: Path) -> dict[str, str | None]:
    url = path.relative_to(site).as_posix()
    hashed = sha256(path.read_bytes())
    named_by_content = url.startswith("runtime/") or "assets/app-" in url
    return {
        "url": url,
        "revision": None if named_by_content else hashed.hexdigest()[:10],
        "integrity": f"sha256-{b64encode(hashed.digest()).decode()}",
    }
