"""What the load benchmarks share."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from playwright.sync_api import Browser, Page

# A script taps faster than a thumb, so each touch is dated a second later, unless a test says that
# it is `doubleTapping`. As on iOS, a click's count never rises.
SEPARATE_TAPS = """{
  const count = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail").get;
  Object.defineProperty(UIEvent.prototype, "detail", {
    get() { return Math.min(count.call(this), 1); },
  });
  Object.defineProperty(PointerEvent.prototype, "timeStamp", {
    get() {
      const late = this.type === "pointerdown" && !window.doubleTapping;
      return Reflect.get(Event.prototype, "timeStamp", this) + (late ? 1000 : 0);
    },
  });
}"""


@dataclass(frozen=True)
class Row:
    measure: str
    result: str
    target: str = ""
    met: bool = True

    def __str__(self) -> str:
        target = self.target if self.met else f"{self.target}: MISSED"
        return f"| {self.measure} | {self.result} | {target} |"


@contextmanager
def new_phone(browser: Browser, script: str = "", offline_copy: bool = False) -> Iterator[Page]:
    """A 360 px phone with empty caches, which runs `script` before each page."""
    with browser.new_context(
        viewport={"width": 360, "height": 720},
        is_mobile=True,
        has_touch=True,
        locale="zh-CN",
        service_workers="allow" if offline_copy else "block",
    ) as context:
        context.set_default_timeout(120_000)
        context.add_init_script(f"{SEPARATE_TAPS};{script}")
        yield context.new_page()


def wait_until_ready(page: Page) -> None:
    page.wait_for_selector("html[data-engine=ready]:not(:has(.kz:not(:defined)))")
