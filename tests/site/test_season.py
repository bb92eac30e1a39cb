"""Season totals, and the one backup of everything."""

import json

from playwright.sync_api import expect

from tests.evenings import book, hand
from tests.site.support import assert_accessible, assert_fits, keeping_house_rules, tap

MADE = {"bid": 80, "points": 20}
BOOKS = [
    book("sandayi", [hand(declarer=0, **MADE)] * 2, id="a", date="2025-12-26"),
    book("sandayi", [hand(declarer=1, **MADE)], id="b", date="2026-01-02"),
    book("sandayi", [hand(declarer=0, **MADE)], ["明仔", "<b>", "老王", "美玲"], id="c"),
]
SHELF = ";".join(
    f"localStorage['kaizhuo:book:sandayi:{each['id']}:00000001-a'] = "
    + json.dumps(json.dumps({"format": 1, "time": 1, "book": each | {"closed": True}}))
    for each in BOOKS
)


def open_season(page):
    page.locator(".kz-book-tabs").get_by_role("button").last.tap()
    page.get_by_role("button", name="全部记分簿").or_(page.get_by_text("总账")).first.wait_for()
    if not page.get_by_role("button", name="总账").count():
        tap(page, "全部记分簿")
    tap(page, "总账")
    return page.locator(".kz-season tbody tr")


def test_a_season_is_added_up_and_moves_to_another_phone_in_one_file(visit):
    rules = keeping_house_rules("mahjong", {"cap": 6})
    page = visit("sandayi/score/", script=f"{rules};if (location.host) {{{SHELF}}}")
    rows = open_season(page)
    expect(rows.first.locator("> *")).to_have_text(["1阿明", "2", "3", "2", "+3"])
    page.get_by_text("两个名字是同一个人").tap()
    for label in ("阿明", "明仔", "算作一个人"):
        tap(page, label)
    expect(rows.first.locator("> *")).to_have_text(["1阿明", "3", "4", "3", "+5"])
    expect(page.get_by_role("img", name="总分走势")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)
    page.get_by_label("从", exact=True).fill("2026-01-01")
    expect(page.locator(".kz-season caption")).to_have_text("共 2 晚，2 局")
    tap(page, "返回")
    tap(page, "全部备份")
    with page.expect_download() as download:
        tap(page, "备份全部")

    other = visit("")
    tap(other, "全部备份和恢复")
    other.locator("input[type=file]").set_input_files(download.value.path())
    expect(other.get_by_role("dialog")).to_contain_text("会添上：3 本记分簿")
    assert not other.evaluate("Object.keys(localStorage).join().includes('book')")
    tap(other, "恢复")
    with other.expect_navigation():
        tap(other, "好")
    other.goto("sandayi/score/")
    expect(open_season(other).first).to_contain_text("+5")
    other.goto("mahjong/")
    expect(other.get_by_role("heading", name="本桌家规：老张家")).to_be_visible()
