"""The Python that ships, and what it costs to fetch."""

import json
from zipfile import ZipFile

import pytest

from bench.heap import CATCH_WORKER
from bench.traffic import CALCULATOR_BUDGET, RULES_BUDGET, fetched
from kaizhuo.registry import GAMES
from steps.paths import SITE
from steps.runtime import engine_sources
from tests.engines.support import granted
from tests.every_call import requests
from tests.site.support import ready

PYTHON_313_BYTECODE = b"\xf3\r\r\n"

CALL = """(request) => new Promise((resolve) => {
  python.addEventListener("message", ({ data }) => resolve(data.reply), { once: true });
  python.postMessage({ type: "call", request });
})"""


def test_every_call_runs_in_the_trimmed_runtime_and_agrees_with_this_python(visit):
    page = visit("submarine/score/", script=CATCH_WORKER)
    ready(page)
    for request in requests():
        request = {**request, "lang": "zh-Hant"}
        reply = json.loads(page.evaluate(CALL, json.dumps(request)))
        assert reply["ok"], (request["op"], reply)
        # Only a record's deal, not what a seed gives, is promised across Pythons.
        if "seed" not in request:
            assert reply == granted(**request), request["op"]


def test_only_bytecode_for_the_runtimes_python_ships():
    engines, stdlib = map(ZipFile, sorted((SITE / "runtime").glob("*.zip")))
    assert set(engines.namelist()) == {f"{name}c" for name in engine_sources()}
    for archive in (engines, stdlib):
        assert {archive.read(name)[:4] for name in archive.namelist()} == {PYTHON_313_BYTECODE}


@pytest.mark.parametrize("game", GAMES)
def test_pages_keep_within_their_byte_budgets(browser, game):
    assert 50_000 < fetched(browser, f"{game}/") <= RULES_BUDGET
    assert 3_000_000 < fetched(browser, f"{game}/score/") <= CALCULATOR_BUDGET
