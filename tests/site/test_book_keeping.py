"""Nothing is lost: reloads, second tabs, a store that refuses, damaged files and awkward names."""

import csv
import json
import re
from base64 import b64decode
from random import Random

from playwright.sync_api import expect

from tests.engines.book.test_backup import TOTALS, damaged, sample
from tests.evenings import NAMES, book, hand, sandayi_hands, sandayi_totals
from tests.site.scorebook import (
    SAMPLES,
    address,
    at_overview,
    choose,
    choose_file,
    downloaded,
    everything_stored,
    fill_sandayi,
    finish,
    next_hand,
    open_kept,
    rows,
    start,
    storing,
    totals,
    type_in,
)
from tests.site.support import assert_accessible, assert_fits, double_tap, tap

HANDS = sandayi_hands(6)
# A write made in another process takes a moment to arrive. Here it waits for `catchUp()`.
LAGGING = """(() => {
  const { keys } = Object;
  const hidden = new Set();
  window.catchUp = () => { hidden.clear(); dispatchEvent(new Event("pageshow")); };
  addEventListener("storage", (event) => {
    if (window.lagging) { hidden.add(event.key); event.stopImmediatePropagation(); }
  });
  window.heldBack = () => [...hidden].filter((key) => key.startsWith("kaizhuo:book:")).length;
  Object.keys = (of) => of === localStorage ? keys(of).filter((key) => !hidden.has(key)) : keys(of);
})();"""
FILL_THE_STORE = """() => {
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`filler${n}`, "x".repeat(size)); n++; } catch { size >>= 1; }
  }
}"""
DENIED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); } });"""


def record(page, row):
    next_hand(page)
    fill_sandayi(page, row)
    finish(page)


def assert_totals(page, hands):
    expect(rows(page)).to_have_count(len(hands))
    assert list(totals(page).values()) == sandayi_totals(hands)[:4]


def second_tab(page):
    other = page.context.new_page()
    other.goto(page.url)
    at_overview(other)
    return other


def to_restore(visit, game):
    page = visit(address(game, ""))
    tap(page, "从备份恢复")
    return page


def test_a_reload_or_a_closed_tab_keeps_even_a_half_filled_form(visit):
    page = open_kept(visit, book("sandayi", HANDS[:2]))
    next_hand(page)
    fill_sandayi(page, HANDS[2])
    page.reload()
    finish(page)
    context, url = page.context, page.url
    page.close()
    page = context.new_page()
    page.goto(url)
    assert_totals(page, HANDS[:3])

    next_hand(page)
    expect(page.get_by_role("heading", name="第 4 局")).to_be_visible()
    page.go_back()
    at_overview(page)
    double_tap(page.get_by_role("button", name="调整"))
    expect(page.get_by_role("heading", name="调整")).to_be_visible()
    finish(page, "取消")
    next_hand(page)
    fill_sandayi(page, HANDS[3])
    page.get_by_role("button", name="记下").evaluate("(it) => { it.click(); it.click(); }")
    at_overview(page)
    assert_totals(page, HANDS[:4])


def test_two_tabs_keep_each_others_hands(visit):
    one = open_kept(visit, book("sandayi"), LAGGING)
    two = second_tab(one)
    next_hand(two)
    fill_sandayi(two, HANDS[1])
    record(one, HANDS[0])
    expect(two.get_by_role("heading", name="第 2 局")).to_be_visible()
    finish(two)
    assert_totals(one, HANDS[:2])

    two.evaluate("window.lagging = true")
    record(one, HANDS[2])
    two.wait_for_function("heldBack()")
    record(two, HANDS[3])
    expect(rows(two)).to_have_count(3)
    two.evaluate("catchUp()")
    for page in (one, two):
        assert_totals(page, HANDS[:4])


def test_a_full_store_warns_offers_the_book_and_catches_up_once_it_has_room(visit):
    page = open_kept(visit, book("sandayi", HANDS[:2]))
    page.evaluate(FILL_THE_STORE)
    record(page, HANDS[2])
    record(page, HANDS[3])
    assert_totals(page, HANDS[:4])
    banner = page.locator("[data-banner=storage]")
    path = downloaded(page, banner.get_by_role("button", name="备份"))
    assert len(json.loads(path.read_text("utf-8"))["rows"]) == 4
    tap(banner, "知道了")
    expect(page.get_by_role("alert")).to_contain_text("关掉这一页前请先备份")

    page.evaluate("localStorage.removeItem('filler0')")
    record(page, HANDS[4])
    expect(page.get_by_role("alert")).to_have_count(0)
    page.reload()
    assert_totals(page, HANDS[:5])


def test_a_denied_store_still_keeps_an_evening_that_another_phone_restores(visit):
    page = visit(address("sandayi", ""), script=DENIED)
    start(page, " ".join(NAMES))
    record(page, HANDS[0])
    record(page, HANDS[1])
    path = downloaded(page, page.get_by_role("alert").get_by_role("button", name="备份"))

    other = to_restore(visit, "sandayi")
    choose_file(other, path.read_bytes())
    finish(other, "恢复")
    assert_totals(other, HANDS[:2])


def test_a_damaged_file_is_refused_with_its_cause_and_changes_nothing(visit):
    page = open_kept(visit, book("mahjong", [hand(winner=None)]))
    tap(page, "全部记分簿")
    tap(page, "从备份恢复")
    before, text = everything_stored(page), sample("mahjong")
    for content, cause in [
        (text[:-30].encode(), "不完整"),
        (b"", "空的"),
        (text.encode("gbk"), "编码"),
        (b" " * (4 << 20), "太大"),
        ("\ufeff局,局况,结果".encode(), "CSV"),
        (sample("sandayi").encode(), "三打一的记分簿"),
        (text.replace('"format": 1', '"format": 3').encode(), "请更新"),
        (json.dumps(book("mahjong", [hand(winner=7, tai=1)])).encode(), "第 1 行有误"),
    ]:
        choose_file(page, content)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    assert_accessible(page)
    assert everything_stored(page) == before

    # The same evening, as Notepad saves "Unicode": the one that is here is left alone.
    choose_file(page, text.encode("utf-16"))
    expect(page.locator(".kz-book")).to_contain_text("会另存一本")
    finish(page, "恢复")
    assert totals(page) == dict(zip(NAMES, TOTALS["mahjong"], strict=True))
    assert everything_stored(page).items() > before.items()


def test_a_fuzzed_file_is_refused_by_name_or_opens(visit):
    """`visit` fails on anything thrown in the page."""
    page, rng, opened = to_restore(visit, "mahjong"), Random(5), 0
    for _ in range(30):
        choose_file(page, damaged(sample("mahjong"), rng).encode())
        outcome = page.locator(".kz-book-page[aria-busy=false] :is([role=alert], .kz-book-results)")
        if outcome.get_attribute("role"):
            assert re.search("[\u4e00-\u9fff]", outcome.inner_text())
            assert not re.search("Error|Traceback|undefined", outcome.inner_text())
            continue
        opened += 1
        finish(page, "恢复")
        rows(page).first.tap()
        finish(page, "取消")
        tap(page, "全部记分簿")
        tap(page, "从备份恢复")
    assert 0 < opened < 30


def test_damage_in_the_store_or_a_link_is_named_and_can_be_exported(visit):
    newer = {"format": 3, "novelty": "要留着"}
    refused = {"format": 1, "time": 1, "book": book("sandayi", [hand(declarer=9)])}
    stored = {
        "kaizhuo:book:sandayi:newer:00000001-a": newer,
        "kaizhuo:book:sandayi:evening:00000001-a": refused,
    }
    page = visit(address("sandayi"), script=storing(stored))
    expect(page.get_by_role("alert")).to_contain_text("第 1 行有误")
    path = downloaded(page, page.get_by_role("button", name="备份", exact=True))
    assert json.loads(path.read_text("utf-8")) == refused["book"]
    tap(page, "全部记分簿")
    path = downloaded(page, page.get_by_role("button", name="原样导出"))
    assert json.loads(path.read_text("utf-8")) == newer

    page.goto(address("sandayi", "elsewhere"))
    expect(page.get_by_role("alert")).to_contain_text("没有这本记分簿")
    page.goto(address("sandayi")[:-3])
    expect(page.get_by_role("alert")).to_contain_text("链接不完整")


def test_names_stay_text_in_the_page_the_picture_the_chat_and_the_csv(visit):
    page = open_kept(visit, book("sandayi", HANDS, NAMES[:4]))
    typed = ["<b>粗</b>", "=1+1", "👨‍👩‍👧小明" + "长" * 25, "=1+1"]
    shown = [*typed[:3], "=1+1（2）"]
    tap(page, "换人")
    for old, new in zip(NAMES, typed, strict=False):
        type_in(page, f"{old}的名字", new)
    finish(page, "好了")
    assert totals(page) == dict(zip(shown, sandayi_totals(HANDS), strict=False))
    assert_fits(page)
    next_hand(page)
    choose(page, "谁坐庄", shown[2])
    expect(page.locator("[data-gains]")).to_contain_text(shown[0])
    assert_fits(page)
    finish(page, "取消")

    tap(page, "分享")
    assert_fits(page)
    assert not page.locator(".kz-book b", has_text=re.compile("^粗$")).count()
    path = downloaded(page, page.get_by_role("button", name="导出 CSV 表格"))
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    header = next(csv.reader(path.read_text("utf-8-sig").splitlines()))
    assert header[3:7] == [shown[0], "'=1+1", shown[2], "'=1+1（2）"]

    page.evaluate("void (navigator.clipboard.writeText = async (text) => (window.copied = text))")
    tap(page, "复制文字")
    copied = page.wait_for_function("window.copied").json_value()
    assert all(name in copied for name in shown)

    # The picture is drawn from this markup.
    page.evaluate("""() => {
      const { serializeToString: write } = XMLSerializer.prototype;
      XMLSerializer.prototype.serializeToString = function (node) {
        window.drawn = [...node.querySelectorAll("ol bdi")].map((name) => name.textContent);
        return write.call(this, node);
      };
    }""")
    tap(page, "存成图片")
    picture = page.get_by_role("dialog").get_by_role("img")
    assert b64decode(picture.get_attribute("src").split(",")[1]).startswith(b"\x89PNG")
    assert sorted(page.evaluate("drawn")) == sorted(shown)
    red, green, blue, _ = picture.evaluate("""async (image) => {
      await image.decode();
      const canvas = new OffscreenCanvas(40, 200).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return [...canvas.getImageData(10, 150, 1, 1).data];
    }""")
    assert red < green < 128 and blue < green, "pale writing needs its felt"


def test_format_1_of_the_store_and_of_a_link_opens(visit):
    kept = json.loads((SAMPLES / "book-store-1.json").read_text("utf-8"))
    page = visit(kept["link"], script=storing(kept["store"]))
    expect(page.get_by_role("textbox", name="台数")).to_have_value("2")
    finish(page)
    # 阿明 deals and draws 3 台, 180 from each. 志强 then hits him for 2 台 and 3 for the streak.
    assert totals(page) == {"明哥": 340, "志强": 200, "老王": -180, "美玲": -180, "小红": -180}
