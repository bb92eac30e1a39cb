"""The service worker, against a host that goes away or moves on to another build."""

import threading

import pytest
from aiohttp import web
from playwright.sync_api import expect

from steps.offline import write_service_worker
from tests.site.support import built_pages, copy_of_site, ready, serving, tap, widgets_loaded


def stored_for_offline(page):
    expect(page.locator("#kz-offline")).to_contain_text("没有网络也能用")


def test_once_the_engine_has_run_every_page_works_with_the_host_gone(visit):
    gone = threading.Event()

    @web.middleware
    async def flaky(request, handler):
        if gone.is_set():
            request.transport.close()
            return web.Response()
        return await handler(request)

    with serving(middleware=flaky) as address:
        page = visit("submarine/score/", base=address, service_workers="allow")
        stored_for_offline(page)
        tools = page.context.new_cdp_session(page)
        manifest = tools.send("Page.getAppManifest")
        assert not manifest["errors"]
        assert manifest["manifest"]["startUrl"] == address

        gone.set()
        tools.send("Network.clearBrowserCache")
        paths = [folder + path for folder in ("", "zh-hant/") for path in built_pages(folder)]
        fetch_all = "(urls) => Promise.all(urls.map(async (url) => (await fetch(url)).ok))"
        assert all(page.evaluate(fetch_all, [address + path + "?hand=1" for path in paths]))
        page.goto("zh-hant/sandayi/score")
        ready(page)
        page.goto("sandayi/。#follow-pair。")
        expect(page.locator("#follow-pair")).to_be_in_viewport()
        page.goto("nowhere/")
        expect(page.get_by_role("heading", name="没有这一页")).to_be_visible()
        page.goto("submarine/play/")
        tap(page, "开战")
        expect(page.locator(".kz-throws")).to_be_visible()


@pytest.fixture
def host(tmp_path):
    """A copy of the site, and its address."""
    site = copy_of_site(tmp_path)
    with serving(site) as address:
        yield site, address


def publish_next_build(site):
    """Pages that say 新版, and scripts under another name."""
    (old,) = (site / "assets").glob("app-*")
    for app in list(site.rglob(old.name)):
        app.rename(app.with_name("app-next"))
    for page in site.rglob("index.html"):
        html = page.read_text("utf-8").replace(old.name, "app-next")
        page.write_text(html.replace("<title>", "<title>新版 ", 1), "utf-8")
    write_service_worker(site)


def check_for_update(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_an_update_waits_for_the_users_word_and_keeps_the_game(visit, host):
    site, address = host
    page = visit("submarine/play/", base=address, service_workers="allow")
    tap(page, "开战")
    stored_for_offline(page)
    publish_next_build(site)
    check_for_update(page)
    tap(page, "以后再说")

    # Not even closing every tab brings it in.
    context = page.context
    page.close()
    page, other = context.new_page(), context.new_page()
    page.goto("submarine/play/")
    other.goto("submarine/")
    expect(page.locator(".kz-throws")).to_be_visible()
    assert "新版" not in page.title()

    with page.expect_navigation():
        tap(page, "更新")
    assert "新版" in page.title()
    expect(page.locator(".kz-throws")).to_be_visible()
    expect(page.locator("[data-banner=update]")).to_have_count(0)

    # The other tab has not started Python yet, and still finds its own build's worker.
    widgets_loaded(other)
    other.locator("kz-submarine-shot").first.get_by_role("button", name="红桃 K").tap()
    expect(other.locator("kz-submarine-shot").first).to_contain_text("打红桃 K：没中")
    assert "新版" not in other.title()


def test_a_half_published_build_is_not_stored(visit, host):
    site, address = host
    with (site / "mahjong/index.html").open("a") as page_of_another_build:
        page_of_another_build.write(" ")
    page = visit("submarine/score/", base=address, service_workers="allow")
    expect(page.locator("#kz-offline")).to_contain_text("还没存到本机")
    write_service_worker(site)
    check_for_update(page)
    stored_for_offline(page)
