"""Chromium on the built site, served under a sub-path. Build it first: `dev.py test` does."""

from random import Random
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from bench.browsing import SEPARATE_TAPS
from steps.chromium import system_chromium
from tests.site.native import answer_natively
from tests.site.support import (
    PATIENCE_MS,
    PHONE,
    ROOM,
    SEEDED_RANDOM,
    serving,
    widgets_loaded,
)

expect.set_options(timeout=PATIENCE_MS)

# Chromium heeds only the last such flag, so this repeats the features that Playwright turns off.
_PLAYWRIGHTS = """AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay
    MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding
    SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning"""
# Even with no screen, each new phone would load the address bar's own pages and a spare renderer.
_UNSEEN = """InitialWebUI PreloadTopChromeWebUI SpareRendererForSitePerProcess WebUIOmniboxAimPopup
    WebUIOmniboxFullPopup WebUIOmniboxPopup"""
# Pages here live for seconds, so V8's optimisers cost a quarter of the run and never repay it.
# The benchmarks keep them.
THRIFTY = [
    "--js-flags=--no-opt --no-maglev --no-wasm-tier-up --no-wasm-dynamic-tiering",
    "--disable-gpu",
    f"--disable-features={','.join([*_PLAYWRIGHTS.split(), *_UNSEEN.split()])}",
]
ROOM_IS_LOOPBACK = [f"--host-resolver-rules=MAP {ROOM} 127.0.0.1", "--no-proxy-server"]


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("browser")


def pytest_collection_modifyitems(items):
    """The long tests go first, so that the workers end together."""
    items.sort(key=lambda item: "browser" not in item.fixturenames)


@pytest.fixture(autouse=True)
def same_luck_on_every_run(monkeypatch, request):
    """A call that is given no seed takes the next of the test's own."""
    seeds, seed = Random(request.node.name), Random.seed

    def seed_anyway(self, given=None, version=2):
        seed(self, seeds.getrandbits(64) if given is None else given, version)

    monkeypatch.setattr(Random, "seed", seed_anyway)


@pytest.fixture(scope="session")
def site():
    with serving() as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=system_chromium(), args=THRIFTY + ROOM_IS_LOOPBACK
        )


@pytest.fixture
def visit(browser, site, request):
    """`visit("sandayi/play/", seed=3)` opens a page on a new 360 px phone.

    `script` runs before each page's own; other options are Playwright's for a browser context.
    This Python answers the page, unless the test is marked `pyodide` or gives its own `base`.
    The test fails if a page throws or asks another host for anything.
    """
    contexts, faults = [], []
    in_pyodide = request.node.get_closest_marker("pyodide")

    def check_host(request, base):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.hostname != urlsplit(base).hostname:
            faults.append(f"asked another host: {request.url}")

    def open_page(path, seed=1, script="", base=site, **options):
        defaults = {"locale": "zh-CN", "reduced_motion": "reduce", "service_workers": "block"}
        context = browser.new_context(**{**PHONE, **defaults, "base_url": base, **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        if base == site and not in_pyodide:
            answer_natively(context)
        context.add_init_script(f"({SEEDED_RANDOM})({seed});{SEPARATE_TAPS};{script}")
        context.on("weberror", lambda thrown: faults.append(thrown.error.stack or thrown.error))
        context.on("request", lambda request: check_host(request, base))
        page = context.new_page()
        page.goto(base + path)
        if options.get("java_script_enabled", True):
            widgets_loaded(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
