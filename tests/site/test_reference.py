"""The rules pages: under house rules, on paper, and as a place to come back to."""

import re

import pytest
from playwright.sync_api import expect

from kaizhuo.registry import GAMES
from steps.asking import ask
from tests.site.support import assert_lands, follow, keeping_house_rules


def sheets_of_paper(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4")))


def every_switch_changed(game):
    described = ask("rules.describe", game=game)

    def other(spec, usual):
        if spec["kind"] == "table":
            return {row: number + 1 for row, number in usual.items()}
        if spec["kind"] == "choice":
            return next(each["value"] for each in spec["choices"] if each["value"] != usual)
        if spec["kind"] == "number":
            return spec["low"] if usual != spec["low"] else usual + 1
        return {"五兵合纵": 2, "五卒连横": 2} if spec["kind"] == "named" else not usual

    return {s["name"]: other(s, described["defaults"][s["name"]]) for s in described["switches"]}


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_print_on_ten_pages_at_most_and_the_sheet_on_two(visit, game):
    page = visit(f"{game}/", color_scheme="dark")
    expect(page.get_by_role("button", name="打印规则")).to_be_visible()
    assert sheets_of_paper(page) <= 10
    page.emulate_media(media="print")
    expect(page.locator("#kz-page :is(input, .kz-button, .kz-chip):visible")).to_have_count(0)
    page.emulate_media(media="null")
    page.get_by_role("link", name="一页速查、记分表").tap()
    expect(page.get_by_role("img", name="完整规则的二维码")).to_be_visible()
    assert sheets_of_paper(page) == 2
    page.evaluate(keeping_house_rules(game, every_switch_changed(game)))
    page.reload()
    expect(page.locator(".kz-crib-head")).to_contain_text("这一桌按“老张家”打")
    assert sheets_of_paper(page) == 2


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_sources_disputes_and_a_sample_that_replays(visit, game):
    page = visit(f"{game}/")
    expect(page.locator("#sources")).to_be_attached()
    assert page.locator("h4[data-about] + p + .kz-slot .kz-example").count() >= 3
    page.locator(".kz-sample a").last.tap()
    expect(page.locator(".kz-last-move small")).to_have_text(re.compile(r"^(\d+) / \1$"))


def test_a_table_with_no_jokers_or_bombs_reads_of_neither(visit):
    page = visit("sandayi/", script=keeping_house_rules("sandayi", {"jokers": 0, "bombs": False}))
    for path in ("sandayi/", "sandayi/sheet/"):
        follow(page, path)
        summary = page.locator(".abstract")
        expect(summary).to_contain_text("每人 24 张", use_inner_text=True)
        assert not re.search("炸|王", summary.inner_text())
        expect(page.get_by_role("heading", name="补垫")).to_have_count(0)
    follow(page, "sandayi/")
    ladder = page.locator("kz-sandayi-ladder")
    expect(ladder.locator(".kz-card").first).to_be_attached()
    expect(ladder.locator("[data-joker]")).to_have_count(0)
    expect(page.locator(".kz-pending:visible")).to_have_count(0)


def test_changed_tai_reach_the_table_the_patterns_and_a_rule_s_sheet(visit):
    script = keeping_house_rules("mahjong", {"tai": {"one_colour": 4}, "cap": 6})
    page = visit("mahjong/", script=script)
    expect(page.locator(".mj-tai-table")).to_contain_text("清一色 4 台")
    expect(page.locator("#tai-heavenly ~ .mj-sum").first).to_contain_text("满台算 6 台")

    follow(page, "mahjong/score/")
    for tile in "帥仕相炮炮兵兵兵":
        page.locator("kz-mahjong-score .mj-keys").get_by_role("button", name=f"红{tile}").tap()
    page.locator(".kz-steps li", has_text="清一色").get_by_role("link").tap()
    rule = page.get_by_role("dialog", name="清一色 4 台")
    expect(rule.locator(".mj-sum")).to_contain_text("清一色 4 台")


def test_house_rules_that_equal_a_preset_keep_their_name(visit):
    page = visit("sandayi/", script=keeping_house_rules("sandayi", {"preset": "balanced"}))
    expect(page.locator(".kz-house-note")).to_contain_text("家规“老张家”")
    for way in ("score", "play", "sheet"):
        follow(page, f"sandayi/{way}/")
        expect(page.locator("[aria-label=玩法] [aria-pressed=true]:visible")).to_have_text("老张家")


def test_each_case_of_guoshui_can_be_tried(visit):
    page = visit("mahjong/")
    for rule, verdicts in [
        ("ban-swap", ["过水：刚吃了", "可以打", "可以打"]),
        ("ban-chow", ["过水：你上一张", "可以吃"]),
        ("ban-win", ["过水：你刚才能胡", "可以自摸", "可以胡"]),
        ("ban-pung", ["过水：你刚才没碰", "可以碰", "可以碰"]),
    ]:
        example = page.locator(f"#{rule} ~ .kz-slot").first
        for course, verdict in zip(example.locator("label").all(), verdicts, strict=True):
            course.tap()
            expect(example.locator("[data-course]:visible")).to_contain_text(verdict)


def test_back_returns_to_where_the_reader_was(visit):
    page = visit("sandayi/#deck")
    assert_lands(page, "deck")
    link = page.locator("#glossary ~ * a", has_text="拖拉机")
    link.scroll_into_view_if_needed()
    before = link.bounding_box()["y"]
    for leaving in (link, page.locator(".kz-brand")):
        box = leaving.bounding_box()
        page.touchscreen.tap(box["x"] + 20, box["y"] + 10)
        expect(link).not_to_be_in_viewport()
        page.go_back()
        expect(link).to_be_in_viewport()
        assert link.bounding_box()["y"] == pytest.approx(before, abs=2)


def test_a_reload_under_house_rules_lands_on_its_anchor(visit):
    script = keeping_house_rules("sandayi", {"jokers": 0, "bombs": False, "overcall": True})
    page = visit("sandayi/#sweep", script=script)
    for _ in range(2):
        expect(page.locator("html")).to_have_attribute("data-engine", "ready")
        expect(page.locator(".kz-pending:visible")).to_have_count(0)
        assert_lands(page, "sweep", marked=False)
        page.reload()
