"""Redraw the committed pictures from the built site: link previews, icons and the README's.

They are committed so that a build needs no browser. Drawing them needs a CJK font.
"""

import sys
from base64 import b64encode

from playwright.sync_api import Browser, sync_playwright

from bench.browsing import new_phone, wait_until_ready
from kaizhuo.registry import GAMES
from steps.chromium import system_chromium
from steps.editions import EDITIONS, Edition
from steps.games import families, games
from steps.paths import DOCS
from steps.serving import serving

ASSETS = DOCS / "assets"

# Each page of the screenshot, and a button to press on it first.
_SCREENS = {
    "sandayi/#follow-pair": "",
    "sandayi/play/": "练习坐庄",
    "zh-hant/mahjong/play/": "開桌",
    "submarine/score/": "梅花作弊",
}
_SETTLING_MS = 9000

# A preview is the home page's own cards, set out on felt. Chat apps crop it to its middle square.
_PREVIEW = """([game, title, line]) => {
  const version = document.querySelector(`[data-version=${game}]`);
  const pictures = version
    ? [version.querySelector("template").innerHTML]
    : [...document.querySelectorAll(".kz-home-game h2 + div")].map((each) => each.outerHTML);
  const felt = getComputedStyle(version ?? document.body).getPropertyValue("--kz-felt");
  document.body.innerHTML = `<div class="md-typeset kz-felt" style="--kz-felt: ${felt};
      position: fixed; inset: 0;
      border-radius: 0; display: grid; place-content: center; justify-items: center; gap: 20px">
    <b style="font-size: 54px; line-height: 1.2">${title}</b>
    <div class="kz-home-game" style="all: unset; display: flex; gap: 28px; margin-left: 12px">
      ${pictures.join("")}
    </div>
    <span style="font-size: 19px; color: var(--kz-gold)">${line}</span></div>`;
}"""


def draw_previews(browser: Browser, address: str, edition: Edition, names: list[str]) -> None:
    page = browser.new_page(viewport={"width": 600, "height": 315}, device_scale_factor=2)
    for game in names:
        page.goto(address + edition.folder)
        line = " · ".join(families()) if game == "home" else "开桌 · 规则、试玩、计分"
        title = "开桌" if game == "home" else games()[game].name
        page.evaluate(_PREVIEW, [game, edition.convert(title), edition.convert(line)])
        page.evaluate("document.fonts.ready")
        stem = "assets/preview-home" if game == "home" else f"{game}/preview"
        page.screenshot(path=DOCS / f"{stem}-{edition.lang.lower()}.jpg", quality=80)


def draw_icon(browser: Browser, side: int) -> None:
    page = browser.new_page(viewport={"width": side, "height": side})
    icon = (ASSETS / "icon.svg").read_text("utf-8")
    page.set_content(f'<body style="margin: 0; background: #14503c; line-height: 0">{icon}')
    page.screenshot(path=ASSETS / f"icon-{side}.png")


def draw_screenshot(browser: Browser, address: str) -> None:
    """Four phones side by side, for the README."""
    pictures = []
    for path, button in _SCREENS.items():
        with new_phone(browser) as phone:
            phone.goto(address + path)
            if button:
                wait_until_ready(phone)
                phone.get_by_role("button", name=button).first.tap()
            phone.wait_for_timeout(_SETTLING_MS)
            pictures.append(b64encode(phone.screenshot()).decode())
    page = browser.new_page(viewport={"width": 372 * len(pictures), "height": 732})
    tags = "".join(
        f'<img style="margin: 6px; border-radius: 14px" src="data:image/png;base64,{picture}">'
        for picture in pictures
    )
    page.set_content(f'<body style="margin: 0; display: flex; background: #23211d">{tags}')
    page.screenshot(path=DOCS / "dev/screenshot.jpg", quality=85)


def draw(names: list[str]) -> None:
    """Only the previews of these games; with none, everything."""
    with serving() as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_chromium())
        for edition in EDITIONS:
            draw_previews(browser, address, edition, names or ["home", *GAMES])
        if names:
            return
        for side in (192, 512):
            draw_icon(browser, side)
        draw_screenshot(browser, address)


if __name__ == "__main__":
    draw(sys.argv[1:])
