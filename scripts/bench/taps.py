"""From a tap in a calculator to the frame that shows its result."""

from importlib import import_module
from statistics import median, quantiles

from playwright.sync_api import Browser, CDPSession, Locator

from bench.browsing import Row, new_phone, wait_until_ready
from kaizhuo.registry import GAMES

TAPS = 100
TARGET_MS = 50
HELD_MS = 80
PAUSE_MS = 150

_OWN = {game: import_module(f"tests.games.{game}.bench") for game in GAMES}
FIRST_TAPS: dict[str, list[str]] = {game: own.FIRST_TAPS for game, own in _OWN.items()}
"""The text of the buttons that fill in a calculator which opens empty."""
BUTTONS: dict[str, list[str]] = {game: own.TAPS for game, own in _OWN.items()}
"""The names of buttons that each change the answer."""

# A task queued in an animation frame runs once that frame is painted.
_STOPWATCH = """() => addEventListener("click", ({ timeStamp }) => {
  window.answered = new Promise((resolve) => {
    const result = document.querySelector(".kz-calculator .kz-result");
    const watcher = new MutationObserver(() => {
      if (result.ariaBusy === "true") return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    });
    watcher.observe(result, { attributeFilter: ["aria-busy"] });
  });
}, true)"""


def _tap(button: Locator, tools: CDPSession, held_ms: int) -> None:
    """Playwright's tap lifts as it lands, so its click waits a frame even on an empty page."""
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    assert box
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    button.page.wait_for_timeout(held_ms)
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    button.page.wait_for_timeout(PAUSE_MS)


def tap_times(browser: Browser, address: str, game: str, taps: int = TAPS) -> list[float]:
    with new_phone(browser) as page:
        page.goto(f"{address}{game}/score/")
        wait_until_ready(page)
        for text in FIRST_TAPS[game]:
            page.locator(".kz-calculator button").get_by_text(text, exact=True).last.tap()
        page.evaluate(_STOPWATCH)
        tools, times = page.context.new_cdp_session(page), []
        for count in range(taps):
            name = BUTTONS[game][count % len(BUTTONS[game])]
            button = page.get_by_role("button", name=name, exact=True).first
            # Lifts fall on every millisecond of a frame.
            _tap(button, tools, HELD_MS + count % 17)
            times.append(page.wait_for_function("answered").json_value())
        return times


def measure(browser: Browser, address: str) -> list[Row]:
    rows = []
    for game in BUTTONS:
        times = tap_times(browser, address, game)
        slow = quantiles(times, n=20)[-1]
        result = f"{slow:.0f} ms (median {median(times):.0f})"
        label = f"Tap to result in `/{game}/score/`, 95th percentile"
        rows.append(Row(label, result, f"{TARGET_MS} ms", slow < TARGET_MS))
    return rows
