"""What only the 32-tile game's pages have. The rest is in tests/site/."""

from playwright.sync_api import expect

from tests.games.mahjong32.test_play import IDLE, table
from tests.games.tiles.board import discard, hand
from tests.site.scorebook import choose, finish, next_hand, start, totals, type_in
from tests.site.support import assert_sound, ready, tap
from tests.site.tables import begin, finish_hand, frame, moved, signed, sit_down, unhurried


def test_three_sit_down_play_a_hand_and_see_three_shares(visit):
    page = visit("mahjong32/play/", script=unhurried("mahjong32"))
    choose(page, "几个人玩", "3 人")
    expect(page.locator(".kz-seat-field")).to_have_count(3)
    begin(page)
    expect(page.locator(".mj-plate .mj-tags > :first-child")).to_have_text(["自家", "下家", "上家"])
    assert_sound(page)
    finish_hand(page)
    assert signed(page.locator(".mj-share")) == frame(page)["scores"]


def test_picking_up_and_then_declaring_ready_by_tapping(visit):
    at = table("車馬仕俥", IDLE[1], draws="兵兵", claims="free", ready=True)
    page = sit_down(visit, at.play("0 discard 俥", "1 pass", "1 discard 兵").record, (0, 1))
    expect(page.locator(".mj-call")).to_have_text(["捡J", "摸X"])
    moved(page, page.locator("[data-call=pick_up]").tap)
    assert hand(page) == "車馬仕兵兵"
    expect(page.locator(".mj-call")).to_have_count(0)
    page.locator(".mj-hand > button", has_text="仕").tap()
    assert_sound(page)
    moved(page, page.locator("[data-call=ready]").tap)
    expect(page.locator(".mj-plate[data-side=bottom] .mj-ready")).to_be_visible()
    expect(page.locator(".mj-hand > button:not([data-barred])")).to_have_count(1)
    moved(page, lambda: discard(page))


def test_the_calculator_offers_one_set_and_follows_the_number_of_players(visit):
    page = visit("mahjong32/score/")
    ready(page)
    keys = page.locator(".mj-keys")
    for tile in "將帥兵兵兵":
        keys.locator("button", has_text=tile).tap()
        expect(keys.locator("button", has_text="將")).to_be_disabled()
    choose(page, "谁胡", "北家")
    expect(page.locator(".mj-payments dd")).to_have_text(["−200", "−180", "−180", "+560"])
    choose(page, "几个人玩", "2 人")
    expect(page.locator(".mj-payments dd")).to_have_text(["−200", "+200"])
    page.locator("summary", has_text="细则").tap()
    choose(page, "用哪张台数表", "BBS")
    expect(page.locator("summary", has_text="台数表：")).to_have_text(["台数表：BBS"])
    expect(page.locator(".mj-scored .mj-total")).to_have_text("7 台")
    assert_sound(page)


def test_two_people_keep_a_book(visit):
    page = visit("mahjong32/score/")
    tap(page, "记分簿")
    choose(page, "几个人玩", "2 人")
    start(page, "阿明 小红")
    next_hand(page)
    choose(page, "谁胡", "小红")
    type_in(page, "台数", 3)
    finish(page)
    assert totals(page) == {"阿明": -180, "小红": 180}
    assert_sound(page)
