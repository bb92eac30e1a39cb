import json
import re

from playwright.sync_api import expect

from steps.paths import ROOT
from tests.site.support import assert_accessible, assert_fits, engine_is, ready, tap

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


def points(scope):
    rows = scope.locator(".kz-places li").all()
    return {
        row.get_attribute("data-team"): int(
            row.locator(".kz-signed").inner_text().replace("−", "-")
        )
        for row in rows
    }


def settled(page):
    expect(page.locator("[data-waiting]")).to_have_count(0)


def test_the_calculator_scores_a_tie_and_a_cheat_and_explains_each_step(visit):
    page = visit("submarine/score/")
    ready(page)
    tap(page, "梅花出局的轮次加 1")
    tap(page, "方块作弊")
    settled(page)
    assert points(page) == {"S": 2, "H": 1, "C": 1, "D": -1}
    expect(page.locator(".kz-steps")).to_contain_text("方块最先出局，下一局先开火")
    assert_fits(page)

    page.locator(".kz-steps li", has_text="中弹不认").get_by_role("link").tap()
    expect(page.get_by_role("dialog")).to_contain_text("一组一局最多扣一次")
    tap(page, "关闭")

    page.reload()
    ready(page)
    settled(page)
    assert points(page) == {"S": 2, "H": 1, "C": 1, "D": -1}


def test_the_calculator_names_what_is_wrong_and_keeps_what_was_typed(visit):
    page = visit("submarine/score/")
    field = page.get_by_role("textbox", name="红桃出局的轮次")
    field.fill("99")
    expect(page.get_by_role("alert")).to_contain_text("红桃不可能在第 99 轮出局")
    field.fill("三")
    expect(page.get_by_role("alert")).to_contain_text("出局的轮次")
    expect(field).to_have_value("三")


def test_an_example_starts_python_and_is_judged_again(visit):
    page = visit("submarine/")
    engine_is(page, "idle")
    example = page.locator("kz-submarine-order").first
    expect(example.get_by_role("img", name="方块 1 号，第 2 发")).to_be_visible()
    example.get_by_role("button", name="小鬼：逆时针").tap()
    expect(example.get_by_role("img", name="红桃 5 号，第 2 发")).to_be_visible()
    shot = page.locator("kz-submarine-shot")
    expect(shot).to_contain_text("2、3 号中弹")
    shot.get_by_role("button", name="红桃 K").tap()
    expect(shot).to_contain_text("打红桃 K：没中")


def play_to_the_end(page, press=lambda target: target.tap()):
    """Take whatever move the table offers until it shows the result. Returns the phases seen."""
    moves = {
        "cover": page.get_by_role("button", name="拿到了，继续"),
        "throw": page.locator(".kz-throws button:enabled"),
        "draw": page.locator(".kz-jokers button:enabled"),
        "deploy": page.get_by_role("button", name="藏好了"),
        "fire": page.locator(".kz-sea[data-target] button[data-state=open]"),
        "over": page.locator(".kz-game-over"),
    }
    anything = page.locator("nothing")
    for move in moves.values():
        anything = anything.or_(move)
    seen = []
    while "over" not in seen:
        anything.first.wait_for()
        phase = next(name for name, move in moves.items() if move.count())
        if phase not in seen:
            assert_fits(page)
            if phase == "fire":
                expect(page.locator(".kz-sea").last).to_be_in_viewport(ratio=1)
        seen.append(phase)
        if phase == "deploy":
            expect(page.locator(".kz-sea-boats")).to_have_count(0)
            for rank in RANKS[len(seen) % 9 :][: page.locator(".kz-berths li").count()]:
                press(page.get_by_role("button", name=re.compile(f"^.. {rank}$")))
        if phase != "over":
            press(moves[phase].nth(len(seen) % moves[phase].count()))
            expect(page.locator(".kz-waters[aria-busy=true]")).to_have_count(0)
    return seen


def test_the_hands_need_no_emoji_font(visit):
    page = visit("submarine/play/")
    tap(page, "开战")
    hands = page.locator(".kz-throws button", has=page.locator("svg"))
    expect(hands).to_have_text(["石头", "剪刀", "布"])


def test_a_whole_game_by_tapping_and_the_next_one(visit):
    page = visit("submarine/play/", seed=2)
    tap(page, "开战")
    tap(page, "电脑快点")
    assert {"throw", "deploy", "fire"} <= set(play_to_the_end(page))
    assert_accessible(page)

    out = {
        sea.get_attribute("data-team"): int(
            (re.findall(r"第 (\d+) 轮", sea.inner_text()) or [99])[0]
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
    tap(page, "下一局")
    expect(page.locator(".kz-table-tools")).to_contain_text("第 2 局")
    tap(page, "电脑快点")
    play_to_the_end(page)
    for team, got in points(page).items():
        expect(page.locator(f".kz-places [data-team={team}]")).to_contain_text(
            f"累计 {expected[team] + got}"
        )


def test_two_people_share_a_phone_on_the_rules_page_by_keyboard(visit):
    page = visit("submarine/#play")
    table = page.locator("kz-submarine-table")
    table.get_by_role("button", name="2 组").press("Enter")
    table.get_by_role("button", name="每组人数加 1").press("Enter")
    table.get_by_role("group", name="红桃").get_by_role("button", name="真人").press("Enter")
    table.get_by_role("button", name="开战").press("Enter")
    page.evaluate("document.querySelector('kz-submarine-shot').remove()")
    seen = play_to_the_end(page, lambda target: target.press("Enter"))
    secret = [at for at, phase in enumerate(seen) if phase in ("throw", "deploy")]
    assert seen.count("deploy") == 2
    assert all(seen[at - 1] == "cover" for at in secret)
    assert sorted(points(table).values()) in ([0, 0], [0, 1])


def test_a_refused_move_says_why_and_a_reload_resumes(visit):
    page = visit("submarine/play/")
    tap(page, "2 组")
    tap(page, "开战")
    tap(page, "电脑快点")
    opening = page.locator(".kz-throws button:enabled, .kz-jokers button:enabled")
    deploy = page.get_by_role("button", name="藏好了")
    while opening.or_(deploy).first.wait_for() or not deploy.count():
        opening.first.tap()
        expect(page.locator(".kz-waters[aria-busy=true]")).to_have_count(0)
    deploy.tap()
    expect(page.get_by_role("alert")).to_contain_text("3 艘潜艇要写 3 个点数，现在写了 0 个")
    tap(page, "随便藏")
    deploy.tap()
    page.locator(".kz-sea[data-target]").wait_for()
    tap(page, "提示")
    expect(page.locator(".kz-advice")).to_contain_text("红桃")
    expect(page.locator(".kz-sea[data-target] [data-marked][data-state=open]")).to_have_count(1)
    page.locator(".kz-sea[data-target]").get_by_role("button", name="红桃 7").tap()
    fired = page.locator(".kz-sea[data-target]").get_by_role("button", name="红桃 7，")
    fired.wait_for()
    page.reload()
    fired.tap()
    expect(page.get_by_role("alert")).to_contain_text("红桃 7 已经打过了")
    assert_accessible(page)


def test_a_game_stored_in_the_first_format_still_opens(visit):
    stored = json.dumps((ROOT / "tests/samples/table-submarine-1.json").read_text("utf-8"))
    script = f"if (location.host) localStorage['kaizhuo:table:submarine'] ??= {stored}"
    page = visit("submarine/play/", script=script)
    expect(page.locator(".kz-game-over")).to_be_visible()
    assert points(page) == {"S": 1, "C": 0, "H": 0}
