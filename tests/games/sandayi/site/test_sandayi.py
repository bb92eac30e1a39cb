"""The 三打一 rules page, calculator and lab. The table is in test_sandayi_table.py."""

from playwright.sync_api import expect

from kaizhuo.sandayi.rules import Rule
from tests.site.support import assert_accessible, assert_fits, engine_is, tap
from tests.site.tricks import CORNER

SCORE_LINK = (
    "sandayi/score/?hand=1.eyJiaWQiOjkwLCJwb2ludHMiOjAsIndvbl90cmljayI6dHJ1ZSwia2l0dHki"
    "OjAsImxhc3QiOiJkZWNsYXJlciIsInJ1bGVzIjp7fX0"
)
LAB_LINK = (
    "sandayi/lab/?hand=1.eyJ0cnVtcCI6IkQiLCJwbGF5cyI6WyJDQSBDQSJdLCJoYW5kIjoiQzEwIEMx"
    "MCBDMyIsInBsYXkiOiJDMTAgQzMiLCJydWxlcyI6e319"
)
"""Links in the first format, which must always open."""


def test_the_calculator_counts_tapped_cards_and_the_kitty_under_each_preset(visit):
    page = visit(SCORE_LINK)
    shares = page.locator(".sdy-share")
    expect(shares).to_have_text(["庄家+8", "闲家每人−4"])
    tap(page, "100")
    for rank in ("K", "K", "10", "10", "5"):
        page.get_by_role("button", name=f"闲家得分加一张 {rank}").tap()
    expect(shares).to_have_text(["庄家+6", "闲家每人−3"])
    tap(page, "抠底 底分 ×2")
    page.get_by_role("button", name="底牌分加一张 K").tap()
    expect(page.locator(".kz-steps")).to_contain_text("底牌 10 分 × 2 = 20 分，合计 65 分")
    expect(shares).to_have_text(["庄家−6", "闲家每人+3"])
    tap(page, "简明")
    expect(shares).to_have_text(["庄家+9", "闲家每人−3"])
    assert_fits(page)
    assert_accessible(page)

    points = page.get_by_role("textbox", name="闲家得分")
    points.fill("43")
    expect(page.get_by_role("alert")).to_contain_text("总是 5 的倍数")
    expect(points).to_have_value("43")
    tap(page, "闲家得分：清零")
    tap(page, "庄家赢 保底")
    page.get_by_role("switch", name="闲家一轮都没赢").tap()
    expect(shares).to_have_text(["庄家+36", "闲家每人−12"])


def test_the_rules_read_whole_with_scripts_off(visit):
    page = visit("sandayi/", java_script_enabled=False)
    anchors = {heading.get_attribute("id") for heading in page.locator("h3").all()}
    assert set(Rule) <= anchors
    expect(page.locator("article")).to_contain_text("你还有一对红桃 5，必须跟对子")
    expect(page.locator("article")).not_to_contain_text("**")


def test_an_example_starts_python_and_is_judged_again(visit):
    page = visit("sandayi/")
    engine_is(page, "idle")
    assert_fits(page)
    eight = page.locator("kz-sandayi-lab").first.locator(".sdy-row-cards > button")
    assert eight.evaluate_all("(cards) => new Set(cards.map((card) => card.offsetTop)).size") == 1
    example = page.locator("kz-sandayi-lab", has_text="想留下这对 5")
    hand = example.get_by_role("group", name="手牌")
    hand.get_by_role("button", name="红桃 9").tap()
    hand.get_by_role("button", name="红桃 5", pressed=False).tap()
    expect(example).to_contain_text("可以出，但不是最大")
    example.get_by_role("button", name="还原").tap()
    expect(example).to_contain_text("不能这样出")
    assert_accessible(page)


def test_a_dispute_is_tapped_into_the_lab_and_kept_in_its_address(visit):
    page = visit("sandayi/lab/")
    result = page.locator(".kz-result")
    tap(page, "清空重摆")
    for name in ("加一张红桃 K", "加一张红桃 K", "摆第 2 家", "加一张红桃 2", "加一张红桃 2"):
        tap(page, name)
    expect(result).to_contain_text("眼下第 2 家最大，桌上 20 分")
    tap(page, "摆手牌")
    for name in ("加一张大王", "加一张大王", "加一张红桃 3", "加一张大王"):
        tap(page, name)
    expect(page.get_by_role("alert")).to_contain_text("大王出现了 3 次")
    assert_accessible(page)
    tap(page, "删掉最后一张")
    tap(page, "手牌：好了")
    for index in range(2):
        page.get_by_role("button", name="大王，主牌").nth(index).tap(position=CORNER)
    expect(result).to_contain_text("你还有红桃 3，必须先跟红桃")
    expect(result.get_by_role("button")).to_have_count(1)
    assert_fits(page)

    page.reload()
    expect(result).to_contain_text("你还有红桃 3，必须先跟红桃")
    tap(page, "红桃")
    expect(result).to_contain_text("可以出，而且最大")
    below_jokers = page.locator(".sdy-ladder li").nth(2).get_by_role("img")
    expect(below_jokers).to_have_accessible_name("红桃 2")


def test_the_lab_opens_a_link_and_reads_a_pasted_trick(visit):
    page = visit(LAB_LINK)
    result = page.locator(".kz-result")
    expect(result).to_contain_text("你还有一对梅花 10，必须跟对子")
    page.get_by_text("打字或粘贴").tap()
    trick = page.get_by_role("textbox", name="桌上的牌")
    trick.fill("♥AA / 红桃五角")
    tap(page, "摆上去")
    expect(page.get_by_role("alert")).to_contain_text("读不懂")
    expect(trick).to_have_value("♥AA / 红桃五角")
    trick.fill("♥️AA\r\n紅桃５，紅桃５\r\n♠33\r\n大鬼 小王")
    page.get_by_role("textbox", name="主", exact=True).fill("葵扇")
    expect(page.get_by_role("status", name="读成的牌").get_by_role("img")).to_have_count(8)
    tap(page, "摆上去")
    expect(result).to_contain_text("第 3 家赢，收 10 分")
    assert_accessible(page)


def test_a_preset_says_once_what_it_changes(visit):
    page = visit("sandayi/score/")
    tap(page, "均衡")
    note = page.locator("[aria-label=玩法] + .kz-note").first
    expect(note).to_contain_text("200 减叫分")
    assert note.inner_text().count("200 减叫分") == 1
