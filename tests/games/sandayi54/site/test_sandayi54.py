"""What only one-deck 三打一 has in a browser. The rest is in tests/site/."""

import json

from playwright.sync_api import expect

from steps.paths import DOCS
from tests.engines.table.stored import sample
from tests.site import scorebook
from tests.site.support import assert_sound, keeping_house_rules, tap
from tests.site.tables import sit_down
from tests.site.tricks import CORNER, held


def after(record, moves):
    return {**record, "actions": record["actions"][:moves]}


def test_a_defender_sees_a_shown_kitty_but_not_the_buried_one(visit):
    record = sample("record-sandayi54-1")["record"]
    page = sit_down(visit, after(record, 7))
    tap(page, "看底牌")
    shown = page.get_by_role("dialog").locator(".sdy-face")
    cards = shown.evaluate_all("(cards) => cards.map((card) => card.dataset.card)")
    assert sorted(cards) == sorted(record["deal"]["kitty"].split())


def test_a_second_tap_changes_the_card_even_in_a_lead(visit):
    record = json.loads((DOCS / "sandayi54/sample.json").read_text("utf-8"))
    page = sit_down(visit, after(record, 6))
    for code in ("H2", "S2"):
        page.locator(f".sdy-held:has([data-card={code}])").tap(position=CORNER)
    assert held(page, picked=True) == ["S2"]
    assert_sound(page)


def test_the_lab_takes_one_card_a_seat_and_moves_on(visit):
    page = visit("sandayi54/lab/")
    expect(page.get_by_role("button", name="无主")).to_have_count(0)
    tap(page, "清空重摆")
    for rank in ("A", "10", "2", "K"):
        tap(page, f"加一张红桃 {rank}")
    expect(page.locator(".kz-result")).to_contain_text("第 3 家赢，收 20 分")


def test_the_calculator_offers_100_only_to_a_table_that_plays_it(visit):
    page = visit("sandayi54/score/")
    top = page.get_by_role("group", name="叫分").get_by_role("button").last
    expect(top).to_have_text("80")
    page.evaluate(keeping_house_rules("sandayi54", {"bid_100": True}))
    page.reload()
    expect(top).to_have_text("100")
    top.tap()
    expect(page.locator(".sdy-score")).to_contain_text("庄家+60")


def test_a_hand_goes_into_the_book_and_its_declarer_speaks_next(visit):
    book = {**sample("book-sandayi54-1"), "id": "evening", "rows": []}
    page = scorebook.open_kept(visit, book)
    expect(page.locator(".kz-book-overview")).to_contain_text("拿到方块 3 的人先叫")
    scorebook.next_hand(page)
    scorebook.choose(page, "谁坐庄", "阿明")
    scorebook.choose(page, "叫分", "70")
    page.get_by_role("button", name="闲家赢").tap()
    scorebook.finish(page)
    assert scorebook.totals(page)["阿明"] == -18
    expect(page.locator(".kz-book-overview")).to_contain_text("阿明先叫")
