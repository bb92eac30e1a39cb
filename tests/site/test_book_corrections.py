"""Putting a book right: its seats, its people and its sum, and forms that never mislead."""

from playwright.sync_api import expect

from tests.evenings import NAMES, book, hand, row, sandayi_hands
from tests.site.hindered import HINDERED
from tests.site.scorebook import (
    address,
    at_overview,
    choose,
    everything_stored,
    fill_sandayi,
    finish,
    next_hand,
    open_kept,
    open_row,
    rows,
    totals,
    type_in,
)
from tests.site.support import assert_accessible, assert_fits, tap


def pick(page, name):
    page.locator(".kz-book-people").get_by_text(name, exact=True).tap()


def test_results_stay_with_their_people_who_can_be_merged_and_removed(visit):
    played = [
        hand(winner=0, discarder=None, tai=2),
        hand((4, 1, 2, 3), winner=0, discarder=1, tai=2),
    ]
    page = open_kept(visit, book("mahjong", played, [*NAMES[:4], "王阿明"]))
    before = totals(page)
    for label, move in [("第 1 局", "阿明坐 3 号位"), ("第 2 局", "王阿明坐 2 号位")]:
        open_row(page, label)
        page.get_by_text("谁在场").tap()
        tap(page, move)
        finish(page, "保存")
        if label == "第 1 局":
            expect(rows(page).nth(1)).to_contain_text("+480")
    expect(rows(page)).to_contain_text(["王阿明胡", "阿明自摸", "阿明坐庄"])
    for count in (3, 2):
        tap(page, "撤销")
        at_overview(page)
        expect(rows(page)).to_have_count(count)
    assert totals(page) == before

    tap(page, "换人")
    tap(page, "加人")
    type_in(page, "名单", "阿明、小红、志强")
    tap(page, "读名单")
    expect(page.locator(".kz-roster-names")).to_be_visible()
    tap(page.get_by_role("dialog"), "好了")
    expect(page.locator(".kz-book-bar")).to_contain_text("有 2 位已经在簿上")
    tap(page, "另一位小红")
    expect(page.locator(".kz-book-seating li")).to_have_count(7)
    assert_fits(page)

    tap(page, "合并、删人")
    for name in ("志强", "小红（2）", "老王"):
        pick(page, name)
    tap(page, "删除")
    expect(page.get_by_role("alert")).to_contain_text("老王：第 1 局记着这个人")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    pick(page, "老王")
    tap(page, "删除")
    expect(page.locator(".kz-book-people button")).to_have_count(5)
    pick(page, "阿明")
    pick(page, "王阿明")
    choose(page, "合并后叫", "王阿明")
    assert_accessible(page)
    tap(page, "合并")
    expect(page.locator(".kz-book-people button")).to_have_count(4)
    page.reload()
    at_overview(page)
    # 160 from each as dealer, then 200 from 小红 with the streak that the merge has restored.
    assert totals(page) == {"王阿明": 680, "小红": -360, "老王": -160, "美玲": -160}
    tap(page, "撤销")
    expect(page.locator(".kz-book-resting")).to_contain_text("王阿明")
    assert totals(page) == before


def test_an_uneven_book_is_evened_out_and_no_answer_stands_beside_another_input(visit):
    played = [hand(declarer=0, bid=90, points=5), row("adjust", note="奖励", people=[[1, 8]])]
    page = open_kept(visit, book("sandayi", played), HINDERED)
    open_row(page, "第 1 局")
    page.get_by_text("谁在场").tap()
    tap(page, "阿明坐 2 号位")
    expect(page.locator("[data-gains]")).to_contain_text("阿明+4")
    page.evaluate("hold()")
    type_in(page, "闲家得分", 91)
    expect(page.locator(".kz-book-news")).to_have_text("…")
    expect(page.locator(".kz-book .kz-steps")).to_be_hidden()
    page.evaluate("release()")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    page.evaluate("hold()")
    type_in(page, "闲家得分", 5)
    expect(page.get_by_role("alert")).to_have_count(0)
    page.evaluate("release()")
    finish(page, "保存")

    tap(page, "结算")
    changes = page.locator(".kz-book-changes li")
    expect(changes.first).to_have_text("阿明+4 →+6")
    assert_accessible(page)
    tap(page, "按庄家三份重算")
    expect(page.get_by_role("button", name="改“奖励”")).to_be_visible()
    assert_fits(page)
    page.get_by_role("button", name="大家摊平").evaluate("(it) => { it.click(); it.click(); }")
    expect(page.locator(".kz-book-transfers li")).to_have_count(2)
    at_overview(page)
    assert totals(page) == {"阿明": 4, "小红": 4, "老王": -4, "美玲": -4}
    for _ in range(2):
        tap(page, "撤销")
        at_overview(page)
    expect(changes.first).to_have_text("阿明+4 →+6")


def test_a_draft_in_two_tabs_is_stored_once(visit):
    one = visit(address("sandayi", ""))
    type_in(one, "名单", "\n".join([*NAMES, "罗一苇 请假"]))
    tap(one, "读名单")
    expect(one.locator(".kz-roster-names")).to_be_visible()
    two = one.context.new_page()
    two.goto(one.url)
    expect(two.locator(".kz-roster-skipped")).to_contain_text("罗一苇")
    type_in(two, "第 5 位", "强哥")
    expect(one.get_by_role("textbox", name="第 5 位")).to_have_value("强哥")
    finish(one, "开始记分")
    expect(two.get_by_role("alert")).to_contain_text("另一个页面存好了")
    expect(two.locator(".kz-book-shelf li")).to_have_count(1)

    first, second = sandayi_hands(2)
    next_hand(one)
    two.locator(".kz-book-shelf button").first.tap()
    fill_sandayi(one, first)
    expect(two.locator("[data-gains]")).to_be_visible()
    finish(two)
    expect(one.get_by_role("alert")).to_contain_text("另一个页面存好了")
    expect(rows(one)).to_have_count(1)

    # A tab that was asleep has heard nothing of the other's saving.
    next_hand(one)
    fill_sandayi(one, second)
    two.add_init_script("addEventListener('storage', (it) => it.stopImmediatePropagation())")
    two.reload()
    expect(two.locator("[data-gains]")).to_be_visible()
    finish(one)
    stored = everything_stored(one)
    finish(two)
    expect(two.get_by_role("alert")).to_contain_text("另一个页面存好了")
    expect(rows(two)).to_have_count(2)
    assert everything_stored(two) == stored

    tap(one, "设置")
    two = one.context.new_page()
    two.goto(one.url)
    type_in(two, "标题", "老张家")
    expect(one.get_by_role("textbox", name="标题")).to_have_value("老张家")
    finish(one, "保存")
    expect(two.get_by_role("alert")).to_contain_text("另一个页面存好了")
    expect(two.get_by_role("heading", name="老张家")).to_be_visible()
