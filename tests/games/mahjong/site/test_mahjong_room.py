"""Four phones play a whole 圈 in a room."""

from functools import partial

from playwright.sync_api import expect

from steps.paths import SITE
from tests.engines.support import granted
from tests.server.guests import Server
from tests.site import rooms
from tests.site.support import assert_accessible, assert_fits, tap


def waits_of_others(pages, page):
    """Less the dealer's, whose win would lengthen the round."""
    frames = [rooms.frame_of(each) for each in pages if each is not page]
    views = [each["view"] for each in frames if each["seat"] != each["view"]["match"]["dealer"]]
    return {tile for view in views for tile in view["own"]["waits"]}


def move(pages, page, view):
    """Wins when it can and claims nothing else. It feeds whoever waits, to keep hands short."""
    options = view["own"]["options"]
    kinds = [each["type"] for each in options]
    if call := next((kind for kind in ("win", "pass") if kind in kinds), None):
        page.locator(f".mj-call[data-call={call}]").tap()
        return
    allowed = {each["tile"] for each in options if each["type"] == "discard"}
    usual = granted("game.bot", view=view, level=1, seed=1)["action"]["tile"]
    face = min(allowed & waits_of_others(pages, page), default=usual)
    free = page.locator(".mj-hand > button:not([data-barred])")
    free.filter(has_text=face).last.tap()
    page.locator(".mj-hand > button[aria-pressed=true]").tap()


def play(pages, moves=None):
    return rooms.play(pages, partial(move, pages), moves)


def shown_totals(page):
    rows = page.locator(".kz-standings li").all()
    return {
        row.locator("bdi").inner_text(): int(
            row.locator(".kz-signed").inner_text().replace("−", "-")
        )
        for row in rows
    }


def test_a_whole_round_with_a_phone_offline_and_the_server_killed(visit, tmp_path):
    with Server(SITE, tmp_path) as server:
        owner, second, third, _ = pages = rooms.four_friends(visit, server.address, "象棋麻将")
        tap(owner, "开桌")
        play(pages, moves=1)
        rooms.lose_and_regain(second, owner)
        rooms.kill_and_restart(server, pages)
        third.reload()
        third.wait_for_function("window.lastFrame")

        totals, records = [0] * 4, []
        while True:
            frame = play(pages)
            records.append(frame["record"])
            scores = granted("game.view", record=frame["record"], seat=None)["scores"]
            totals = [total + score for total, score in zip(totals, scores, strict=True)]
            for page in pages:
                tap(page, "看总成绩" if frame["ending"] else "下一局")
            for page in pages:
                rooms.screen(page, "final" if frame["ending"] else "table")
            if frame["ending"]:
                break
        assert len({each["deal"]["match"]["dealer"] for each in records}) == 4
        expected = dict(zip(("阿明", "小美", "老王", "阿芳"), totals, strict=True))
        assert [shown_totals(page) for page in pages] == [expected] * 4
        assert {page.locator("html").get_attribute("data-engine") for page in pages} == {"idle"}
        assert_fits(second)
        assert_accessible(second)

        tap(second, "复盘第 1 局")
        expect(second.locator("kz-mahjong-learn")).to_contain_text("老王")
        tap(owner, "再来一局")
        tap(third, "上一场")
        tap(third, "存成记分簿")
        expect(third.locator("kz-mahjong-book")).to_contain_text("阿芳")
        second.go_back()
        expect(second.get_by_role("listitem", name="乙座")).to_contain_text("小美")
