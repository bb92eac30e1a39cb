"""Build `site/`."""

import shutil
import sys

from steps import prerender
from steps.bundle import make_bundle
from steps.compress import compress
from steps.editions import EDITIONS
from steps.notices import write_notices
from steps.offline import write_service_worker, write_web_manifest
from steps.pages import render_pages
from steps.paths import BUILD, SITE
from steps.runtime import write_runtime
from steps.theme import run_mkdocs


def build_site(url: str = "", rooms: str = "") -> None:
    """`url` is only for link previews and the sitemap: the site works wherever it is put.

    `rooms` is the address of a `kaizhuo serve` elsewhere, for a static copy to use.
    """
    url, rooms = (each and each.rstrip("/") + "/" for each in (url, rooms))
    draft = BUILD / "site"
    shutil.rmtree(draft, ignore_errors=True)
    bundle = make_bundle(write_runtime(draft / "staged"))
    pages = render_pages()
    for edition in EDITIONS:
        run_mkdocs(edition, pages, bundle.folder, url, rooms, draft / "site")
    site = draft / "site"
    (draft / "staged/runtime").rename(site / "runtime")
    built = [name.replace("index.md", "index.html").replace(".md", "/index.html") for name in pages]
    pictures = prerender.draw(site, built)
    for edition in EDITIONS:
        bundle.write(edition, site)
        prerender.fill(site / edition.folder, pictures, edition, bundle)
        write_web_manifest(site, edition)
    write_notices(site)
    write_service_worker(site)
    compress(site)
    (site / ".nojekyll").touch()
    shutil.rmtree(SITE, ignore_errors=True)
    site.rename(SITE)
    print(f"Built {SITE.name}/: {len(pages)} pages in each script.", flush=True)


if __name__ == "__main__":
    build_site(*sys.argv[1:])
