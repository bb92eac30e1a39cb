"""The rules page, the calculator and the analyser."""

import json

from playwright.sync_api import expect

from kaizhuo.mahjong.rules import PATTERNS, Rule
from tests.engines.support import granted
from tests.games.mahjong.site.mahjong_table import faces
from tests.site.scorebook import SAMPLES
from tests.site.support import assert_accessible, assert_fits, engine_is, ready, tap


def enter(scope, tiles):
    for face in tiles:
        scope.locator(".mj-keys button", has_text=face).tap()


def payments(scope):
    return scope.locator(".mj-payments dd")


def test_the_calculator_scores_a_tapped_hand_a_bare_count_and_the_minimum(visit):
    page = visit("mahjong/score/")
    form = page.locator("kz-mahjong-score")
    enter(form, "車馬包卒卒")
    form.get_by_role("button", name="吃", exact=True).tap()
    assert_accessible(page)
    enter(form, "將")
    form.get_by_role("group", name="谁胡").get_by_role("button", name="南家").tap()
    form.get_by_role("button", name="连庄加 1").tap()
    # 一条龙 4, 清一色 1 and 自摸 1; the dealer pays 3 台 more.
    expect(payments(form)).to_have_text(["−280", "+720", "−220", "−220"])
    assert_fits(page)
    assert_accessible(page)
    form.locator(".kz-steps li", has_text="一条龙").get_by_role("link").tap()
    expect(page.get_by_role("dialog")).to_contain_text("同一种颜色的两条顺子")
    expect(page.get_by_role("dialog")).not_to_contain_text("双龙抱")
    tap(page, "关闭")

    form.get_by_text("细则", exact=True).tap()
    form.locator("summary", has_text="台数表").tap()
    form.get_by_role("textbox", name="一条龙").fill("5")
    expect(payments(form).nth(1)).to_have_text("+780")
    tap(page, "杠上开花")
    expect(form.get_by_role("alert")).to_contain_text("杠上开花要先有杠")
    assert faces(form.locator(".mj-tray")) == "車馬包卒卒將士象"

    tap(page, "直接填台数")
    form.get_by_role("textbox", name="台数", exact=True).fill("3")
    form.get_by_role("button", name="连庄加 1").tap()
    expect(payments(form)).to_have_text(["−260", "+580", "−160", "−160"])

    form.get_by_role("textbox", name="台数", exact=True).fill("0")
    expect(form.get_by_role("alert")).to_contain_text("自摸至少有 1 台")

    form.get_by_text("底和台").tap()
    form.get_by_role("textbox", name="底", exact=True).fill("300")
    tap(page, "点牌算台")
    tap(page, "天胡")
    tap(page, "清空")
    enter(form, "帥仕相卒卒卒馬馬")
    expect(form.locator(".mj-total")).to_have_text("3 台")
    kept = page.evaluate("JSON.parse(localStorage['kaizhuo:stakes:mahjong'])")
    assert kept == json.loads((SAMPLES / "stakes-mahjong-1.json").read_text())
    page.goto(page.url.partition("?")[0])
    expect(form).to_contain_text("底 300，每台 20")

    minimum = page.locator("kz-mahjong-minimum")
    minimum.get_by_role("button", name="连庄加 1").tap()
    base = minimum.get_by_role("textbox", name="底", exact=True)
    expect(base).to_have_value("300")
    base.fill("100")
    expect(minimum.locator(".mj-total")).to_have_text("每人至少 490 点")
    expect(form).to_contain_text("底 100，每台 20")
    assert page.evaluate("JSON.parse(localStorage['kaizhuo:stakes:mahjong']).base") == 100


def test_the_analyser_reads_pasted_tiles_counts_seen_ones_and_keeps_them_in_the_url(visit):
    page = visit("mahjong/lab/")
    ready(page)
    text = page.get_by_role("textbox", name="用文字写的牌")
    text.fill("将士东")
    tap(page, "当手牌")
    expect(page.get_by_role("alert")).to_contain_text("“东”不是象棋麻将的牌")
    expect(text).to_have_value("将士东")

    text.fill("黑：将士，象x3\n红：一对兵")
    read = page.get_by_role("status", name="读成的牌")
    expect(read).to_contain_text("读成 7 张")
    assert faces(read) == "將士象象象兵兵"
    tap(page, "当手牌")
    tap(page, "已见")
    enter(page, "兵")
    tap(page, "1")
    # One 象 and one 兵 among 48 unseen tiles.
    expect(page.locator(".mj-line-head")).to_contain_text("听牌可胡 2 种 2 张")
    expect(page.locator(".mj-chance b")).to_have_text("4.2%")
    assert_fits(page)
    assert_accessible(page)

    tap(page, "5")
    page.reload()
    estimate = granted("mahjong.chance", hand="將士象象象兵兵", seen="兵", draws=5)["lines"][0]
    expect(page.locator(".mj-chance b")).to_have_text(f"约 {estimate['chance']:.0%}")
    page.get_by_role("button", name="摸 黑象").tap()
    expect(page.get_by_role("heading", name="已经胡了")).to_be_visible()


def test_a_pattern_opens_in_the_analyser_and_an_example_is_judged_again(visit):
    page = visit("mahjong/")
    engine_is(page, "idle")
    example = page.locator("kz-mahjong-lab").first
    example.get_by_role("button", name="拿掉黑將").tap()
    enter(example, "卒")
    expect(example.locator(".mj-line").first).to_have_attribute("data-discard", "卒")

    page.locator("#tai-two-kongs ~ p .mj-pattern").first.tap()
    expect(page.get_by_role("heading", name="听什么")).to_be_visible()
    expect(page.locator(".mj-worth").first).to_contain_text("二杠子")
    assert faces(page.locator(".mj-tray")) == "帥帥馬馬馬馬兵兵兵兵"


def test_the_rules_read_whole_with_scripts_off_and_hold_every_anchor(visit):
    page = visit("zh-hant/mahjong/", java_script_enabled=False)
    anchors = page.locator("article :is(h3, h4)[id]").evaluate_all("all => all.map(h => h.id)")
    assert set(Rule) <= set(anchors)
    expect(page.locator(".mj-pattern")).to_have_count(len(PATTERNS))
    text = page.locator("article").inner_text()
    assert all(words in text for words in ("2917", "過水", "台數", "−260"))
    assert "4088" not in text, "it is the count under a house rule"
    assert "4088" in page.locator("article").text_content()
    assert not set(text) & set("臺鬍衚伡㐷杠")
    assert_fits(page)
