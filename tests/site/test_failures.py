"""What a poor network, an old browser, a clumsy thumb or a full store does to a page."""

import asyncio
import threading

import pytest
from aiohttp import web
from playwright.sync_api import expect

from steps.paths import SITE
from steps.serving import PREFIX
from tests.site.support import double_tap, engine_is, packed, serving, tap
from tests.site.tables import stored

CHEAT = "中弹不认"


def spoiling(ending, spoil):
    """A host that sends one file wrongly until `mended` is set."""

    @web.middleware
    async def host(request, handler):
        if request.path.endswith(ending) and not host.mended.is_set():
            content = (SITE / request.path.removeprefix(PREFIX)).read_bytes()
            if (spoilt := await spoil(request, content)) is not None:
                return spoilt
        return await handler(request)

    host.mended = threading.Event()
    return host


async def missing(request, content):
    return web.Response(status=404)


async def half_a_file(request, content):
    return web.Response(body=content[:20_000], headers={"Cache-Control": "max-age=600"})


async def hung_up(request, content):
    response = web.StreamResponse(headers={"Content-Length": str(len(content))})
    await response.prepare(request)
    await response.write(content[:20_000])
    request.transport.close()
    return response


@pytest.mark.parametrize(
    ("ending", "spoil", "cause"),
    [
        (".wasm.xz", missing, "找不到"),
        (".wasm.xz", half_a_file, "不完整"),
        (".wasm.xz", hung_up, "网络断了"),
        (".zip.xz", half_a_file, "不完整"),
        ("worker.js", missing, "没下载完"),
    ],
)
def test_a_failed_load_says_why_and_a_retry_answers_what_was_tapped(visit, ending, spoil, cause):
    handler = spoiling(ending, spoil)
    with serving(middleware=handler) as address:
        page = visit("submarine/score/", base=address)
        tap(page, "方块作弊")
        engine_is(page, "failed")
        expect(page.locator("[data-banner=engine]")).to_contain_text(cause)
        handler.mended.set()
        tap(page, "重试")
        expect(page.locator(".kz-steps")).to_contain_text(CHEAT)


def test_a_slow_load_shows_progress_and_then_answers_what_was_tapped(visit):
    async def held_back(request, content):
        await asyncio.to_thread(handler.mended.wait, 60)

    handler = spoiling(".wasm.xz", held_back)
    with serving(middleware=handler) as address:
        page = visit("submarine/score/", base=address)
        tap(page, "方块作弊")
        page.wait_for_function("document.querySelector('progress')?.value > 0")
        engine_is(page, "loading")
        handler.mended.set()
        expect(page.locator(".kz-steps")).to_contain_text(CHEAT)


def test_with_no_webassembly_the_page_says_so_and_still_reads(visit):
    page = visit("submarine/score/", script="delete window.WebAssembly")
    engine_is(page, "failed")
    expect(page.locator("[data-banner=engine]")).to_contain_text("不支持 WebAssembly")
    expect(page.locator(".kz-places li")).to_have_count(4)


def two_people_at_a_table(visit, **options):
    page = visit("submarine/play/", **options)
    tap(page, "2 组")
    tap(page.get_by_role("group", name="红桃"), "真人")
    tap(page, "开战")
    tap(page, "拿到了，继续")
    return page


@pytest.mark.pyodide
def test_a_worker_that_dies_in_mid_game_is_replaced_and_the_game_goes_on(visit):
    # The watchdog counts its ticks, so quicker ticks shorten its wait for a dead worker.
    script = """
      const Real = Worker, every = setInterval;
      window.Worker = function (url) {
        const worker = new Real(url);
        if (String(url).includes("/app-")) { window.python = worker; window.dead = false; }
        return worker;
      };
      window.setInterval = (tick, ms) => every(tick, window.dead ? 10 : ms);
    """
    page = two_people_at_a_table(visit, script=script)
    tap(page, "石头")
    tap(page, "拿到了，继续")
    page.get_by_role("button", name="布").wait_for()
    page.evaluate("python.terminate(); dead = true")
    tap(page, "布")
    expect(page.locator(".kz-jokers")).to_be_visible()
    assert [each["seat"] for each in stored(page)["record"]["actions"]] == [0, 1]


def test_a_double_tap_acts_once_and_the_back_button_returns_to_the_game(visit):
    page = two_people_at_a_table(visit)
    double_tap(page.get_by_role("button", name="石头"))
    expect(page.locator(".kz-handover")).to_contain_text("红桃")
    assert [bool(ask["answer"]) for ask in stored(page)["asks"]] == [True, False]
    page.locator(".kz-tabs").get_by_role("link", name="规则").tap()
    expect(page.locator("#summary")).to_be_attached()
    page.go_back()
    expect(page.locator(".kz-handover")).to_contain_text("红桃")
    assert [bool(ask["answer"]) for ask in stored(page)["asks"]] == [True, False]


@pytest.mark.parametrize(
    "script",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        """for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(
             window, name, { get() { throw new DOMException("", "SecurityError") } })""",
    ],
    ids=["full", "denied"],
)
def test_a_store_that_is_full_or_denied_gives_a_warning_and_play_goes_on(visit, script):
    page = two_people_at_a_table(visit, script=script)
    expect(page.locator("[data-banner=storage]")).to_contain_text("存储满了或被禁用")
    tap(page, "石头")
    expect(page.locator(".kz-handover")).to_contain_text("红桃")


def test_a_damaged_game_is_set_aside_and_not_lost(visit):
    script = "if (location.host) localStorage['kaizhuo:table:submarine'] ??= '{\"format\": 1, '"
    page = visit("submarine/play/", script=script)
    expect(page.locator("[data-banner=unreadable]")).to_contain_text("打不开")
    tap(page, "开战")
    expect(page.locator(".kz-throws")).to_be_visible()
    assert page.evaluate("localStorage['kaizhuo:unreadable:table:submarine']") == '{"format": 1, '


HAND = packed({"out": {"S": None, "H": 2}, "cheated": []})


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (HAND[:-9], "不完整"),
        ("2" + HAND[1:], "来自新版"),
        (packed({"out": 3}), "对不上"),
        (HAND + "A" * 33_000, "太长"),
    ],
    ids=["cut", "newer", "wrong", "long"],
)
def test_a_damaged_link_is_refused_with_its_cause(visit, link, cause):
    page = visit(f"submarine/?hand={link}")
    expect(page.get_by_role("alert")).to_contain_text(cause)
    engine_is(page, "idle")
