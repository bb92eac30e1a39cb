"""Driving the 象棋麻將 table as a player does, from positions that a test has laid."""

from playwright.sync_api import expect

from tests.games.mahjong.stacked import Table

OWN = ".mj-hand > button"
PUBLIC = ".mj-centre"

START = 20000
WAITING_ON_ELEPHANT = ("將士象象象兵兵", "帥帥仕俥炮炮卒", "車車馬士士相卒", "俥俥傌仕將包卒")
"""Seat 0 can 吃, 碰, 杠 and 胡 the last 象."""


def position(*hands, **more):
    return Table(*(hands or WAITING_ON_ELEPHANT), **{"balances": [START] * 4, **more})


def elephant_on_offer(**match):
    """From the dealer on, each seat throws what it drew, and the upper seat's is the 象."""
    table = position(draws="包馬傌"[: 3 - match.get("dealer", 0)] + "象", **match)
    while table.view(0)["offered"] != "象":
        seat = table.turn[0]
        action = table.lapse(seat)
        table.play(f"{seat} {action['type']} {action.get('tile', '')}")
    return table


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
