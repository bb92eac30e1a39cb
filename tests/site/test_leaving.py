"""Loading another page: over rows that the store refused, and once the running build is gone."""

import json

from playwright.sync_api import expect

from tests.evenings import book
from tests.site.scorebook import downloaded, open_kept
from tests.site.support import copy_of_site, engine_is, ready, serving, tap
from tests.site.test_book_keeping import FILL_THE_STORE, HANDS, assert_totals, record
from tests.site.test_offline import check_for_update, publish_next_build, stored_for_offline

REFUSES_TO_UNLOAD = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"


def stay(page):
    expect(page.get_by_role("dialog")).to_contain_text("没存上的有：记分簿")
    tap(page, "先留下")


def test_nothing_loads_a_page_over_unsaved_rows_without_asking(visit, tmp_path):
    site = copy_of_site(tmp_path)
    with serving(site) as address:
        page = open_kept(visit, book("sandayi", HANDS[:1]), base=address, service_workers="allow")
        stored_for_offline(page)
        assert not page.evaluate(REFUSES_TO_UNLOAD)
        page.evaluate(FILL_THE_STORE)
        record(page, HANDS[1])
        record(page, HANDS[2])
        assert page.evaluate(REFUSES_TO_UNLOAD)

        tap(page, "知道了")
        page.locator(".kz-script").tap()
        path = downloaded(page, page.get_by_role("button", name="备份记分簿"))
        assert len(json.loads(path.read_text("utf-8"))["rows"]) == 3

        publish_next_build(site)
        check_for_update(page)
        tap(page, "更新")
        stay(page)

        other = page.context.new_page()
        other.goto("")
        with other.expect_navigation():
            tap(other, "更新")
        tap(page, "以后再说")
        page.locator(".kz-tabs").get_by_role("link", name="规则", exact=True).tap()
        stay(page)
        assert_totals(page, HANDS[:3])

        page.evaluate("localStorage.removeItem('filler0')")
        with page.expect_navigation():
            tap(page, "更新到新版本")
        assert "新版" in page.title()
        assert_totals(page, HANDS[:3])


def test_with_no_service_worker_a_build_that_is_gone_offers_a_reload(visit, tmp_path):
    site = copy_of_site(tmp_path)
    with serving(site) as address:
        rules = visit("submarine/", base=address)
        calculator = visit("submarine/score/", base=address)
        ready(calculator)
        publish_next_build(site)

        rules.locator("kz-submarine-shot").first.get_by_role("button", name="红桃 K").tap()
        engine_is(rules, "failed")
        expect(rules.locator("[data-banner=engine]")).to_contain_text("网站更新了")
        tap(rules, "刷新")
        expect(rules.locator("kz-submarine-shot").first).to_contain_text("打红桃 K：没中")

        tap(calculator, "记分簿")
        tap(calculator, "刷新")
        expect(calculator.get_by_role("textbox", name="名单")).to_be_visible()
