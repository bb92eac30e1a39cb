import re
from math import comb

from playwright.sync_api import expect

from tests.site.support import assert_accessible, assert_fits, packed, ready, tap


def survival(cards, shots):
    return f"{1 - comb(shots, cards) / comb(13, cards):.0%}"


def test_the_lab_charts_the_exact_odds_and_simulates_games(visit):
    lab = {"teams": 2, "size": 2, "shots": 7, "rivals": "together", "level": 1}
    page = visit(f"submarine/lab/?hand={packed(lab)}")
    ready(page)
    alive = page.locator(".kz-odds-table").first.locator("td > b")
    expect(alive).to_have_text([survival(2, 7), survival(1, 7)])
    tap(page, "每组人数加 1")
    page.get_by_role("slider").fill("10")
    expect(alive).to_have_text([survival(cards, 10) for cards in (3, 2, 1)])
    expect(page.get_by_role("img", name="剩 3 艘 23%，剩 0 艘 77%")).to_be_visible()

    expect(page.locator("[data-trials]")).to_have_attribute("aria-busy", "false")
    rates = page.locator(".kz-odds-wins").all_inner_texts()
    (apart, _), _, (together, error) = [[*map(float, re.findall(r"[\d.]+", x))] for x in rates]
    assert 2.5 < error < 3.2
    # Each team on one card: a sea goes in rounds of 3, 3, 3, 3 and 1, and the same round draws.
    assert abs(together - 50 * (1 - (4 * 3**2 + 1) / 13**2)) < 2 * error
    assert apart > together
    assert_fits(page)
    assert_accessible(page)

    page.get_by_role("textbox", name="每组人数").fill("14")
    expect(page.get_by_role("alert")).to_contain_text("1 到 13")
    page.get_by_role("textbox", name="每组人数").fill("13")
    expect(alive).to_have_count(7)
    assert_fits(page)


def test_the_exact_odds_read_with_scripts_off(visit):
    page = visit("submarine/lab/", java_script_enabled=False)
    expect(page.locator(".kz-odds-table td > b").last).to_have_text(survival(1, 7))
