"""Sitting at the 三打一 table in a browser, with a deal of the test's choosing."""

import json
import re

from playwright.sync_api import expect

from tests.engines.support import granted

KEY = "kaizhuo:table:sandayi"
HURRIED = """if (location.host) localStorage["kaizhuo:speed:sandayi"] ??= '"instant"';"""
CORNER = {"x": 8, "y": 12}
"""Where a card shows in a fan."""


def seated(table, players=(0, 1, 1, 1)):
    """A script that stores a `Table` as the game in progress, unless there is one."""
    saved = {"format": 1, "record": table.record, "players": players, "extra": {"hands": []}}
    return storing(json.dumps(saved))


def storing(text):
    return f"{HURRIED} if (location.host) localStorage[{KEY!r}] ??= {json.dumps(text)};"


def record(page):
    return json.loads(page.evaluate(f"localStorage[{KEY!r}]"))["record"]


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


def my_turn(page):
    """Wait until the person must act or the hand is over."""
    page.locator(
        "[aria-busy=false] :is(.sdy-prompt[data-mine], .sdy-overlay, .kz-cover)"
    ).wait_for()


def acted(page, press):
    """Press something that makes a move, and wait for the next one to be due."""
    before = len(record(page)["actions"])
    press()
    page.wait_for_function(f"JSON.parse(localStorage[{KEY!r}]).record.actions.length > {before}")
    my_turn(page)


def give(page, cards):
    pick(page, cards)
    acted(page, page.locator(".sdy-give").tap)


def choose(page, words):
    acted(page, page.locator(".sdy-option", has_text=re.compile(f"^\\s*{words}")).tap)


def refused(page, cards, words):
    pick(page, cards)
    page.locator(".sdy-give").tap()
    expect(page.get_by_role("alert")).to_contain_text(words)


def beginners_move(page):
    """None once the hand is over."""
    sight = granted("game.view", record=record(page), seat=0)
    if sight["over"]:
        return None
    return granted("game.bot", view=sight["view"], level=1, seed=0)["action"]


def play_out(page):
    while move := beginners_move(page):
        give(page, move["cards"])


def ledger(page, title):
    cells = page.locator(".sdy-ledger tr", has_text=title).locator("td").all_inner_texts()
    return [int(cell.replace("−", "-")) for cell in cells]
