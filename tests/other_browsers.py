"""The main jobs in WebKitGTK, the nearest thing to an iPhone on Linux, or in Firefox.

Pictures of each go to build/<browser>/, to be looked at.
"""

import json
import sys
from tempfile import TemporaryDirectory

from bench.taps import BUTTONS, FIRST_TAPS
from kaizhuo.registry import GAMES
from steps.games import games
from steps.paths import SITE
from tests.server.guests import INSTANT, Guest, Server
from tests.webdriver import Driver, driving, until

_TAP = """const [name] = arguments;
const button = [...document.querySelectorAll("button:enabled")]
  .findLast((each) => (each.getAttribute("aria-label") ?? each.textContent.trim()) === name);
button?.click();
return Boolean(button);"""
_TYPE = """const [selector, text] = arguments, field = document.querySelector(selector);
field.value = text;
field.dispatchEvent(new InputEvent("input", { bubbles: true }));"""
_FOLLOW = """const link = Object.assign(document.createElement("a"), { href: arguments[0] });
document.body.appendChild(link).click();"""
_WATCH = """window.faults = [];
addEventListener("error", ({ message }) => faults.push(message));
addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));"""
_RESULT = """return document
  .querySelector("[data-engine=ready] .kz:defined .kz-result[aria-busy=false]")?.textContent"""
_BLANK_PICTURES = """const [done] = arguments;
const blank = async (picture) => {
  // WebKit may draw a large <img> as nothing, even once it is decoded.
  const bitmap = await createImageBitmap(await (await fetch(picture.src)).blob());
  const canvas = document.createElement("canvas").getContext("2d");
  canvas.drawImage(bitmap, 0, 0, 100, 100);
  const pixels = new Uint32Array(canvas.getImageData(0, 0, 100, 100).data.buffer);
  return new Set(pixels).size < 2 ? picture.alt : "";
};
Promise.all([...document.querySelectorAll(".kz-picture, .kz-room-qr")].map(blank))
  .then((found) => setTimeout(done, 500, found.join("")), (error) => done(String(error)));"""
_BEGIN = "[data-engine] .kz:defined .kz-lobby-foot .kz-actions button:last-of-type:enabled"
_SETTINGS = {"format": 2, "music": 1, "effects": True, "voice": True, "tongue": "", "seconds": 0}


class Visitor:
    def __init__(self, driver: Driver, address: str) -> None:
        self.driver, self.address = driver, address

    def load(self, path: str) -> None:
        self.driver.send("/url", {"url": self.address + path})
        self.driver.run(_WATCH)

    def reload(self) -> None:
        self.driver.send("/refresh", {})
        self.driver.run(_WATCH)

    def follow(self, game: str, way: str) -> None:
        """As a link would, so that the running Python has to fetch the game."""
        self.driver.run(_FOLLOW, f"{self.address}{game}/{way}/")
        self.see(f"[data-engine=ready] #kz-page[data-game={game}][data-way={way}] .kz:defined")

    def see(self, selector: str) -> None:
        found = "return Boolean(document.querySelector(arguments[0]))"
        until(selector, lambda: self.driver.run(found, selector))

    def click(self, selector: str) -> None:
        self.see(selector)
        self.driver.run("document.querySelector(arguments[0]).click()", selector)

    def tap(self, name: str) -> None:
        until(f"the button {name}", lambda: self.driver.run(_TAP, name))

    def fill(self, selector: str, text: str) -> None:
        self.see(selector)
        self.driver.run(_TYPE, selector, text)

    def done(self, job: str) -> None:
        if blank := self.driver.send("/execute/async", {"script": _BLANK_PICTURES, "args": []}):
            sys.exit(f"{job}: nothing is drawn in {blank}")
        self.driver.screenshot(job.replace(" ", "-"))
        if faults := self.driver.run("return faults"):
            sys.exit(f"{job}: {faults}")
        print(f"{job}: works", flush=True)


def try_calculator(visitor: Visitor, game: str) -> None:
    visitor.follow(game, "score")
    before = until("the engine", lambda: visitor.driver.run(_RESULT))
    for name in [*FIRST_TAPS[game], BUTTONS[game][0]]:
        visitor.tap(name)
    until("a new result", lambda: visitor.driver.run(_RESULT) not in (None, before))
    visitor.done(f"{game} calculator")


def try_table(visitor: Visitor, game: str) -> None:
    settings = json.dumps(_SETTINGS | INSTANT)
    visitor.driver.run("localStorage.setItem(...arguments)", f"kaizhuo:settings:{game}", settings)
    visitor.follow(game, "play")
    visitor.click(_BEGIN)
    visitor.see(".kz-table[data-asked]")
    visitor.done(f"{game} table")
    visitor.tap("托管")
    visitor.tap("存图")
    visitor.see(".kz-picture")
    visitor.done(f"{game} hand and picture")


def try_book(visitor: Visitor, game: str) -> None:
    visitor.follow(game, "score")
    visitor.tap("记分簿")
    visitor.fill("textarea[aria-label=名单]", "1. 阿明\n2. 小红\n3. 老王\n4. 美玲")
    visitor.tap("读名单")
    visitor.see(".kz-roster-names")
    visitor.tap("开始记分")
    visitor.see(".kz-book-overview")
    visitor.reload()
    visitor.see(".kz-book-overview")
    visitor.done("book through a reload")


def try_room(visitor: Visitor, game: str) -> None:
    visitor.load("join/?hall")
    visitor.tap(f"开房间：{games()[game].name}")
    visitor.fill("input[name=nickname]", "阿明")
    visitor.tap("进房间")
    visitor.see(".kz-room-qr")
    visitor.done("room lobby")
    code = visitor.driver.run("return new URLSearchParams(location.search).get('room')")
    kept = visitor.driver.run("return localStorage.getItem(arguments[0])", f"kaizhuo:room:{code}")
    # The page offers no table without pauses, so a second socket of the owner's asks for one.
    twin = Guest(visitor.address, code).join(token=json.loads(kept)["token"])
    twin.do("adjust", options=INSTANT)
    twin.close()
    visitor.click(_BEGIN)
    visitor.see(".kz-table[data-asked]")
    visitor.reload()
    visitor.tap("托管")
    visitor.see(".kz-settled")
    visitor.done("room hand through a reload")


def main(browser: str) -> None:
    with TemporaryDirectory() as data, Server(SITE, data) as server, driving(browser) as driver:
        visitor = Visitor(driver, server.address)
        visitor.load("")
        for game in GAMES:
            try_calculator(visitor, game)
            try_table(visitor, game)
        visitor.see("html[data-offline=ready]")
        visitor.done("offline copy")
        try_book(visitor, GAMES[-1])
        try_room(visitor, GAMES[-1])


if __name__ == "__main__":
    main(sys.argv[1])
