"""Nothing that the host enters is lost."""

import json

import pytest
from playwright.sync_api import expect

from steps.paths import ROOT
from tests.games.submarine.site.hosting import (
    aim,
    draw_joker,
    fire,
    gather,
    idle,
    keeping,
    lineup,
    press,
    reload,
    shooter_is,
    shown_points,
    stored,
    tap,
)
from tests.site.scorebook import address, finish
from tests.site.support import assert_accessible, assert_fits, double_tap, follow, ready

# Game 1, on paper, is over, with a correction and a cheat. Game 2, sealed, waits for 葵扇 2 号.
SAMPLE = (ROOT / "tests/samples/host-1.json").read_text("utf-8").strip()

FULL = """() => {
  Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
}"""
# A tab that is frozen in the background hears of no change.
FREEZABLE = "addEventListener('storage', (e) => window.frozen && e.stopImmediatePropagation());"
BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("", "SecurityError"); },
});"""


def console(visit, script):
    page = visit("submarine/host/", script=script)
    ready(page)
    idle(page)
    return page


def another_tab(page):
    other = page.context.new_page()
    other.goto(page.url)
    ready(other)
    idle(other)
    return other


def restore(page, text):
    page.get_by_role("textbox", name="备份的内容").fill(text)
    tap(page, "读备份")


def test_a_called_card_and_an_undo_outlive_the_tab(visit):
    page = console(visit, keeping(SAMPLE))
    aim(page, "H", "8")
    reload(page)
    assert_accessible(page)
    double_tap(page.get_by_role("button", name="开火"))
    expect(page.locator(".kz-host-news")).to_contain_text("击沉 2 号！大雄🐳")
    press(page, "撤销")
    other = another_tab(page)
    page.close()
    shooter_is(other, "S2")
    press(other, "重做")
    shooter_is(other, "H2")


def test_two_tabs_follow_each_other_and_a_stale_one_overwrites_nothing(visit):
    page = console(visit, keeping(SAMPLE) + FREEZABLE)
    other = another_tab(page)
    fire(other, "H", "9")
    shooter_is(page, "H2")

    page.evaluate("window.frozen = true")
    fire(other, "S", "9")
    before = stored(other)
    tap(page, "撤销")
    expect(page.locator(".kz-banner")).to_contain_text("另一个窗口刚记了一步")
    expect(page.locator(".kz-round")).to_contain_text("第 2 轮")
    assert stored(page) == before


@pytest.mark.parametrize("fault", ["full", "blocked"])
def test_a_store_that_takes_nothing_is_warned_of_and_the_export_restores(visit, fault):
    page = console(visit, BLOCKED if fault == "blocked" else "")
    if fault == "full":
        page.evaluate(FULL)
    tap(page, "从备份恢复")
    restore(page, SAMPLE)
    press(page, "恢复")
    fire(page, "H", "9")
    expect(page.locator(".kz-banner")).to_contain_text("存储满了或被禁用")
    expect(page.locator(".kz-table-tools")).to_contain_text("没存上")
    with page.expect_download() as download:
        tap(page, "导出")

    reload(page)
    tap(page, "从备份恢复")
    page.locator("input[type=file]").set_input_files(download.value.path())
    press(page, "恢复")
    shooter_is(page, "H2")


def test_an_earlier_game_can_be_corrected_and_the_book_follows(visit):
    page = console(visit, "")
    tap(page, "从备份恢复")
    restore(page, SAMPLE)
    press(page, "恢复", "更多", "第 1 局")
    assert shown_points(page) == {"S": 0, "H": -1}
    expect(page.locator('.kz-places [data-team="H"]')).to_contain_text("累计 -1")
    press(page, "是我记漏了，不罚")
    expect(page.locator('.kz-places [data-team="H"]')).to_contain_text("累计 0")
    page.locator("summary", has_text="战报").click()
    page.locator(".kz-host-log button", has_text="打红桃 5").click()
    assert_fits(page)
    assert_accessible(page)
    press(page, "撤回重打")
    shooter_is(page, "S2")
    fire(page, "H", "J")
    press(page, "不验了，公布名次")
    expect(page.locator('.kz-places [data-team="H"]')).to_contain_text("累计 1")
    press(page, "这是之前的一局。回到第 2 局", "更多", "散场")
    tap(page.get_by_role("dialog"), "散场")
    expect(page.get_by_role("textbox", name="名单")).to_be_visible()
    assert stored(page)["games"] == []
    tap(page, "去看")
    expect(page.locator("kz-submarine-book")).to_contain_text("红桃")


def totals(page):
    page.locator("summary", has_text="个人总分").click()
    rows = [x.locator("bdi, b").all_inner_texts() for x in page.locator(".kz-host-totals li").all()]
    return {name: int(total) for name, total in rows}


def play(page, *shots):
    draw_joker(page)
    press(page, "都写好了，开火")
    for shot in shots:
        fire(page, *shot)
    press(page, "不验了，公布名次")


def test_a_renamed_person_keeps_one_total_and_a_reopened_game_its_row(visit):
    page = console(visit, "")
    gather(page, "阿明 小红")
    press(page, "开始", "葵扇")
    play(page, ("H", "7", [1]), ("S", "7"))
    press(page, "更多", "有人来、有人走")
    name = page.get_by_role("textbox", name="第 1 位")
    name.fill("")
    name.press_sequentially("王阿明")
    reload(page)
    press(page, "分组")
    assert lineup(page) == {"S": ["王阿明"], "H": ["小红"]}
    press(page, "开始")
    play(page, ("S", "2"), ("H", "2", [1]))
    assert totals(page) == {"王阿明": 2, "小红": 0}

    press(page, "更多", "第 1 局")
    page.locator("summary", has_text="战报").click()
    page.locator(".kz-host-log button", has_text="打红桃 7").click()
    page.locator('.kz-host-page button[aria-label="红桃 8"]').click()
    page.locator(".kz-host-hits button").click()
    press(page, "改好了")
    reload(page)
    expect(page.locator(".kz-host-notes")).to_contain_text("照原来的名次算")
    assert_fits(page)
    press(page, "更多", "散场")
    expect(page.get_by_role("dialog")).to_contain_text("有 2 局记在记分簿里")
    expect(page.get_by_role("dialog")).to_contain_text("第 1 局改过")
    press(page, "取消")
    fire(page, "H", "9")
    fire(page, "S", "9", [1])
    press(page, "不验了，公布名次")
    expect(page.locator(".kz-host-totals b")).to_have_text(["1", "0"])
    press(page, "这是之前的一局。回到第 2 局")
    assert totals(page) == {"王阿明": 1, "小红": 1}
    press(page, "再验一遍纸条", "更多", "散场")
    expect(page.get_by_role("dialog")).not_to_contain_text("不算")
    press(page, "取消", "不验了，公布名次", "下一局")
    expect(page.locator(".kz-host-line")).to_contain_text("红桃先开火")

    follow(page, address("submarine", stored(page)["id"]))
    for name in ("调整", "改先手"):
        tap(page, name)
    for team in ("红桃", "葵扇"):
        tap(page.locator(".kz-book .kz-chips"), team)
    finish(page)
    follow(page, "submarine/host/")
    expect(page.locator(".kz-host-line")).to_contain_text("葵扇先开火")


@pytest.mark.parametrize(("sample", "name"), [("host-1", "阿明"), ("host-2", "王阿明")])
def test_a_stored_evening_carries_on_with_the_book_that_it_wrote(visit, sample, name):
    text = (ROOT / f"tests/samples/{sample}.json").read_text("utf-8")
    evening = json.loads(SAMPLE)
    lineup = [[0, 1], [2, 3], [], []]
    hand = {"out": {"S": 1, "H": 1}, "cheated": ["H"]}
    book = {
        **{"format": 1, "game": "submarine", "id": evening["id"], "rules": {}, "lineup": lineup},
        **{"title": "周五聚会", "date": "2026-01-30"},
        "people": [{"name": each, "known_as": each} for each in evening["names"]],
        "rows": [{"id": evening["games"][0]["id"], "type": "hand", "lineup": lineup, "hand": hand}],
    }
    book["people"][0]["name"] = name
    snapshot = json.dumps({"format": 1, "time": 1, "book": book})
    key = f"kaizhuo:book:submarine:{evening['id']}:00000001-a"
    page = console(visit, keeping(text) + keeping(snapshot, key))
    expect(page.locator(".kz-host-table")).to_contain_text(name)
    for card in ("H3", "S2", "H8", "S3"):
        fire(page, *card)
    assert totals(page) == {name: 1, "<b>粗</b>": 1, "=1+1": -1, "大雄🐳": -1}


def test_a_row_missing_from_the_book_is_offered_back_and_a_refusal_is_in_sight(visit):
    page = console(visit, keeping(SAMPLE))
    press(page, "更多", "散场")
    expect(page.get_by_role("dialog")).to_contain_text("第 1 局出过名次，但不在记分簿里")
    press(page, "把第 1 局补记进记分簿")
    expect(page.get_by_role("dialog")).to_contain_text("有 1 局记在记分簿里")
    press(page, "取消", "更多", "第 1 局")
    page.set_viewport_size({"width": 360, "height": 560})
    page.locator("summary", has_text="战报").click()
    page.locator(".kz-host-log button", has_text="打红桃 4").click()
    page.locator(".kz-host-hits button").last.click()
    press(page, "改好了")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="改好了")).to_be_in_viewport()


DAMAGED = {
    "少了一截": SAMPLE[:200],
    "来自新版": SAMPLE.replace('"format":1', '"format":3'),
    "（games.0.sealed）被改动过": SAMPLE.replace('"sealed":false,"first"', '"sealed":0,"first"'),
    "第 2 局打不开。记录的第 5 步不合规则：不能打自己的水域": SAMPLE.replace(
        '"team":"H","rank":"Q"', '"team":"S","rank":"Q"'
    ),
    "记分簿的备份": (ROOT / "tests/samples/book-submarine-1.json").read_text("utf-8"),
    "不是主持台的备份": "null",
}


def test_a_damaged_backup_is_refused_with_its_cause_and_changes_nothing(visit):
    page = console(visit, keeping(SAMPLE))
    press(page, "更多", "从备份恢复")
    for cause, text in DAMAGED.items():
        restore(page, text)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    assert_accessible(page)
    assert stored(page) == json.loads(SAMPLE)


@pytest.mark.parametrize("text", list(DAMAGED.values())[1:4:2], ids=["newer", "illegal"])
def test_a_damaged_store_is_set_aside_and_reported(visit, text):
    page = console(visit, keeping(text))
    expect(page.locator(".kz-banner")).to_contain_text("打不开")
    press(page, "6 人", "分组")
    assert page.evaluate("localStorage['kaizhuo:unreadable:host']") == text
    assert len(stored(page)["present"]) == 6
