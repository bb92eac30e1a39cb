"""Friends in a room, each with a browser of their own."""

import json
import re
from time import monotonic

from playwright.sync_api import expect

from tests.server.guests import INSTANT, Guest
from tests.site.support import PATIENCE_MS, tap

# Keeps the last frame where a test can read it, as the page gets it.
EAVESDROP = """window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => {
      if (JSON.parse(data).type === "frame") window.lastFrame = data;
    });
  }
};"""


def frame_of(page):
    return json.loads(page.evaluate("window.lastFrame ?? 'null'"))


def screen(page, name):
    expect(page.locator(f"[data-screen={name}]")).to_be_visible()


def give_name(page, name):
    page.locator("input[name=nickname]").fill(name)
    page.keyboard.press("Enter")
    page.locator(".kz-room").wait_for()
    return page


def open_room(visit, address, title, name="阿明", **options):
    page = visit("join/", base=address, script=EAVESDROP, **options)
    tap(page, f"开房间：{title}")
    return give_name(page, name)


def code_of(page):
    return re.search(r"room=(\d+)", page.url)[1]


def join(visit, address, code, name, folder="", script="", **options):
    page = visit(f"{folder}join/?room={code}", base=address, script=EAVESDROP + script, **options)
    return give_name(page, name)


def hurry(owner, address):
    """No clock and no pauses, which the page does not offer."""
    code = code_of(owner)
    token = json.loads(owner.evaluate(f"localStorage['kaizhuo:room:{code}']"))["token"]
    twin = Guest(address, code).join(token=token)
    twin.do("adjust", options=INSTANT)
    twin.close()


def four_friends(visit, address, title):
    owner = open_room(visit, address, title)
    friends = [join(visit, address, code_of(owner), name) for name in ("小美", "老王", "阿芳")]
    hurry(owner, address)
    return [owner, *friends]


def play(pages, move, moves=None):
    """Whoever is asked taps, by `move(page, view)`, until the hand is settled or after `moves`."""
    moved, made = monotonic(), 0
    while True:
        for page in pages:
            frame = frame_of(page)
            if frame["phase"] == "settled":
                return frame
            if frame["ask"]:
                move(page, frame["view"])
                answered = f"JSON.parse(lastFrame).ask?.id !== {frame['ask']['id']}"
                page.wait_for_function(answered, polling=10)
                moved, made = monotonic(), made + 1
                if made == moves:
                    return frame
        assert monotonic() - moved < PATIENCE_MS / 1000


def lose_and_regain(page, other):
    """One phone goes offline, the others see it, and it is back in its seat by itself."""
    seat = frame_of(page)["seat"]
    page.context.set_offline(True)
    expect(page.locator(".kz-cut-off")).to_be_visible()
    expect(other.get_by_role("img", name="掉线了")).to_have_count(1)
    page.context.set_offline(False)
    expect(page.locator(".kz-cut-off")).to_have_count(0)
    expect(other.get_by_role("img", name="信号好").first).to_be_visible()
    expect(other.get_by_role("img", name="掉线了")).to_have_count(0)
    assert frame_of(page)["seat"] == seat


def kill_and_restart(server, pages):
    server.kill()
    for page in pages:
        expect(page.locator(".kz-cut-off")).to_be_visible()
        page.evaluate("window.lastFrame = undefined")
    server.start()
    for page in pages:
        page.wait_for_function("window.lastFrame")
        expect(page.locator(".kz-cut-off")).to_have_count(0)
