"""Try the calculators and a game in WebKitGTK, the nearest thing to an iPhone on Linux.

It needs Debian's `webkit2gtk-driver` and a display, such as `xvfb-run`'s.
"""

import json
import shutil
import socket
import subprocess
import sys
import time
from base64 import b64decode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from typing import Any

from bench.taps import BUTTONS, FIRST_TAPS
from steps.paths import BUILD
from steps.serving import serving

PATIENCE_SECONDS = 120
SCREENSHOTS = BUILD / "webkit"

_TAP = """const [name] = arguments;
const button = [...document.querySelectorAll("button")]
  .find((each) => (each.getAttribute("aria-label") ?? each.textContent.trim()) === name);
button?.click();
return Boolean(button);"""
_RESULT = """return document
  .querySelector("[data-engine=ready] .kz:defined .kz-result[aria-busy=false]")?.textContent"""
_MOVE = """const all = (selector) => [...document.querySelectorAll(selector)];
const press = (name) => all("button").find((each) => each.textContent.trim() === name)?.click();
if (all(".kz-table[aria-busy=true]").length) return false;
press(all(".kz-sea-boats").length ? "藏好了" : "随便藏");
all(".kz-throws button, .kz-jokers button, .kz-sea[data-target] [data-state=open]")[0]?.click();
return all(".kz-game-over").length > 0;"""


class Driver:
    """The few WebDriver commands that are needed."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.session = "/session"

    def send(self, path: str, body: object = None, method: str = "POST") -> Any:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        connection.request(method, self.session + path, None if body is None else json.dumps(body))
        reply = connection.getresponse()
        value = json.load(reply)["value"]
        if reply.status != 200:
            sys.exit(f"WebKit refused {path or 'a session'}: {value['message']}")
        return value

    def run(self, script: str, *arguments: object) -> Any:
        return self.send("/execute/sync", {"script": script, "args": arguments})

    def screenshot(self, name: str) -> None:
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        (SCREENSHOTS / f"{name}.png").write_bytes(b64decode(self.send("/screenshot", None, "GET")))


def until(what: str, check: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(ConnectionRefusedError):
            if found := check():
                return found
        time.sleep(0.1)
    sys.exit(f"Gave up waiting for {what}.")


@contextmanager
def webkit() -> Iterator[Driver]:
    if not shutil.which("WebKitWebDriver"):
        sys.exit("WebKitWebDriver is needed (on Debian: apt install webkit2gtk-driver).")
    with socket.create_server(("127.0.0.1", 0)) as free:
        driver = Driver(free.getsockname()[1])
    command = ["WebKitWebDriver", f"--port={driver.port}"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            started = until("WebKit", lambda: driver.send("", {"capabilities": {}}))
            driver.session += f"/{started['sessionId']}"
            print("WebKitGTK", started["capabilities"]["browserVersion"])
            try:
                yield driver
            finally:
                driver.send("", None, "DELETE")
        finally:
            process.terminate()


def tap(driver: Driver, name: str) -> None:
    until(f"the button {name}", lambda: driver.run(_TAP, name))


def try_calculator(driver: Driver, address: str, game: str) -> None:
    driver.send("/url", {"url": f"{address}{game}/score/"})
    before = until("the engine", lambda: driver.run(_RESULT))
    for name in [*FIRST_TAPS[game], BUTTONS[game][0]]:
        tap(driver, name)
    until("a new result", lambda: driver.run(_RESULT) not in (None, before))
    driver.screenshot(game)
    print(f"{game}/score/ answers a tap")


def try_game(driver: Driver, address: str) -> None:
    driver.send("/url", {"url": f"{address}submarine/play/"})
    until("the engine", lambda: driver.run("return !!document.querySelector('.kz:defined')"))
    tap(driver, "开战")
    for name in ("菜单", "不等", "关闭"):
        tap(driver, name)
    until("the end of the game", lambda: driver.run(_MOVE))
    driver.screenshot("game")
    print("submarine/play/ plays a whole game")


if __name__ == "__main__":
    with serving() as site, webkit() as browser:
        for name in BUTTONS:
            try_calculator(browser, site, name)
        try_game(browser, site)
