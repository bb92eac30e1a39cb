"""By touch, with the click count held at 1 as on iOS."""

from playwright.sync_api import expect

from tests.site.support import double_tap, follow, ready


def named(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def test_keys_count_every_quick_tap_and_other_buttons_count_one(visit):
    page = visit("mahjong/score/")
    ready(page)
    held = page.locator(".mj-tray button")
    double_tap(page.locator(".mj-keys button", has_text="卒"))
    double_tap(page.locator(".mj-keys button", has_text="兵"))
    expect(held).to_have_count(4)
    double_tap(held.first)
    expect(held).to_have_count(3)

    follow(page, "sandayi/score/")
    points = page.get_by_role("textbox", name="闲家得分")
    before = int(points.input_value())
    double_tap(named(page, "闲家得分加 5"))
    expect(points).to_have_value(str(before + 10))

    # A sheet outlasts the double tap that opened it.
    expect(page.locator("[data-waiting]")).to_have_count(0)
    double_tap(page.locator(".kz-result .kz-rule").first)
    expect(page.locator("dialog[open]")).to_be_visible()
