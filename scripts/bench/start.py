"""A cold start beside stock Pyodide's, and how often Python starts on a walk through the site."""

import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from bench.browsing import Row, new_phone, wait_until_ready
from kaizhuo.registry import GAMES
from steps.compress import compress
from steps.games import ways
from steps.paths import PYODIDE
from steps.serving import serving

ROUNDS = 9
TARGET = 0.6

_STOCK_PAGE = """<!doctype html><script>
new Worker("bare.js").onmessage = () => (document.documentElement.dataset.engine = "ready");
</script>"""
_STOCK_WORKER = 'importScripts("pyodide.js"); loadPyodide().then(() => postMessage(0));'
_STOPWATCH = """window.readyAt = new Promise((resolve) => new MutationObserver(() => {
  if (document.documentElement.dataset.engine === "ready") resolve(performance.now());
}).observe(document, { subtree: true, attributeFilter: ["data-engine"] }));"""

_COUNT_CALLS = """window.unanswered = 0;
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => (unanswered -= data.type === "reply"));
  }
  postMessage(message) {
    unanswered += message.type === "call";
    super.postMessage(message);
  }
};"""


def cold_start(browser: Browser, url: str) -> float:
    with new_phone(browser, _STOPWATCH) as page:
        page.goto(url, wait_until="commit")
        return float(page.evaluate("readyAt"))


def _cold_starts(browser: Browser, address: str) -> dict[str, float]:
    """Medians, in milliseconds. The pages take turns, so a busy moment falls on all alike."""
    with TemporaryDirectory() as folder:
        stock = Path(shutil.copytree(PYODIDE, Path(folder, "stock")))
        (stock / "index.html").write_text(_STOCK_PAGE)
        (stock / "bare.js").write_text(_STOCK_WORKER)
        compress(stock)
        with serving(stock) as stock_address:
            urls = {"stock": stock_address} | {
                str(game): f"{address}{game}/score/" for game in GAMES
            }
            rounds = [
                {name: cold_start(browser, url) for name, url in urls.items()}
                for _ in range(ROUNDS + 1)
            ]
    # The first round only warms the caches.
    return {name: median(each[name] for each in rounds[1:]) for name in urls}


def starts_on_a_walk(browser: Browser, address: str) -> tuple[int, int]:
    workers: list[str] = []
    seen: set[str] = set()
    with new_phone(browser, _COUNT_CALLS) as page:

        def go(link: str) -> None:
            page.evaluate("document.querySelector('#kz-page').dataset.left = ''")
            page.locator(link).locator("visible=true").first.click()
            page.wait_for_selector("#kz-page:not([data-left])")
            wait_until_ready(page)
            # Leaving in the middle of long work restarts Python, on purpose.
            page.wait_for_function("window.unanswered === 0")
            seen.add(page.url.partition("?")[0])

        page.on("worker", lambda worker: workers.append(worker.url))
        page.goto(f"{address}submarine/score/")
        for game, found in ways().items():
            go(".kz-brand")
            go(f"[data-version={game}] h3 a")
            go("#kz-page a[href$='sheet/']")
            for way in found[1:]:
                go(f".kz-tabs a[href$='{way.name}/']")
        go(".kz-brand")
        go("#kz-page a[href*='join/']")
    return sum("/app-" in url for url in workers), len(seen)


def measure(browser: Browser, address: str) -> list[Row]:
    times = _cold_starts(browser, address)
    stock = times.pop("stock")
    starts, pages = starts_on_a_walk(browser, address)
    return [
        Row("Stock Pyodide's bare start", f"{stock:.0f} ms"),
        *(
            Row(
                f"Cold load of `/{game}/score/`",
                f"{time:.0f} ms, {time / stock:.2f} of stock",
                str(TARGET),
                time / stock <= TARGET,
            )
            for game, time in times.items()
        ),
        Row(f"Starts of Python over {pages} pages", str(starts), "1", starts == 1),
    ]
