"""Driving the 象棋麻將 table as a player does, from positions that a test has laid."""

import json

from playwright.sync_api import expect

from tests.games.mahjong.stacked import Table
from tests.site.support import tap

KEY = "kaizhuo:table:mahjong"
START = 20000
ALONE = (0, 1, 1, 1)
WAITING_ON_ELEPHANT = ("將士象象象兵兵", "帥帥仕俥炮炮卒", "車車馬士士相卒", "俥俥傌仕將包卒")
"""Seat 0 can 吃, 碰, 杠 and 胡 the last 象."""

# The pauses shrink, and `passTime` runs the table's clock (its 200 ms tick) without waiting.
HURRY = """{
  const [wait, repeat, ticks] = [setTimeout, setInterval, []];
  window.setTimeout = (act, ms, ...rest) => wait(act, window.unhurried ? ms : ms / 50, ...rest);
  window.setInterval = (act, ms) => (ms === 200 ? ticks.push(act) : repeat(act, ms));
  window.passTime = (seconds) => {
    for (let at = 0; at < seconds * 5; at++) for (const tick of ticks) tick();
  };
}"""

MY_MOVE = ".mj-match[aria-busy=false] :is(.mj-hand[data-turn], .mj-call, .mj-settlement)"


def pass_time(page, seconds):
    page.evaluate(f"passTime({seconds})")


def stored(page):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", KEY))


def my_actions(page):
    return [each["action"] for each in stored(page)["record"]["actions"] if each["seat"] == 0]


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


def saved(table, players=ALONE):
    game = {"format": 1, "record": table.record, "players": players, "extra": {"start": START}}
    return json.dumps(game)


def lay(page, table, players=ALONE):
    """Swap the hand in play, as another tab would."""
    page.evaluate(
        """([key, text]) => {
          localStorage.setItem(key, text);
          dispatchEvent(new StorageEvent("storage", { key }));
        }""",
        [KEY, saved(table, players)],
    )


def storing(texts):
    """A script that fills the storage. It also runs on the blank first page, which has none."""
    return f"if (location.host) Object.assign(localStorage, {json.dumps(texts)});"


def sit_down(visit, table, players=ALONE, script="", **options):
    script = HURRY + storing({KEY: saved(table, players)}) + script
    return visit("mahjong/play/", script=script, **options)


def my_move(page):
    expect(page.locator(MY_MOVE).first).to_be_visible()


def faces(scope):
    return "".join(scope.locator(".mj-tile b").all_text_contents())


def hand(page):
    return faces(page.locator(".mj-hand > button"))


def shares(page):
    """Each seat's gain or loss in the settlement."""
    texts = page.locator(".mj-share .kz-signed").all_text_contents()
    return [int(text.replace("−", "-")) for text in texts]


def discard(page):
    tile = page.locator(".mj-hand > button:not([data-barred])").last
    tile.tap()
    expect(tile).to_have_attribute("aria-pressed", "true")
    tile.tap()


def play_out(page):
    """Claims nothing and wins nothing, until the hand is settled."""
    while True:
        my_move(page)
        if page.locator(".mj-settlement").count():
            return
        if page.locator(".mj-hand[data-turn]").count():
            discard(page)
        else:
            tap(page, "过")
