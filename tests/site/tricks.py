"""Driving a table of the 三打一 family as a player does."""

import re

from playwright.sync_api import expect

from tests.site.tables import frame, make_move, moved, signed

OWN = ".sdy-held"
PUBLIC = ".sdy-table"

CORNER = {"x": 8, "y": 12}
"""Where a card shows in a fan."""


def held(page, picked=False):
    cards = page.locator(f".sdy-held{'[aria-pressed=true]' if picked else ''} .sdy-face")
    return cards.evaluate_all("(cards) => cards.map((card) => card.dataset.card)")


def pick(page, cards):
    """Tap until exactly these cards stand up."""
    wanted = cards.split()
    if sorted(held(page, picked=True)) == sorted(wanted):
        return
    while (raised := page.locator(".sdy-held[aria-pressed=true]")).count():
        raised.first.tap(position=CORNER)
    for code in wanted:
        page.locator(f".sdy-held[aria-pressed=false]:has([data-card={code}])").first.tap(
            position=CORNER
        )
    assert sorted(held(page, picked=True)) == sorted(wanted)


def make(page, action):
    offered = [each["action"] for each in frame(page)["view"]["task"]["options"]]
    if offered:
        page.locator(".sdy-option").nth(offered.index(action)).tap()
    else:
        pick(page, action["cards"])
        page.locator(".sdy-give").tap()


def give(page, cards):
    make_move(page, {"cards": cards})


def choose(page, words):
    moved(page, page.locator(".sdy-option", has_text=re.compile(f"^\\s*{words}")).tap)


def refused(page, cards, words):
    pick(page, cards)
    page.locator(".sdy-give").tap()
    expect(page.get_by_role("alert")).to_contain_text(words)


def ledger(page, title):
    return signed(page.locator(".sdy-ledger tr", has_text=title))
