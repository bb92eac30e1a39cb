"""The 打潜艇 rules page and calculator. The table is in test_submarine_table.py."""

from playwright.sync_api import expect

from tests.games.submarine.site.submarine_table import points
from tests.site.support import assert_fits, engine_is, ready, tap


def settled(page):
    expect(page.locator("[data-waiting]")).to_have_count(0)


def test_the_calculator_scores_a_tie_and_a_cheat_and_explains_each_step(visit):
    page = visit("submarine/score/")
    ready(page)
    tap(page, "梅花出局的轮次加 1")
    tap(page, "方块作弊")
    settled(page)
    assert points(page) == {"S": 2, "H": 1, "C": 1, "D": -1}
    expect(page.locator(".kz-steps")).to_contain_text("方块最先出局，下一局先开火")
    assert_fits(page)

    page.locator(".kz-steps li", has_text="中弹不认").get_by_role("link").tap()
    expect(page.get_by_role("dialog")).to_contain_text("一组一局最多扣一次")
    tap(page, "关闭")

    page.reload()
    ready(page)
    settled(page)
    assert points(page) == {"S": 2, "H": 1, "C": 1, "D": -1}


def test_the_calculator_names_what_is_wrong_and_keeps_what_was_typed(visit):
    page = visit("submarine/score/")
    field = page.get_by_role("textbox", name="红桃出局的轮次")
    field.fill("99")
    expect(page.get_by_role("alert")).to_contain_text("红桃不可能在第 99 轮出局")
    field.fill("三")
    expect(page.get_by_role("alert")).to_contain_text("出局的轮次")
    expect(field).to_have_value("三")


def test_an_example_starts_python_and_is_judged_again(visit):
    page = visit("submarine/")
    engine_is(page, "idle")
    example = page.locator("kz-submarine-order").first
    expect(example.get_by_role("img", name="方块 1 号，第 2 发")).to_be_visible()
    example.get_by_role("button", name="小鬼：逆时针").tap()
    expect(example.get_by_role("img", name="红桃 5 号，第 2 发")).to_be_visible()
    shot = page.locator("kz-submarine-shot").first
    expect(shot).to_contain_text("2、3 号中弹")
    shot.get_by_role("button", name="红桃 K").tap()
    expect(shot).to_contain_text("打红桃 K：没中")
