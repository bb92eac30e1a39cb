"""The home page and the menu offer families, and a rules page leads to its cousins."""

import pytest
from playwright.sync_api import expect

from kaizhuo.registry import GAMES
from steps.games import families
from tests.site.support import DESKTOP


def test_what_is_at_hand_leaves_the_games_that_fit_with_scripts_off(visit):
    page = visit("", java_script_enabled=False)

    def answer(question, label):
        page.get_by_role("radiogroup", name=question).get_by_text(label, exact=True).tap()
        shown = page.locator("[data-version]:visible").all()
        return {each.get_attribute("data-version") for each in shown}

    expect(page.locator(".kz-home-game h2")).to_have_text(list(families()))
    assert {"sandayi", "mahjong"} <= answer("几个人", "4") <= set(GAMES) - {"submarine"}
    assert "sandayi" not in answer("扑克", "一副")
    console = page.get_by_role("link", name="一部手机主持全场")
    expect(console).to_have_count(0)
    assert answer("几个人", "6+") == {"submarine"}
    expect(console).to_have_attribute("href", "submarine/host/")
    expect(page.locator(".kz-home-game:visible")).to_have_count(1)
    expect(page.get_by_text("凑不成一桌")).to_be_hidden()
    assert answer("扑克", "没有") == set(GAMES)
    expect(page.get_by_text("凑不成一桌")).to_be_visible()
    page.get_by_role("button", name="重选").tap()
    expect(page.get_by_text("凑不成一桌")).to_be_hidden()


@pytest.mark.parametrize("kin", [x for x in families().values() if x[1:]], ids=lambda x: x[0].key)
def test_a_rules_page_names_its_version_and_leads_to_its_cousins(visit, kin):
    page = visit(f"{kin[0].key}/", **DESKTOP)
    menu = page.locator(".md-nav--primary > ul > .md-nav__item--section > label")
    expect(menu).to_have_text(list(families()))
    for about in reversed(kin):
        page.locator("h1 + .kz-cousins").get_by_role("link", name=about.version).click()
        expect(page.locator(".kz-cousins [aria-current] b")).to_have_text(about.version)
        expect(page.locator(".kz-where")).to_have_text(about.name)
