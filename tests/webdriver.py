"""The few WebDriver commands that drive the browsers which Playwright cannot."""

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

from steps.paths import BUILD

PATIENCE_SECONDS = 180

DRIVERS: dict[str, tuple[str, str, dict[str, object]]] = {
    "webkit": (
        "WebKitWebDriver",
        "Debian's webkit2gtk-driver, and a display such as xvfb-run's",
        {},
    ),
    "firefox": ("geckodriver", "Firefox", {"moz:firefoxOptions": {"args": ["-headless"]}}),
}
"""Each browser's driver, what else it needs, and its capabilities."""


class Driver:
    def __init__(self, browser: str, port: int) -> None:
        self.browser, self.port = browser, port
        self.session = "/session"

    def send(self, path: str, body: object = None, method: str = "POST") -> Any:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        connection.request(method, self.session + path, None if body is None else json.dumps(body))
        reply = connection.getresponse()
        value = json.load(reply)["value"]
        if reply.status != 200:
            sys.exit(f"{self.browser} refused {path or 'a session'}: {value['message']}")
        return value

    def run(self, script: str, *arguments: object) -> Any:
        return self.send("/execute/sync", {"script": script, "args": arguments})

    def screenshot(self, name: str) -> None:
        path = BUILD / self.browser / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b64decode(self.send("/screenshot", None, "GET")))


def until(what: str, check: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(ConnectionRefusedError):
            if found := check():
                return found
        time.sleep(0.25)
    sys.exit(f"Gave up waiting for {what}.")


@contextmanager
def driving(browser: str) -> Iterator[Driver]:
    program, needs, capabilities = DRIVERS[browser]
    if not shutil.which(program):
        sys.exit(f"{program} must be on PATH, with {needs}.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        driver = Driver(browser, free.getsockname()[1])
    command = [program, f"--port={driver.port}"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            wanted = {"capabilities": {"alwaysMatch": capabilities}}
            started = until(browser, lambda: driver.send("", wanted))
            driver.session += f"/{started['sessionId']}"
            print(browser, started["capabilities"]["browserVersion"], flush=True)
            try:
                driver.send("/window/rect", {"width": 500, "height": 900})
                yield driver
            finally:
                driver.screenshot("last")
                driver.send("", None, "DELETE")
        finally:
            process.terminate()
