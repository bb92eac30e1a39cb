"""Reading the site: the two scripts, going from page to page, and every page's access."""

import re

import pytest
from playwright.sync_api import expect

from kaizhuo.registry import GAMES
from tests.site.support import (
    DESKTOP,
    assert_accessible,
    assert_fits,
    built_pages,
    engine_is,
    follow,
    ready,
    tap,
)

COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}  # all that a theme can break


def test_the_script_switch_keeps_the_place_and_the_hand(visit):
    page = visit("submarine/#cheating")
    tap(page.locator("kz-submarine-score").first, "梅花作弊")
    page.locator(".kz-script").tap()
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hant")
    example = page.locator("kz-submarine-score").first
    expect(example).to_be_in_viewport()
    expect(example.locator(".kz-steps")).to_contain_text("梅花中彈不認")


@pytest.mark.parametrize(("locale", "offers"), [("zh-TW", 1), ("zh-HK", 1), ("zh-CN", 0)])
def test_taiwan_and_hong_kong_are_offered_traditional(visit, locale, offers):
    page = visit("submarine/", locale=locale)
    expect(page.get_by_role("button", name="看繁體")).to_have_count(offers)
    if offers:
        tap(page, "看繁體")
        expect(page).to_have_url(re.compile("/zh-hant/submarine/"))


@pytest.mark.parametrize("game", GAMES)
def test_a_rules_page_reads_whole_with_scripts_off(visit, game):
    page = visit(f"{game}/", java_script_enabled=False)
    results = page.locator(".kz-example .kz-result").all_inner_texts()
    assert len(results) >= 3
    assert all(text.strip() for text in results)
    assert_fits(page)


@pytest.mark.pyodide
def test_python_starts_once_for_a_walk_through_the_site_and_back(visit):
    page = visit("submarine/score/", **DESKTOP)
    ready(page)
    (worker,) = page.workers and [each for each in page.workers if "/app-" in each.url]
    page.get_by_role("button", name="方块作弊").click()
    expect(page.locator(".kz-steps")).to_contain_text("中弹不认")
    page.locator(".kz-brand").click()
    page.get_by_role("link", name="三打一：计分", exact=True).click()
    expect(page.locator("kz-sandayi-score")).to_be_visible()
    ready(page)
    page.go_back()
    expect(page.locator(".kz-home")).to_be_visible()
    page.go_back()
    expect(page.locator(".kz-steps")).to_contain_text("中弹不认")
    assert [each for each in page.workers if "/app-" in each.url] == [worker]


@pytest.mark.parametrize("section", ["", *GAMES])
def test_every_page_fits_a_phone_and_passes_axe_in_both_themes(visit, section):
    def starts_python(path):
        return path.count("/") == 2 and "sheet" not in path

    page = visit("")
    # Once started it stays, so the pages that do without it go first.
    for path in sorted(built_pages(), key=starts_python):
        if path.partition("/")[0] != section:
            continue
        follow(page, path)
        engine_is(page, "ready" if starts_python(path) else "idle")
        assert_fits(page)
        for scheme, rules in (("default", {}), ("slate", COLOUR_RULES)):
            page.evaluate("(scheme) => (document.body.dataset.mdColorScheme = scheme)", scheme)
            assert_accessible(page, **rules)


def test_the_theme_follows_the_device_and_its_button(visit):
    page = visit("submarine/", color_scheme="dark")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.get_by_title("换成浅色").tap()
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_is_honoured(visit, motion, moves):
    page = visit("submarine/", reduced_motion=motion)
    page.locator("a.kz-rule").first.tap()
    seconds = page.get_by_role("dialog").evaluate(
        "(sheet) => parseFloat(getComputedStyle(sheet).animationDuration)"
    )
    assert (seconds > 0.01) is moves
