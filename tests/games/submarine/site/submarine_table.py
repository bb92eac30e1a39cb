"""Driving the 打潜艇 table as a player does."""

import re

from tests.site.tables import signed

OWN = ".kz-throws button:enabled, .kz-berths, .kz-sea-card[data-state=open] .kz-sea-boats"
PUBLIC = ".kz-opening"

HANDS = {"rock": "石头", "scissors": "剪刀", "paper": "布"}


def make(page, action, press=lambda target: target.tap()):
    board = page.locator(".kz-board")

    def card(scope, rank):
        return scope.get_by_role("button", name=re.compile(f"^.. {rank}(，|$)"))

    if action["type"] == "throw":
        press(board.get_by_role("button", name=HANDS[action["hand"]]))
    elif action["type"] == "draw":
        press(board.locator(".kz-jokers button").nth(action["card"]))
    elif action["type"] == "deploy":
        for rank in action["ranks"]:
            press(card(board, rank))
        press(board.get_by_role("button", name="藏好了"))
    else:
        press(card(board.locator(f".kz-sea[data-team={action['team']}]"), action["rank"]))


def points(scope):
    rows = scope.locator(".kz-places li").all()
    return {row.get_attribute("data-team"): signed(row)[0] for row in rows}
