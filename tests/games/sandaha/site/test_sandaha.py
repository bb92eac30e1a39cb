"""What only 三打哈 has in a browser. The rest is in tests/site/."""

from playwright.sync_api import expect

from tests.engines.table.stored import sample
from tests.site.support import assert_sound
from tests.site.tables import sit_down
from tests.site.tricks import choose, ledger


def after(moves):
    record = sample("record-sandaha-1")["record"]
    return {**record, "actions": record["actions"][:moves]}


def test_every_lower_bid_is_in_reach_on_a_phone(visit):
    page = sit_down(visit, after(1))
    expect(page.locator(".sdy-prompt")).to_contain_text("叫得最低的坐庄")
    expect(page.locator(".sdy-option")).to_have_count(14)
    expect(page.locator(".sdy-option").last).to_be_in_viewport(ratio=1)
    assert_sound(page)


def test_a_surrender_is_settled_with_no_cards_played(visit):
    page = sit_down(visit, after(5))
    choose(page, "投降")
    expect(page.locator(".sdy-settlement")).to_contain_text("庄家投降")
    assert ledger(page, "本局") == [-3, 1, 1, 1]


def test_a_failed_throw_leaves_its_cards_in_sight(visit):
    page = sit_down(visit, after(28), players=(1, 0, 1, 1))
    expect(page.locator(".sdy-table [data-added]")).to_contain_text("没甩成")
    expect(page.locator(".sdy-table [data-added] .sdy-face")).to_have_count(3)


def test_a_long_throw_shows_every_corner_and_stays_on_the_table(visit):
    page = sit_down(visit, after(-1), players=(1, 1, 1, 0))
    faces = page.locator(".sdy-spot[data-place=right] .sdy-face")
    boxes = faces.evaluate_all("(all) => all.map((each) => each.getBoundingClientRect().toJSON())")
    assert len(boxes) == 8
    assert boxes[1]["x"] - boxes[0]["x"] > 0.45 * boxes[0]["width"]
    assert boxes[-1]["right"] <= page.viewport_size["width"]


def test_the_calculator_asks_for_the_last_play_only_after_a_dig(visit):
    page = visit("sandaha/score/")
    expect(page.get_by_role("button", name="最后一手几张加 1")).to_have_count(0)
    for name in ("闲家主牌赢", "最后一手几张加 1", "底牌分加一张 K"):
        page.get_by_role("button", name=name).tap()
    expect(page.locator(".sdy-score")).to_contain_text("闲家共 20 分")
    assert_sound(page)
