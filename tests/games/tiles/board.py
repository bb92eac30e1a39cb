"""Tapping the family's board as a player does."""

from playwright.sync_api import expect

OWN = ".mj-hand > button"
PUBLIC = ".mj-centre"


def faces(scope):
    return "".join(scope.locator(".mj-tile b").all_text_contents())


def hand(page):
    return faces(page.locator(".mj-hand > button"))


def discard(page, face=""):
    tile = page.locator(".mj-hand > button:not([data-barred])", has_text=face).last
    if tile.get_attribute("aria-pressed") != "true":  # as a hint leaves it
        tile.tap()
    expect(tile).to_have_attribute("aria-pressed", "true")
    tile.tap()


def make(page, action):
    if action["type"] == "discard":
        discard(page, action["tile"])
    else:
        call = f".mj-call[data-call={action['type']}]"
        page.locator(call, has_text=action.get("tile", "")).tap()
