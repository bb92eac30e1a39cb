"""Whole evenings in a scorebook, against totals that tests/evenings.py works out for itself."""

import csv

from playwright.sync_api import expect

from tests.evenings import (
    NAMES,
    book,
    hand,
    mahjong_hands,
    mahjong_totals,
    sandayi_hands,
    sandayi_totals,
    seating,
)
from tests.site.scorebook import (
    at_overview,
    choose,
    downloaded,
    everything_stored,
    fill_mahjong,
    fill_sandayi,
    finish,
    next_hand,
    open_kept,
    open_row,
    rows,
    start,
    storing,
    totals,
    type_in,
)
from tests.site.support import DESKTOP, assert_accessible, assert_fits, packed, ready, tap


def named(points):
    return dict(zip(NAMES, points, strict=True))


def keep_evening(visit, game, hands, fill, **options):
    """Eleven hands are in the book. 志强 arrives for the thirteenth, and takes 小红's seat."""
    page = open_kept(visit, book(game, hands[:11], NAMES[:4]), **options)
    for number, row in enumerate(hands[11:], 11):
        if number == 12:
            tap(page, "换人")
            tap(page, "加人")
            type_in(page, "名单", "志强")
            tap(page, "读名单")
            expect(page.locator(".kz-roster-names")).to_be_visible()
            tap(page.get_by_role("dialog"), "好了")
            tap(page, "志强坐 2 号位")
            finish(page, "好了")
        next_hand(page)
        fill(page, row)
        finish(page)
    return page


def test_an_evening_of_sandayi_with_an_edit_a_deletion_and_a_missed_hand(visit):
    hands = [
        *sandayi_hands(12),
        hand(seating(12), declarer=1, bid=100, points=30, kitty=10, last="bomb"),
        hand(seating(13), declarer=3, bid=90, points=0, won_trick=False),
    ]
    page = keep_evening(visit, "sandayi", hands, fill_sandayi)
    assert totals(page) == named(sandayi_totals(hands))

    open_row(page, "第 9 局")
    choose(page, "谁坐庄", "老王")
    choose(page, "叫分", "120")
    assert_accessible(page)
    finish(page, "保存")
    unedited = named(sandayi_totals(hands))
    hands[8]["hand"] |= {"declarer": 2, "bid": 120}
    assert totals(page) == named(sandayi_totals(hands)) != unedited

    open_row(page, "第 5 局")
    finish(page, "删除这一行")
    without = named(sandayi_totals(hands[:4] + hands[5:]))
    assert totals(page) == without
    page.reload()
    tap(page, "撤销")
    expect(rows(page)).to_have_count(14)
    assert totals(page) == named(sandayi_totals(hands))
    tap(page, "重做")
    expect(rows(page)).to_have_count(13)
    assert totals(page) == without

    open_row(page, "第 5 局")
    tap(page, "在前面补一局")
    fill_sandayi(page, hands[4])
    finish(page)
    assert totals(page) == named(sandayi_totals(hands))
    assert_fits(page)
    assert_accessible(page)

    tap(page, "结算")
    expect(page.locator(".kz-book")).to_contain_text("不是零，所以不列谁给谁")
    path = downloaded(page, page.get_by_role("button", name="导出 CSV 表格"))
    table = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert [int(table[4][f"{name} 累计"]) for name in NAMES] == sandayi_totals(hands[:5])


def test_an_evening_of_mahjong_with_an_edit_that_moves_the_deal(visit):
    hands = [
        *mahjong_hands(11),
        hand(winner=None),
        hand(seating(12), winner=1, discarder=3, tai=4),
    ]
    page = keep_evening(visit, "mahjong", hands, fill_mahjong, color_scheme="dark")
    assert totals(page) == named(mahjong_totals(hands)[0])
    eleventh = rows(page).filter(has_text="第 11 局")
    expect(eleventh).not_to_contain_text("连")

    _, (dealer, _, _) = mahjong_totals(hands[:9])
    assert hands[9]["hand"]["winner"] is None
    hands[9] = hand(winner=dealer, discarder=None, tai=6)
    open_row(page, "第 10 局")
    choose(page, "结果", "有人胡")
    fill_mahjong(page, hands[9])
    assert_accessible(page)
    finish(page, "保存")
    points, (dealer, _, passes) = mahjong_totals(hands)
    expect(eleventh).to_contain_text("连")
    assert totals(page) == named(points)
    board = page.locator(".kz-book-board")
    expect(board.locator("li:has(mark)")).to_contain_text(NAMES[hands[-1]["lineup"][dealer][0]])
    expect(board).to_contain_text(f"{'东南西北'[passes // 4 % 4]}风{'东南西北'[passes % 4]}")

    tap(page, "调整")
    choose(page, "常用备注", "诈胡")
    choose(page, "谁赔", "老王")
    type_in(page, "赔每家", 260)
    finish(page)
    expect(rows(page).first).to_contain_text("诈胡：老王赔每家 260")
    owed = named(a + b for a, b in zip(points, [260, 0, -780, 260, 260], strict=True))
    assert totals(page) == owed

    tap(page, "结算")
    transfers = page.locator(".kz-book-transfers li")
    expect(transfers.first).to_be_visible()
    assert transfers.count() < len(NAMES)
    for transfer in transfers.all():
        giver, taker = transfer.locator("bdi").all_inner_texts()
        given = int(transfer.locator("b").inner_text().split()[0])
        owed[giver] += given
        owed[taker] -= given
    assert not any(owed.values())
    assert_fits(page)
    assert_accessible(page)


def test_a_mahjong_hand_by_its_tiles_after_the_deal_is_put_right(visit):
    page = open_kept(visit, book("mahjong", setup={"start": 600}))
    tap(page, "调整")
    tap(page, "改庄")
    choose(page, "谁坐庄", "老王")
    tap(page, "连庄加 1")
    choose(page, "哪一圈", "南风圈")
    finish(page)
    next_hand(page)
    expect(page.get_by_role("heading", name="第 1 局 · 南风东 连1")).to_be_visible()
    tap(page, "记下")
    expect(page.get_by_role("alert")).to_have_text("先点谁胡。")
    choose(page, "谁胡", "阿明")
    expect(page.get_by_role("textbox", name="台数")).to_have_value("1")
    type_in(page, "台数", 0)
    tap(page, "记下")
    expect(page.get_by_role("alert")).to_contain_text("自摸至少有 1 台")
    tap(page, "点牌算台")
    keys = page.get_by_role("group", name="加到手牌")
    keys.get_by_role("button").filter(has_text="卒").tap()
    tap(page, "最后一张")
    tap(page, "清空")
    choose(page, "谁胡", "阿明")
    choose(page, "谁放枪", "老王")
    for face in "卒卒卒兵兵兵將將":
        keys.get_by_role("button").filter(has_text=face).tap()
    finish(page)
    # 碰碰胡 2, 全带幺 2, 门清 1, and 3 for a dealer on a streak of one.
    paid = 100 + 8 * 20
    assert totals(page) == {"阿明": paid, "小红": 0, "老王": -paid, "美玲": 0}
    expect(page.locator(".kz-book-board")).to_contain_text("剩 340 点")
    expect(page.locator(".kz-book-board")).to_contain_text("老王不够开局要的 400 点")
    open_row(page, "第 1 局")
    expect(page.get_by_role("group", name="手牌", exact=True).get_by_role("button")).to_have_count(
        8
    )


def test_submarine_totals_follow_people_who_change_teams(visit):
    page = visit("submarine/score/")
    tap(page, "记分簿")
    choose(page, "分几组", "3 组")
    start(page, "甲、乙、丙、丁、戊、己、庚")
    next_hand(page)
    tap(page, "葵扇幸存")
    type_in(page, "红桃出局的轮次", 2)
    finish(page)
    expect(page.locator(".kz-book-board")).to_contain_text("梅花先开火")
    tap(page, "换组")
    tap(page, "甲在梅花")
    tap(page, "庚在葵扇")
    assert_accessible(page)
    finish(page, "好了")
    next_hand(page)
    tap(page, "梅花幸存")
    type_in(page, "葵扇出局的轮次", 3)
    tap(page, "红桃作弊")
    finish(page)
    tap(page, "调整")
    type_in(page, "备注", "唱歌")
    tap(page, "红桃加 1")
    tap(page, "红桃加 1")
    tap(page, "红桃加 1")
    finish(page)
    # Of three teams the survivor takes 1, and a cheat loses 1.
    assert totals(page) == {"葵扇": 1, "红桃": 2, "梅花": 1}
    tap(page, "结算")
    lines = page.locator("[data-people] li")
    expect(lines).to_have_text(["1 甲、丙、丁 +2", "4 乙、戊、己 +1", "7 庚 0"])
    assert_fits(page)
    assert_accessible(page)


def test_the_calculator_comes_first_and_a_book_opens_with_the_house_rules(visit):
    house = {"name": "我家", "rules": {"zero_sum": True}}
    shelf = {"format": 1, "saved": [house], "active": "我家"}
    linked = {"bid": 110, "points": 5, "won_trick": True, "kitty": 0, "last": "declarer"}
    query = "?hand=" + packed(linked | {"rules": {}})
    page = visit(f"sandayi/score/{query}", script=storing({"kaizhuo:house-rules:sandayi": shelf}))
    calculator = page.locator("kz-sandayi-score")
    expect(calculator).to_be_visible()
    tap(page, "记分簿")
    expect(calculator).to_be_hidden()
    start(page, " ".join(NAMES))
    hands = sandayi_hands(1)
    next_hand(page)
    fill_sandayi(page, hands[0])
    finish(page)
    assert list(totals(page).values()) == sandayi_totals(hands, shares=3)[:4]

    tap(page, "设置")
    choose(page, "玩法", "经典")
    finish(page, "保存")
    assert list(totals(page).values()) == sandayi_totals(hands)[:4]

    tap(page, "算一手")
    expect(calculator).to_be_visible()
    page.wait_for_url(f"**/score/{query}")
    page.reload()
    ready(page)
    page.get_by_role("button", name="进行中").tap()
    expect(rows(page)).to_have_count(1)

    tap(page, "全部记分簿")
    tap(page, "新开一本")
    page.get_by_role("button", name="5 人 阿明、").tap()
    finish(page, "开始记分")
    tap(page, "全部记分簿")
    expect(page.locator(".kz-book-shelf li")).to_contain_text(["共 0 局", "共 1 局"])
    assert_accessible(page)
    page.get_by_role("button", name="删除").first.tap()
    tap(page.get_by_role("dialog"), "删除")
    expect(page.locator(".kz-book-shelf li")).to_contain_text(["共 1 局"])
    assert sum(":00000001-" in key for key in everything_stored(page)) == 1


def test_a_long_book_is_paged_and_kept_by_keyboard(visit):
    hands = sandayi_hands(70)
    page = open_kept(visit, book("sandayi", hands), **DESKTOP)

    def press(name):
        target = page.get_by_role("button", name=name).first
        expect(target).to_be_visible()
        for _ in range(60):
            if target.evaluate("(button) => button === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    page.get_by_role("combobox", name="看哪几局").select_option("第 1–10 局")
    expect(rows(page)).to_have_count(10)
    page.get_by_role("combobox").focus()
    for name in ("第 3 局", "美玲", "保存"):
        press(name)
    at_overview(page)
    hands[2]["hand"]["declarer"] = 3
    assert totals(page) == named(sandayi_totals(hands))
    expect(rows(page)).to_have_count(10)
