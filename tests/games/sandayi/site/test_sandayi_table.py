"""What only the 三打一 table has. The rest is in tests/site/test_tables.py."""

from playwright.sync_api import expect

from tests.engines.table.stored import sample
from tests.games.sandayi.table import Table
from tests.site.support import DESKTOP, assert_sound, storing, tap
from tests.site.tables import (
    beginners_move,
    finish_hand,
    frame,
    make_move,
    moved,
    my_turn,
    press,
    restart,
    signed,
    sit_down,
    stored,
    unhurried,
)
from tests.site.tricks import choose, give, held, ledger, refused

KITTY = "D3 D3 D4 D4 D7 D7 D10 DK"
NO_HEARTS = "S3 S3 S4 S4 S5 S5 S6 S6 S7 S7 S8 S8 C3 C3 C4 C4 C5 C5 C7 C7 C9 C9 D9 D9 DJ"


def assert_hand_in_reach(page):
    """Every card is on screen, and the corner with its rank and suit takes a tap."""
    hidden = page.evaluate("""() => [...document.querySelectorAll(".sdy-held")].filter((card) => {
      const { left, top } = card.getBoundingClientRect();
      const spots = [[3, 6], [17, 6], [3, 40], [17, 40]];
      return spots.some(([x, y]) => !card.contains(document.elementFromPoint(left + x, top + y)));
    }).map((card) => card.ariaLabel)""")
    assert hidden == []


def sweep(page, first, last):
    """Draw a finger from one card to another."""
    touch = page.context.new_cdp_session(page)
    start, end = (page.locator(".sdy-held").nth(at).bounding_box() for at in (first, last))
    for step in range(6):
        point = {"x": start["x"] + 8 + (end["x"] - start["x"]) * step / 5, "y": start["y"] + 25}
        kind = "touchMove" if step else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_hand_as_declarer_with_a_led_bomb_then_the_calculator_and_the_next_hand(visit):
    hand = "H3 BJ BJ LJ LJ S2 S2 H2 C2 SA SA SK SK SQ SQ SJ SJ HA HA CA CA DA DA C8 C6"
    page = sit_down(visit, Table(hand, kitty=KITTY, preset="balanced").record)
    choose(page, "120")

    assert len(held(page)) == 33
    for width, height in ((720, 340), (360, 560), (360, 720)):
        page.set_viewport_size({"width": width, "height": height})
        page.locator(".sdy-board").evaluate("(board) => board.scrollIntoView()")
        assert_hand_in_reach(page)
    sweep(page, 1, 4)
    expect(page.locator(".sdy-held[aria-pressed=true]")).to_have_count(4)
    assert held(page, picked=True) == held(page)[1:5]
    refused(page, "D3", "要扣 8 张，你选了 1 张")
    assert_sound(page)
    give(page, KITTY)
    choose(page, "黑桃")
    assert held(page)[:6] == ["BJ", "BJ", "LJ", "LJ", "S2", "S2"]
    expect(page.locator(".sdy-status")).to_have_text("主黑桃 叫分120 闲家得分分数线 0 80")

    give(page, "SA SA HA HA CA CA DA DA")
    expect(page.locator(".sdy-spot[data-place=bottom][data-best]")).to_contain_text("炸弹")
    press(page, "悔一步")
    expect(page.locator(".sdy-held")).to_have_count(25)
    give(page, "SA SA HA HA CA CA DA DA")
    finish_hand(page)

    scores = frame(page)["scores"]
    assert scores[0] and ledger(page, "本局") == ledger(page, "累计") == scores
    expect(page.locator(".sdy-settlement .sdy-buried .sdy-face")).to_have_count(8)
    assert_sound(page)
    steps = page.locator(".kz-steps span").all_inner_texts()
    page.get_by_role("link", name="在计分器里打开").tap()
    expect(page.locator("kz-sandayi-score .kz-steps span")).to_have_text(steps)
    expect(page.locator(".sdy-score-title")).to_contain_text("按“均衡”算")

    page.go_back()
    my_turn(page)
    press(page, "下一局")
    expect(page.locator(".sdy-seat[data-seat='0'] .kz-signed")).to_have_text(
        f"{scores[0]:+}".replace("-", "−")
    )
    expect(page.locator(".sdy-held")).to_have_count(25)


def bombed_trick():
    """Seat 2 has led a pair of hearts and seat 3 has bombed it. Seat 0 is next."""
    own = "H5 H5 H9 HK H7 H6 H6"
    table = Table(own, "", "H3 HA HA S2", NO_HEARTS, kitty=KITTY, cutter=1)
    table.declare().do("trump", suit="S").do("play", cards="HA HA")
    return table.do("play", cards="S3 S3 C3 C3")


def test_a_hand_as_defender_with_a_refusal_a_top_up_and_a_reload(visit):
    page = sit_down(visit, bombed_trick().record)
    expect(page.locator(".sdy-spot[data-place=left][data-best]")).to_contain_text("炸弹")
    refused(page, "H9 HK", "你还有对子（红桃 6、红桃 5）")
    page.get_by_role("alert").get_by_role("link").tap()
    expect(page.get_by_role("dialog")).to_contain_text("有对子就必须出对子")
    tap(page, "关闭")
    assert held(page, picked=True) == ["HK", "H9"]
    give(page, "H6 H6")

    expect(page.locator(".sdy-prompt")).to_contain_text("你要补垫")
    assert_sound(page)
    before = held(page)
    page.reload()
    my_turn(page)
    assert held(page) == before
    tap(page, "提示")
    expect(page.get_by_role("alert").get_by_role("link")).to_be_visible()
    moved(page, page.locator(".sdy-give").tap)

    tap(page, "上一轮")
    first = page.locator(".sdy-past", has_text="第 1 轮")
    expect(first).to_contain_text("补垫")
    assert len({each.locator(".sdy-face").count() for each in first.locator("li").all()}) == 1
    assert_sound(page)
    tap(page, "关闭")

    finish_hand(page)
    scores = frame(page)["scores"]
    assert ledger(page, "本局") == scores
    expect(page.locator(".sdy-settlement h2")).to_contain_text(
        "你赢了" if scores[0] > 0 else "你输了"
    )
    tap(page, "看出过的牌")
    first.get_by_role("link", name="为什么").tap()
    expect(page.locator(".kz-result")).to_contain_text("第 2 家：炸弹大过一切普通牌型")


def test_four_people_see_only_their_own_cards_through_an_overcall_and_a_bomb(visit):
    table = Table("H3 HA HK H4 D2", NO_HEARTS, "H7 H8 S2 S2", "H9 H10", kitty=KITTY, overcall=True)
    table.declare().do("trump", suit="D").do("pass")
    page = sit_down(visit, table.record, players=("东家", "南家", "西家", "北家"))

    def take_phone(name):
        expect(page.locator(".kz-handover b")).to_have_text(name)
        assert held(page) == []
        expect(page.get_by_role("button", name="看底牌")).to_have_count(0)
        press(page, "拿到了，继续")

    take_phone("西家")
    assert_sound(page)
    choose(page, "黑桃")
    take_phone("北家")
    choose(page, "不反")
    for name, cards in [("东家", KITTY), (None, "HA"), ("南家", "S3 S3 C3 C3"), ("西家", "H7")]:
        if name:
            take_phone(name)
        give(page, cards)
    take_phone("北家")
    give(page, "H9")
    take_phone("东家")
    refused(page, "HK", "要补垫 3 张，你选了 1 张")
    expect(page.get_by_role("button", name="悔一步")).to_have_count(0)


def test_a_practice_hand_on_the_rules_page_by_keyboard_alone(visit):
    page = visit("sandayi/#play", script=unhurried("sandayi"), **DESKTOP)
    keys = page.keyboard
    page.get_by_role("button", name="练习坐庄").press("Enter")
    my_turn(page)
    while move := beginners_move(page):
        if "cards" not in move:
            for _ in range(8):
                if page.locator(".sdy-option:focus").count():
                    break
                keys.press("Shift+Tab")
            moved(page, lambda: keys.press("Enter"))
            continue
        expect(page.locator(".sdy-held:focus")).to_have_count(1)
        keys.press("Escape")
        keys.press("Home")
        wanted = move["cards"].split()
        for code in held(page):
            if code in wanted:
                wanted.remove(code)
                keys.press("Space")
            if not wanted:
                break
            keys.press("ArrowRight")
        moved(page, lambda: keys.press("Enter"))
    expect(page.locator(".kz-settled")).to_be_focused()
    assert frame(page)["view"]["declarer"] == 0
    assert all(ledger(page, "本局")) and ledger(page, "累计") == [0, 0, 0, 0]


def test_a_passed_out_hand_is_dealt_again_and_the_menu_leaves_the_table(visit):
    table = Table("", "H3 H3", cutter=0).do("pass").do("pass").do("pass")
    page = sit_down(visit, table.record, color_scheme="dark")
    choose(page, "不叫")
    expect(page.locator(".kz-settled")).to_contain_text("四家都不叫")
    press(page, "下一局")
    expect(page.locator(".sdy-board[data-phase=over]")).to_have_count(0)
    assert stored(page)["record"]["deal"] != table.record["deal"]
    assert_sound(page)
    restart(page)
    expect(page.get_by_role("button", name="经典")).to_have_attribute("aria-pressed", "true")
    assert_sound(page)


def test_a_lost_hand_is_played_out_at_once_and_the_top_bar_counts_a_taken_kitty(visit):
    weak = "H3 H3 H4 H4 H6 H6 H7 H7 H8 H8 H9 H9 C3 C3 C4 C4 C6 C6 C7 C7 C8 C8 C9 C9 D6"
    table = Table(weak, kitty=KITTY).declare().do("trump", suit="S")
    page = sit_down(visit, table.record)
    rush = page.get_by_role("button", name="直接打完")
    while not frame(page)["can_rush"]:
        expect(rush).to_have_count(0)
        make_move(page)
    assert len(held(page)) > 5
    moved(page, rush.tap)
    view = frame(page)["view"]
    assert view["score"]["total"] >= view["points"] + 2 * 20
    expect(page.locator(".sdy-buried")).to_contain_text("20 分，被抠")
    expect(page.locator(".sdy-taken dd > span").first).to_have_text(str(view["score"]["total"]))


def test_a_hand_and_a_pace_stored_in_format_1_go_on_with_the_evenings_totals(visit):
    table = sample("table-sandayi-1")
    del table["record"]["actions"][40:]
    kept = {"table:sandayi": table, "speed:sandayi": "instant"}
    page = visit("zh-hant/sandayi/play/", script=storing(kept))
    my_turn(page)
    assert stored(page)["record"]["actions"][:40] == table["record"]["actions"]
    assert signed(page.locator(".sdy-seat")) == [5, 2, -7, 2]
    tap(page, "選單")
    expect(page.get_by_role("button", name="不等")).to_have_attribute("aria-pressed", "true")


def test_a_settlement_stored_in_format_1_is_shown_again(visit):
    kept = {"table:sandayi": sample("table-sandayi-1")}
    page = visit("zh-hant/sandayi/play/", script=storing(kept))
    my_turn(page)
    assert ledger(page, "本局") == [-1, 2, -1, -1]
    assert ledger(page, "累計") == [4, 4, -8, 1]
    expect(page.locator(".kz-steps")).to_contain_text("莊家保住底")
