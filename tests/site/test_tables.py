"""What every game's table has. Its rules and its clock are tested in tests/engines/table/."""

import pytest
from playwright.sync_api import expect

from kaizhuo.registry import GAMES, Parts
from steps.games import families
from tests.engines.support import granted
from tests.engines.table.stored import TABLES, opened, sample
from tests.site.native import last_reply
from tests.site.support import assert_sound, follow, storing, tap
from tests.site.tables import (
    LISTENING,
    actions_of,
    begin,
    begin_button,
    beginners_move,
    corner_of_picture,
    driver,
    finish_hand,
    frame,
    make_move,
    moved,
    my_turn,
    open_hands,
    pass_time,
    press,
    restart,
    signed,
    skip_to_my_last_move,
    stored,
    unhurried,
)

every_game = pytest.mark.parametrize("game", GAMES)
# For what the table element does itself, around a board that the family shares.
every_family = pytest.mark.parametrize("game", [kin[0].key for kin in families().values()])


def at_a_new_table(visit, game, script="", **settings):
    page = visit(f"{game}/play/", script=unhurried(game, **settings) + script)
    begin(page)
    return page


def assert_reviewed(page, record):
    expect(page.locator(".kz-last-move")).to_contain_text(f"0 / {len(record['actions'])}")


@pytest.mark.pyodide
@every_game
def test_a_whole_hand_by_tapping_with_its_sounds_and_its_picture(visit, game):
    page = visit(f"{game}/play/", script=unhurried(game) + LISTENING)
    assert_sound(page)
    begin(page)
    assert_sound(page)
    while action := beginners_move(page):
        make_move(page, action)
    assert actions_of(page)
    assert page.evaluate("notes > 0 && said.length > 0")
    expect(page.get_by_role("region", name="结算")).to_be_visible()
    assert_sound(page)

    assert corner_of_picture(page)[3] == 255, "a picture has a ground of its own"
    totals = frame(page)["totals"]
    press(page, "下一局")
    assert signed(open_hands(page).locator("thead")) == totals


@every_game
def test_a_hint_the_tracker_undo_a_reload_and_a_bot_standing_in(visit, game):
    page = at_a_new_table(visit, game)
    expect(page.get_by_role("button", name="悔一步")).to_be_disabled()
    tap(page, "提示")
    advice, before = last_reply(page, "table.hint"), frame(page)
    expect(page.locator(".kz-board")).to_contain_text(advice["reason"]["text"])
    make_move(page, advice["action"])
    press(page, "悔一步")
    assert frame(page)["view"] == before["view"]

    make_move(page)
    view, board = frame(page)["view"], page.locator(".kz-board").inner_text()
    page.reload()
    my_turn(page)
    assert (frame(page)["view"], page.locator(".kz-board").inner_text()) == (view, board)

    tap(page, "记牌")
    counts = [str(left) for row in frame(page)["unseen"] for _, left in row["counts"]]
    expect(page.locator(".kz-tracker li > b")).to_have_text(counts)
    assert_sound(page)
    tap(page, "关闭")

    # Time stands still, so at any other pace the bot stays in its first pause.
    tap(page, "菜单")
    moved(page, lambda: tap(page, "慢"))
    assert stored(page)["options"]["pace"] == "slow"
    assert_sound(page)
    tap(page, "关闭")
    tap(page, "托管")
    page.get_by_role("button", name="托管中，点一下自己打").tap()
    expect(page.get_by_role("button", name="托管", exact=True, pressed=False)).to_be_visible()
    assert not stored(page)["people"][0]["auto"]

    tap(page, "菜单")
    moved(page, lambda: tap(page, "不等"))
    tap(page, "关闭")
    while frame(page)["phase"] == "settled":  # a short hand may be over by now
        press(page, "下一局")
    skip_to_my_last_move(page)
    tap(page, "托管")
    expect(page.get_by_role("region", name="结算")).to_be_visible()


@every_family
def test_the_clock_says_what_it_played_and_a_settlement_that_ran_out_is_still_reviewed(visit, game):
    page = at_a_new_table(visit, game, seconds=10)
    pass_time(page, 9)
    expect(page.get_by_role("timer")).to_have_text("1")
    assert actions_of(page) == []
    moved(page, lambda: pass_time(page, 1))
    assert len(actions_of(page)) == 1
    notice = page.get_by_role("alert").filter(has_text="时间到了，替你选了“")
    expect(notice).to_be_in_viewport()
    assert_sound(page)
    tap(notice, "知道了")
    expect(notice).to_have_count(0)

    finish_hand(page)
    first = stored(page)["record"]
    moved(page, lambda: pass_time(page, 20))
    assert stored(page)["phase"] == "playing"
    open_hands(page).get_by_role("link").last.tap()
    assert_reviewed(page, first)


@every_game
def test_a_match_ends_in_standings_that_last_a_scorebook_and_a_record_against_bots(visit, game):
    page = at_a_new_table(visit, game)
    finish_hand(page)
    while not frame(page)["counted"]:
        press(page, "下一局")
        finish_hand(page)
    totals, last = frame(page)["totals"], stored(page)["record"]
    tap(page, "菜单")
    tap(page, "结束")
    press(page, "确定结束")
    page.reload()
    expect(page.get_by_role("heading", name="总成绩")).to_be_visible()
    assert signed(page.locator(".kz-standings")) == sorted(totals, reverse=True)
    page.get_by_role("link", name="复盘第 1 局").tap()
    assert_reviewed(page, last)

    page.go_back()
    expect(page.locator(".kz-hands")).to_be_visible()
    assert_sound(page)
    tap(page, "存成记分簿")
    columns = last_reply(page, "book.sheet")["columns"]
    assert [column["total"] for column in columns][: len(totals)] == totals
    title = last_reply(page, "table.book")["book"]["title"]
    assert title.endswith("聚会" if Parts(game).keeper.teams else "牌局")
    expect(page.locator("#kz-page")).to_have_attribute("data-way", "score")

    follow(page, f"{game}/play/")
    tap(page, "再开一桌")
    begin(page)
    restart(page)
    wins = int(0 < totals[0] == max(totals))
    expect(page.get_by_role("list", name="和电脑的战绩")).to_have_text(f"对新手 1 局 {wins} 胜")


@every_game
def test_named_people_pass_a_phone_whose_cover_hides_only_what_is_theirs(visit, game):
    page, names = visit(f"{game}/play/", script=unhurried(game)), ["阿明", "<b>小红"]
    page.get_by_role("button", name="真人").nth(1).tap()
    for seat, name in enumerate(names):
        page.get_by_role("textbox", name="的名字").nth(seat).fill(name)
    begin(page)
    own, cover, holders = page.locator(driver(game).OWN), page.locator(".kz-handover"), set()
    while len(holders) < len(names):
        if due := frame(page)["handover"]:
            expect(own).to_have_count(0)
            expect(cover).to_be_in_viewport()
            expect(page.locator(driver(game).PUBLIC).first).to_be_in_viewport()
            if due["to"] is not None:
                expect(cover).to_contain_text(names[due["to"]])
            if not holders:
                assert_sound(page)
            moved(page, cover.get_by_role("button").last.tap)
        else:
            holders.add(frame(page)["person"])
            expect(own.first).to_be_visible()
            expect(page.get_by_role("button", name="悔一步")).to_have_count(0)
            make_move(page)


@every_family
def test_no_set_up_form_replaces_a_game_without_asking(visit, game):
    left_open = visit(f"{game}/play/", script=unhurried(game))
    playing = left_open.context.new_page()
    playing.goto(left_open.url)
    begin(playing)
    make_move(playing)
    game_on = stored(playing)

    question = "还有一桌没打完"
    begin_button(left_open).tap()
    expect(left_open.get_by_role("dialog")).to_contain_text(question)
    tap(left_open, "取消")
    follow(left_open, f"{game}/")
    begin_button(left_open).tap()
    expect(left_open.get_by_role("dialog")).to_contain_text(question)
    tap(left_open, "取消")
    tap(left_open, "接着上次的打")
    my_turn(left_open)
    assert stored(left_open) == game_on

    restart(left_open)
    begin(left_open)
    assert stored(left_open)["id"] != game_on["id"]
    board = left_open.locator(".kz-board").text_content()
    expect(playing.locator(".kz-board")).to_have_text(board)


@pytest.mark.parametrize("name", TABLES)
def test_a_stored_table_opens_on_its_hand_with_its_totals(visit, name):
    table = sample(name)
    game, (turn, lines) = table["record"]["game"], opened(table)
    page = visit(
        f"zh-hant/{game}/play/", script=unhurried(game) + storing({f"table:{game}": table})
    )
    my_turn(page)
    # A switch that is newer than the sample comes in with its default.
    rules = granted("rules.describe", game=game)["defaults"] | table["record"]["rules"]
    assert stored(page)["record"] == table["record"] | {"rules": rules}
    if lines:
        assert signed(open_hands(page).locator("thead")) == turn["frame"]["totals"]
