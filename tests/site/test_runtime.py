"""The Python that ships, and what it costs to fetch."""

import json
import lzma
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from bench.heap import CATCH_WORKER
from bench.traffic import CALCULATOR_BUDGET, RULES_BUDGET, fetched
from kaizhuo.registry import GAMES
from steps.bytecode import unzipped
from steps.packages import engine_sources
from steps.paths import SITE
from tests.engines.support import ask, cases
from tests.every_call import requests
from tests.site.support import engine_is, follow, ready, tap

pytestmark = pytest.mark.pyodide

PYTHON_313_BYTECODE = b"\xf3\r\r\n"

# A worker in an iPad's Safari says that it is on a Mac, and has no stack switching. What must not
# be compiled there are Pyodide's two tiny modules that use wasm GC.
IPAD_WORKER = """
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
delete WebAssembly.Suspending;
self.tinyModules = 0;
const { compile, Module } = WebAssembly;
const usesGc = (bytes) => bytes.length < 1000 && new Uint8Array(bytes).includes(0xfb);
WebAssembly.compile = (bytes) => ((tinyModules += usesGc(bytes)), compile(bytes));
WebAssembly.Module = new Proxy(Module, {
  construct: (_, [bytes]) => ((tinyModules += usesGc(bytes)), new Module(bytes)),
});
"""


def test_every_call_and_stored_case_gets_this_pythons_reply_from_the_shipped_one(visit):
    page = visit("submarine/score/", script=CATCH_WORKER)
    ready(page)
    good = [{**request, "lang": "zh-Hant"} for request in requests()]
    stored = [case["request"] for case in cases("")]
    assert len(stored) > 100
    for request in good + stored:
        reply = json.loads(page.evaluate("askPython", json.dumps(request)))
        assert reply["ok"] or request in stored, (request["op"], reply)
        # Only a record's deal, not what a seed gives, is promised across Pythons.
        if "seed" not in request:
            assert reply == ask(**request), request["op"]


def test_only_bytecode_for_the_runtimes_python_ships_and_each_module_once():
    files = [
        each
        for path in (SITE / "runtime").glob("*.zip.xz")
        for each in unzipped(lzma.decompress(path.read_bytes())).items()
    ]
    ours = [name for name, _ in files if name.startswith("kaizhuo/")]
    assert sorted(ours) == sorted(f"{name}c" for name in engine_sources())
    assert {code[:4] for _, code in files} == {PYTHON_313_BYTECODE}


@pytest.mark.parametrize("game", GAMES)
def test_pages_keep_within_their_byte_budgets(browser, game):
    assert 50_000 < fetched(browser, f"{game}/") <= RULES_BUDGET
    assert 1_500_000 < fetched(browser, f"{game}/score/") <= CALCULATOR_BUDGET


def test_a_games_python_is_fetched_when_its_page_is_opened_and_a_break_can_be_retried(visit):
    page = visit("")
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))

    def games_fetched():
        return {game for game in GAMES for url in asked if f"/runtime/{game}-" in url}

    page.goto("submarine/score/")
    ready(page)
    assert games_fetched() == {"submarine"}

    page.context.route("**/runtime/mahjong-*", lambda route: route.abort())
    follow(page, "mahjong/score/")
    engine_is(page, "failed")
    expect(page.locator("[data-banner=engine]")).to_contain_text("网络断了")
    page.context.unroute("**/runtime/mahjong-*")
    tap(page, "重试")
    ready(page)
    assert games_fetched() == {"submarine", "mahjong"}


def test_the_offline_copy_waits_for_the_first_answer(visit):
    script = """const { serviceWorker: workers = {} } = navigator, { register } = workers;
      workers.register = function (url) {
        window.engineAtRegistration ??= document.documentElement.dataset.engine;
        return register.call(this, url);
      };"""
    page = visit("sandayi/score/", script=script, service_workers="allow")
    assert page.wait_for_function("window.engineAtRegistration").json_value() == "ready"


@pytest.mark.parametrize(("touch_points", "modules"), [(5, 0), (0, 2)], ids=["iPad", "Mac"])
def test_pyodides_guard_against_the_ios_crash_fires_on_an_ipad(visit, touch_points, modules):
    touches = f'Object.defineProperty(navigator, "maxTouchPoints", {{ value: {touch_points} }})'
    page = visit("", script=touches)
    page.route(
        "**/app-*/worker.js",
        lambda route: route.fulfill(
            content_type="text/javascript", body=IPAD_WORKER + route.fetch().text()
        ),
    )
    page.goto("submarine/score/")
    ready(page)
    (worker,) = [each for each in page.workers if "/app-" in each.url]
    assert worker.evaluate("tinyModules") == modules


@pytest.mark.parametrize("folder", ["", "zh-hant/"])
def test_the_footer_leads_to_the_licences_of_what_ships(visit, folder):
    page = visit(f"{folder}mahjong/house/", java_script_enabled=False)
    link = page.locator(".kz-footer a").get_attribute("href")
    notices = page.request.get(urljoin(page.url, link)).text()
    for words in ("Mozilla Public License", "Python Software Foundation", "xzwasm", "OPEN FONT"):
        assert words in notices
