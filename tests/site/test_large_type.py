"""大字, and a narrow phone: no words are cut off."""

import pytest
from playwright.sync_api import expect

from kaizhuo.registry import GAMES
from tests.site import tables
from tests.site.support import assert_lands, built_pages, follow, ready, storing, tap

LARGE = storing({"large": True})
NARROW = {"viewport": {"width": 320, "height": 640}}

_CUT_OFF = """() => {
  const width = document.documentElement.clientWidth;
  const cut = document.documentElement.scrollWidth > width ? ["the page"] : [];
  const frames = "button, .kz-chip, .kz-button, .kz-panel, .kz-felt, .kz-example, .kz-calculator";
  const unseen = ".md-sidebar, .md-skip, .kz-unseen, .headerlink, .kz-card, svg, textarea";
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!data.trim() || parentElement.closest(unseen)) continue;
    if (!parentElement.checkVisibility({ visibilityProperty: true })) continue;
    range.selectNodeContents(texts.currentNode);
    const words = range.getBoundingClientRect();
    for (let around = parentElement; around; around = around.parentElement) {
      const { overflowX, textOverflow } = getComputedStyle(around);
      if (textOverflow === "ellipsis") break;
      if (overflowX === "visible" && !around.matches(`html, ${frames}`)) continue;
      const { left, right } = around.getBoundingClientRect();
      if (words.left < left - 2 || words.right > right + 2) cut.push(around.className + data);
    }
  }
  return cut;
}"""


def cut_off(page):
    return page.evaluate(_CUT_OFF)


def test_the_switch_adds_half_keeps_the_place_and_is_remembered(visit):
    page = visit("sandayi/#follow-pair")
    assert_lands(page, "follow-pair")
    size = "parseFloat(getComputedStyle(document.querySelector('#follow-pair + p')).fontSize)"
    before = page.evaluate(size)
    tap(page, "大字")
    assert page.evaluate(size) == 1.5 * before
    assert_lands(page, "follow-pair")
    page.reload()
    expect(page.get_by_role("button", name="大字")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate(size) == 1.5 * before


@pytest.mark.parametrize("phone", [{"script": LARGE}, NARROW], ids=["large", "narrow"])
def test_no_page_cuts_words_off(visit, phone):
    page = visit("", **phone)
    found = {}
    for path in built_pages():
        if path.partition("/")[0] in ("", *GAMES):
            follow(page, path)
            found[path] = cut_off(page)
    assert not {path: cut for path, cut in found.items() if cut}


@pytest.mark.parametrize("game", GAMES)
def test_no_table_cuts_words_off_in_large_type(visit, game):
    page = visit(f"{game}/play/", script=LARGE + tables.unhurried(game))
    ready(page)
    tables.begin(page)
    assert not cut_off(page)
    expect(page.locator(".kz-table-tools")).to_be_in_viewport(ratio=0.9)
    tables.finish_hand(page)
    assert not cut_off(page)


def test_the_loading_notice_covers_no_button_of_the_header(visit):
    page = visit("sandayi/score/", script="window.Worker = class { postMessage() {} }")
    notice = page.locator(".kz-banner", has_text="规则引擎").bounding_box()
    tabs = page.locator(".kz-tabs").bounding_box()
    assert notice["y"] > tabs["y"] + tabs["height"]
