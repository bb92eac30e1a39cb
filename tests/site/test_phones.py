"""Chromium, made to behave as another browser's documentation says (docs/dev/browsers.md)."""

import pytest
from playwright.sync_api import expect

from steps.paths import DOCS
from tests.site import scorebook
from tests.site.support import assert_fits, follow, ready, tap

BEFORE_CHROME_110 = """
  for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) delete Array.prototype[name];
"""
WECHAT = "Mozilla/5.0 (Linux; Android 14) Chrome/130.0.0.0 Mobile MicroMessenger/8.0.49"
NOTCH = 47
TEXT_EDGES = """() => {
  const shown = [...document.querySelectorAll(".md-header__inner > *, #kz-page p, .kz-footer p")]
    .map((each) => each.getBoundingClientRect())
    .filter(({ width }) => width);
  return [Math.min(...shown.map(({ left }) => left)), Math.max(...shown.map(({ right }) => right))];
}"""


def test_before_chrome_110_a_book_and_the_console_start(visit):
    no_svh = "CSS.supports = (feature) => !feature.includes('svh');"
    page = visit(scorebook.address("sandayi", ""), script=BEFORE_CHROME_110 + no_svh)
    expect(page.locator("[data-banner=old]")).to_contain_text("版本太旧")
    tap(page, "知道了")
    copies = "[[3, 1, 2].toSorted(), [1, 2].toReversed(), [1, 2].toSpliced(1), [1, 2].with(-1, 5)]"
    assert page.evaluate(copies) == [[1, 2, 3], [2, 1], [1], [1, 5]]
    scorebook.start(page, "阿明 小红 老王 美玲")

    follow(page, "submarine/host/")
    page.get_by_role("textbox", name="名单").fill("阿明 小红 老王 美玲 志强 家豪 淑芬 阿杰")
    for name in ("读名单", "分组", "开始"):
        tap(page, name)
    expect(page.get_by_role("button", name="更多")).to_be_visible()


def test_a_browser_too_old_to_mend_is_told_so(visit):
    page = visit("submarine/score/", script="delete Array.prototype.findLast")
    expect(page.locator("[data-banner=engine]")).to_contain_text("版本太旧")


@pytest.mark.parametrize(
    "path", [scorebook.address("mahjong", ""), "submarine/host/", "sandayi/house/"]
)
def test_wechat_warns_before_anything_is_kept_in_it(visit, path):
    page = visit(path, user_agent=WECHAT)
    ready(page)
    expect(page.get_by_text("用浏览器打开")).to_be_visible()


def test_a_new_home_screen_app_offers_to_restore_until_that_is_declined(visit):
    page = visit("", script="navigator.standalone = true")
    tap(page, "恢复")
    expect(page.get_by_role("textbox", name="备份的内容")).to_be_visible()
    page.reload()
    tap(page, "不用了")
    page.reload()
    tap(page, "全部备份和恢复")
    expect(page.get_by_role("dialog")).to_be_visible()
    expect(page.locator("[data-banner=restore]")).to_have_count(0)


def test_an_iphone_held_sideways_keeps_its_text_clear_of_the_notch(visit):
    page = visit("sandayi/", viewport={"width": 844, "height": 390})
    insets = {"insets": {"left": NOTCH, "right": NOTCH}}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", insets)
    left, right = page.evaluate(TEXT_EDGES)
    assert NOTCH <= left < right <= 844 - NOTCH
    assert_fits(page)


def test_no_page_declares_an_address_for_share_to_send_in_place_of_the_hand():
    head = (DOCS / "_theme/main.html").read_text("utf-8").partition("{% block site_meta %}")[2]
    own = head.partition("{% endblock %}")[0]
    assert "og:title" in own
    assert not [word for word in ("canonical", "og:url", "super()") if word in own]
