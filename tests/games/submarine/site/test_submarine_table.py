"""What only the 打潜艇 table has. The rest is in tests/site/test_tables.py."""

import re

from playwright.sync_api import expect

from tests.engines.table.stored import sample
from tests.games.submarine.site.submarine_table import make, points
from tests.site.support import assert_fits, assert_sound, storing, tap
from tests.site.tables import (
    begin,
    beginners_move,
    finish_hand,
    frame,
    make_move,
    moved,
    my_turn,
    open_hands,
    press,
    signed,
    unhurried,
)


def play_until(page, phase):
    while frame(page)["view"]["phase"] != phase:
        assert_fits(page)
        make_move(page)


def test_four_seas_fit_and_the_places_follow_the_rounds_and_add_up(visit):
    page = visit("submarine/play/", seed=2, script=unhurried("submarine"))
    begin(page)
    # They need no emoji font.
    hands = page.locator(".kz-throws button", has=page.locator("svg"))
    expect(hands).to_have_text(["石头", "剪刀", "布"])
    play_until(page, "fire")
    assert_sound(page)
    for width, height in ((740, 360), (844, 390), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        page.locator(".kz-table").evaluate("(table) => table.scrollIntoView()")
        for sea in page.locator(".kz-sea").all():
            expect(sea).to_be_in_viewport(ratio=1)
    finish_hand(page)

    out = {
        sea.get_attribute("data-team"): int(
            (re.findall(r"第 (\d+) 轮出局", sea.inner_text()) or [99])[0]
        )
        for sea in page.locator(".kz-sea").all()
    }
    expected = {}
    for team, lasted in out.items():
        beaten = sum(other < lasted for other in out.values())
        tied = list(out.values()).count(lasted) > 1
        expected[team] = min(beaten, 1) if tied else max(beaten - 1, 0)
    assert points(page) == expected

    page.reload()
    my_turn(page)
    press(page, "下一局")
    assert frame(page)["number"] == 2
    finish_hand(page)
    for team, got in points(page).items():
        expect(page.locator(f".kz-places [data-team={team}]")).to_contain_text(
            f"累计 {expected[team] + got}"
        )


def test_two_people_share_a_phone_on_the_rules_page_by_keyboard(visit):
    def enter(target):
        target.press("Enter")

    page = visit("submarine/#play", script=unhurried("submarine"))
    table = page.locator("kz-submarine-play")
    enter(table.get_by_role("button", name="2 组"))
    enter(table.get_by_role("button", name="每组人数加 1"))
    enter(table.get_by_role("group", name="红桃").get_by_role("button", name="真人"))
    moved(page, lambda: enter(table.get_by_role("button", name="开战")))
    seen = []
    while (now := frame(page))["phase"] == "playing":
        seen.append("cover" if now["handover"] else now["view"]["phase"])
        if seen[-1] in ("cover", "deploy", "fire"):
            expect(table.locator("[data-state=open] .kz-sea-boats")).to_have_count(0)
        if now["handover"]:
            expect(table.get_by_role("button", name="拿到了，继续")).to_be_focused()
            moved(page, lambda: page.keyboard.press("Enter"))
        else:
            moved(page, lambda: make(page, beginners_move(page), enter))
    secret = [at for at, phase in enumerate(seen) if phase in ("throw", "deploy")]
    assert seen.count("deploy") == 2
    assert all(seen[at - 1] == "cover" for at in secret)
    assert sorted(points(table).values()) in ([0, 0], [0, 1])


def test_a_refused_move_says_why_and_a_reload_resumes(visit):
    page = visit("submarine/play/", script=unhurried("submarine"))
    tap(page, "2 组")
    begin(page)
    play_until(page, "deploy")
    tap(page, "藏好了")
    expect(page.get_by_role("alert")).to_contain_text("3 艘潜艇要写 3 个点数，现在写了 0 个")
    tap(page, "随便藏")
    press(page, "藏好了")
    tap(page, "提示")
    expect(page.locator(".kz-advice")).to_contain_text("红桃")
    expect(page.locator(".kz-sea[data-target] [data-marked][data-state=open]")).to_have_count(1)
    make_move(page, {"type": "fire", "team": "H", "rank": "7"})
    page.reload()
    page.locator(".kz-sea[data-target]").get_by_role("button", name="红桃 7，").tap()
    expect(page.get_by_role("alert")).to_contain_text("红桃 7 已经打过了")
    assert_sound(page)


def test_a_game_stored_in_format_1_opens_at_its_end_or_in_mid_battle_with_its_totals(visit):
    table = sample("table-submarine-1")
    page = visit("submarine/play/", script=storing({"table:submarine": table}))
    expect(page.locator(".kz-game-over")).to_be_visible()
    assert points(page) == {"S": 1, "C": 0, "H": 0}

    del table["record"]["actions"][12:]
    table["extra"] = {"game": 4, "totals": {"S": 3, "H": 1}}
    page = visit("submarine/play/", script=storing({"table:submarine": table}))
    my_turn(page)
    expect(page.locator(".kz-sea-card:not([data-state=open])")).to_have_count(3)
    assert signed(open_hands(page).locator("thead")) == [3, 1, 0]
