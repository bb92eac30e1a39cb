"""Sitting at any game's table in a browser. A game's own taps are in its `<game>_table.py`."""

import json
from importlib import import_module
from random import Random

from playwright.sync_api import expect

from kaizhuo.core.codec import encode
from kaizhuo.registry import Parts
from kaizhuo.table import opening
from tests.engines.support import granted
from tests.engines.table.sitting import Sitting, seated
from tests.site.native import last_reply
from tests.site.support import storing, tap

# Time passes only by `passTime`, a second at a go, since the table takes a longer gap for sleep.
_STILL_CLOCK = """{
  const [repeat, ticks] = [setInterval, []];
  let now = 0;
  performance.now = () => now;
  window.setInterval = (act, ms) => (ms === 200 && ticks.push(act), repeat(act, ms));
  window.passTime = (seconds) => {
    for (; seconds > 0; seconds--) {
      now += 1000;
      for (const tick of ticks) tick();
    }
  };
}"""

# A voice for 国语 alone, and a record of what is said and played.
LISTENING = """
  window.said = [];
  window.notes = 0;
  speechSynthesis.getVoices = () => [{ lang: "zh-CN" }];
  speechSynthesis.speak = ({ text }) => said.push(text);
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
    prototype.start = () => notes++;
    prototype.stop = () => {};
  }
"""

_COLOUR_NEAR_CORNER = """async (picture) => {
  await picture.decode();
  const canvas = new OffscreenCanvas(40, 40).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  return [...canvas.getImageData(39, 39, 1, 1).data];
}"""

_TEXT = "localStorage[`kaizhuo:table:${document.querySelector('#kz-page').dataset.game}`]"
_WAITS_FOR_A_PERSON = f"""(before) => {{
  const drawn = document.querySelector("[data-screen=final], .kz-table[aria-busy=false]");
  if (!drawn || {_TEXT} === before) return false;
  const {{ asks, people, holder }} = JSON.parse({_TEXT});
  const waits = holder !== null || drawn.matches("[data-asked], :not([data-screen=table])");
  return waits && asks.every(({{ person, answer }}) => answer || !people[person].level);
}}"""


def driver(game):
    return import_module(f"tests.games.{game}.site.{game}_table")


def unhurried(game, **settings):
    """A script for a table with no pauses, at which time stands still."""
    usual = {"format": 2, "music": 0, "effects": True, "voice": True, "tongue": "mandarin"}
    chosen = {**usual, "seconds": 0, "pace": "instant", **settings}
    return _STILL_CLOCK + storing({f"settings:{game}": chosen})


def table_around(record, players, **options):
    """`players` as for `seated`."""
    people = encode(seated(*players))
    request = {"record": record, "people": people, "options": {"pace": "instant", **options}}
    return granted("table.branch", game=record["game"], **request, seed=1)["table"]


def sit_down(visit, record, players=(0, 1, 1, 1), script="", settings=None, **options):
    """Opens the table on a hand that the test has laid."""
    game = record["game"]
    table = storing({f"table:{game}": table_around(record, players)})
    script = unhurried(game, **(settings or {})) + table + script
    page = visit(f"{game}/play/", script=script, **options)
    my_turn(page)
    return page


def _swap(page, table):
    """As another tab would."""
    swap = """(table) => {
      const key = `kaizhuo:table:${table.game}`;
      localStorage.setItem(key, JSON.stringify(table));
      answered = {};
      dispatchEvent(new StorageEvent("storage", { key }));
    }"""
    page.evaluate(swap, table)
    last_reply(page, "table.run")
    my_turn(page)


def lay(page, record, players=(0, 1, 1, 1), **options):
    _swap(page, table_around(record, players, **options))


def begin_button(page):
    return page.locator(".kz-lobby-foot").get_by_role("button").last


def begin(page):
    moved(page, begin_button(page).tap)


def stored(page):
    return json.loads(page.evaluate(_TEXT))


def frame(page):
    """What the stored table shows, asked of this Python."""
    table = stored(page)
    tick = {"command": {"type": "tick"}, "now": 0, "seed": 1}
    return granted("table.run", game=table["game"], table=table, **tick)["frame"]


def actions_of(page, seat=0):
    return [each["action"] for each in stored(page)["record"]["actions"] if each["seat"] == seat]


def my_turn(page):
    """Waits until nothing more happens without a person."""
    page.wait_for_function(_WAITS_FOR_A_PERSON, arg="")


def moved(page, press):
    """Does something that changes the table, and waits for the next thing to be due."""
    before = page.evaluate(_TEXT)
    press()
    page.wait_for_function(_WAITS_FOR_A_PERSON, arg=before or "")


def press(page, name):
    moved(page, page.get_by_role("button", name=name).tap)


def pass_time(page, seconds):
    page.evaluate(f"passTime({seconds})")


def beginners_move(page):
    """None once the hand is over."""
    now = frame(page)
    if not now["ask"]:
        return None
    # A shared phone may ask someone in front of everyone, over an onlooker's view.
    view = granted("game.view", record=stored(page)["record"], seat=now["seat"])["view"]
    return granted("game.bot", view=view, level=1, seed=0)["action"]


def make_move(page, action=None):
    make = driver(stored(page)["game"]).make
    action = action or beginners_move(page)
    moved(page, lambda: make(page, action))


def skip_to_my_last_move(page):
    """Plays on in this Python, since a page takes seconds to draw a whole hand's moves."""
    table = stored(page)
    at = Sitting(opening.read(Parts(table["game"]).steward, table, Random(0)))
    at.now = table["now"]
    while at.idle().phase == "playing":
        last = encode(at.table.saved)
        at.move()
    if last != table:
        _swap(page, last)


def finish_hand(page):
    while frame(page)["phase"] == "playing":
        skip_to_my_last_move(page)
        make_move(page)


def signed(scope):
    texts = scope.locator(".kz-signed").all_text_contents()
    return [int(text.replace("−", "-")) for text in texts]


def open_hands(page):
    """The menu's list of the match's hands."""
    page.locator(".kz-table-tools button").first.tap()
    page.locator(".kz-table-menu summary").first.tap()
    hands = page.locator(".kz-hands")
    expect(hands).to_be_visible()
    return hands


def corner_of_picture(page):
    """The colour, with its opacity, near a corner of what 存图 makes."""
    tap(page, "存图")
    colour = page.locator(".kz-picture").evaluate(_COLOUR_NEAR_CORNER)
    tap(page, "关闭")
    return colour


def restart(page):
    tap(page, "菜单")
    tap(page, "重新开桌")
    tap(page.get_by_role("dialog", name="重新开桌"), "重新开桌")
    expect(begin_button(page)).to_be_visible()
