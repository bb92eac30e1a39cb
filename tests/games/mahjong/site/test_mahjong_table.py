from pathlib import Path

from playwright.sync_api import expect

from tests.games.mahjong.site.mahjong_table import (
    HURRY,
    KEY,
    START,
    discard,
    elephant_on_offer,
    faces,
    hand,
    lay,
    my_actions,
    my_move,
    pass_time,
    play_out,
    position,
    shares,
    sit_down,
    stored,
    storing,
)
from tests.site.support import DESKTOP, assert_accessible, assert_fits, tap

SAMPLES = Path(__file__).parents[3] / "samples"
QUIET = ("帥帥仕俥炮炮卒", "車車馬士士相卒", "俥俥傌仕將包卒")

# A voice for 国语 alone, and a record of what is said and played.
DEVICE = """
  window.said = [];
  window.notes = 0;
  speechSynthesis.getVoices = () => [{ lang: "zh-CN" }];
  speechSynthesis.speak = ({ text }) => said.push(text);
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  OscillatorNode.prototype.start = () => notes++;
  OscillatorNode.prototype.stop = () => {};
"""

COLOUR_NEAR_CORNER = """async (picture) => {
  await picture.decode();
  const canvas = new OffscreenCanvas(40, 40).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  return [...canvas.getImageData(39, 39, 1, 1).data];
}"""


def test_a_whole_round_by_tapping_with_each_claim_a_time_out_and_a_reload(visit):
    page = visit("mahjong/play/", script=HURRY)
    page.get_by_text("点数和时间").tap()
    page.get_by_role("textbox", name="起始点数").fill(str(START))
    tap(page, "开桌")

    claims, titles, totals = ["吃", "碰", "杠", "胡"], set(), [0] * 4
    sets = {"吃": "將士象", "碰": "象象象", "杠": "象象象象"}
    while True:
        my_move(page)
        if claims:
            claim = claims.pop(0)
            lay(page, elephant_on_offer(**stored(page)["record"]["deal"]["match"]))
            expect(page.locator(".mj-call")).to_have_count(5)
            assert faces(page.locator(".mj-offer")) == "象"
            tap(page, claim)
            my_move(page)
            if claim in sets:
                assert faces(page.locator(".mj-hand .mj-meld")) == sets[claim]
                assert "象" not in faces(page.locator(".mj-river"))
            if claim == "吃":
                assert hand(page) == "象象象兵兵"
                pass_time(page, 20)
                my_move(page)
                assert {"type": "discard", "tile": "兵"} in my_actions(page)
            if claim == "碰":
                page.reload()
                my_move(page)
                assert hand(page) == "將士象兵兵"
            if claim == "胡":
                expect(page.get_by_role("heading", name="你胡牌")).to_be_visible()
        play_out(page)
        titles.add(page.locator(".mj-reckoning h2 small").inner_text())
        assert sum(shares(page)) == 0
        totals = [had + got for had, got in zip(totals, shares(page), strict=True)]
        if page.get_by_role("button", name="看总成绩").count():
            break
        page.get_by_role("button", name="继续").tap()

    assert not claims
    assert titles == {"东风东局", "东风南局", "东风西局", "东风北局"}
    tap(page, "看总成绩")
    expect(page.locator(".mj-standings")).to_contain_text("一圈打完了")
    assert page.locator(".mj-standings li small").all_text_contents() == [
        f"{START + total} 点" for total in sorted(totals, reverse=True)
    ]
    assert_accessible(page)
    tap(page, "再开一桌")
    page.get_by_text("点数和时间").tap()
    assert_accessible(page)
    page.get_by_role("textbox", name="起始点数").fill("399")
    tap(page, "开桌")
    expect(page.get_by_role("alert")).to_contain_text("不到最低点数 400")


def test_a_hand_by_keyboard_alone_from_a_concealed_kong_to_the_next_deal(visit):
    table = position("將象象象象兵兵", *QUIET, draws="帥", last="兵", streak=2)
    page = sit_down(visit, table, **DESKTOP)
    my_move(page)
    expect(page.locator(".mj-plate[data-side=bottom]")).to_contain_text("庄 连2")
    page.keyboard.press("g")
    expect(page.get_by_role("button", name="红兵，刚摸的")).to_be_visible()
    assert hand(page) == "將帥兵兵兵"
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".mj-waits")).to_contain_text("將")
    page.keyboard.press("Enter")
    while my_move(page) or not page.locator(".mj-settlement").count():
        discarding = page.locator(".mj-hand[data-turn]").count()
        for key in ["ArrowLeft", "Enter"] if discarding else ["x"]:
            page.keyboard.press(key)
    assert my_actions(page)[:2] == [
        {"type": "concealed_kong", "tile": "象"},
        {"type": "discard", "tile": "帥"},
    ]

    expect(page.locator(".mj-reckoning h2")).to_be_focused()
    while not page.locator(".kz-primary:focus").count():
        page.keyboard.press("Tab")
    page.evaluate("window.unhurried = true")
    page.keyboard.press("Enter")
    expect(page.locator(".mj-deal")).to_contain_text("本局最低点数")
    expect(page.get_by_role("group", name="牌桌")).to_be_focused()


def test_the_screen_through_a_claim_its_settings_and_a_settlement(visit):
    page = sit_down(visit, elephant_on_offer(dealer=1), script=DEVICE)
    my_move(page)
    assert faces(page.locator(".mj-river")) == "包馬"
    assert faces(page.locator(".mj-rack")) == ""
    left = sum(
        map(int, page.locator(".mj-wall i").evaluate_all("s => s.map(i => i.dataset.height)"))
    )
    expect(page.locator(".mj-count")).to_have_text(f"剩 {left} 张")
    tap(page, "提示")
    expect(page.locator(".mj-call[data-suggested]")).to_contain_text("胡")
    assert_fits(page)
    assert_accessible(page)

    tap(page, "设置")
    pass_time(page, 60)
    assert page.evaluate("notes") == 0
    tap(page, "3")
    page.wait_for_function("notes > 0")
    tap(page, "台语")
    expect(page.get_by_role("dialog")).to_contain_text("没有台语语音")
    assert_accessible(page)
    tap(page, "国语")
    tap(page, "关闭")
    expect(page.get_by_role("timer")).to_have_text("20")

    tap(page, "胡")
    expect(page.locator(".mj-patterns")).to_contain_text("门清")
    assert page.evaluate("said") == ["碰", "胡"]
    assert shares(page) == [120, 0, 0, -120]
    expect(page.locator(".mj-after")).to_contain_text("最低点数 400")
    assert_accessible(page)
    tap(page, "存图")
    red, green, _, _ = page.locator(".kz-picture").evaluate(COLOUR_NEAR_CORNER)
    assert red < green < 128, "the picture keeps its felt, or its pale words cannot be read"
    tap(page, "关闭")
    tap(page, "看牌桌")
    pass_time(page, 60)
    assert len(faces(page.locator(".mj-rack"))) == 21
    tap(page, "看结算")
    pass_time(page, 20)
    expect(page.locator(".mj-round")).to_contain_text("东风南局")


def test_time_stops_in_a_hidden_tab_lapses_a_claim_and_calls_an_idle_player_back(visit):
    page = sit_down(visit, elephant_on_offer(dealer=3))
    my_move(page)
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    pass_time(page, 60)
    page.evaluate("delete document.hidden")
    pass_time(page, 19)
    expect(page.get_by_role("timer")).to_have_text("1")
    pass_time(page, 1)
    expect(page.locator(".mj-hand[data-turn]")).to_be_visible()
    assert my_actions(page) == [{"type": "pass"}]

    for turn in range(2, 6):
        expect(page.get_by_role("dialog")).to_have_count(0)
        lay(page, position(draws="包馬傌相"[turn - 2]))
        my_move(page)
        expect(page.get_by_role("timer")).to_have_text("20")
        pass_time(page, 20)
        page.wait_for_function(
            "key => JSON.parse(localStorage[key]).record.actions.length", arg=KEY
        )
        assert my_actions(page)[0] == {"type": "discard", "tile": "包馬傌相"[turn - 2]}
    tap(page, "我回来了")

    lay(page, position(draws="包"))
    tap(page, "设置")
    tap(page, "不限")
    tap(page, "关闭")
    my_move(page)
    pass_time(page, 60)
    expect(page.get_by_role("timer")).to_have_count(0)
    assert my_actions(page) == []


def test_a_ban_is_explained_and_leaving_takes_the_penalty(visit):
    table = position(draws="包象兵", dealer=1, streak=1)
    table.play("1 discard 包", "2 pass", "2 discard 象", "0 pass", "3 discard 兵")
    page = sit_down(visit, table, viewport={"width": 720, "height": 340})
    my_move(page)
    expect(page.locator(".mj-notice")).to_contain_text("你刚才能胡没胡")
    expect(page.locator(".mj-call[data-call=win]")).to_have_count(0)
    expect(page.locator(".mj-hand")).to_be_in_viewport(ratio=1)

    tap(page, "设置")
    tap(page, "离开牌桌")
    expect(page.get_by_role("dialog")).to_contain_text("罚 150 点")
    tap(page, "确定离开")
    expect(page.locator(".mj-standings li").last).to_contain_text(f"你{START - 150} 点")
    expect(page.locator(".mj-penalty")).to_contain_text("−150")
    assert page.evaluate("key => localStorage.getItem(key)", KEY) is None


def test_people_sharing_a_phone_see_only_their_own_tiles(visit):
    page = sit_down(visit, position(draws="兵帥"), players=(0, 0, 0, 0))
    expect(page.locator(".kz-cover")).to_contain_text("玩家甲")
    assert faces(page.locator(".mj-board")) == ""
    assert_accessible(page)
    tap(page, "拿到了，继续")
    my_move(page)
    assert faces(page.locator(".mj-board")) == "將士象象象兵兵兵"

    page.evaluate("window.unhurried = true")
    discard(page)
    expect(page.locator(".kz-cover")).to_contain_text("玩家乙")
    assert faces(page.locator(".mj-board")) == "兵"
    tap(page, "拿到了，继续")
    my_move(page)
    assert hand(page) == "卒帥帥仕俥炮炮帥"


def test_a_match_and_settings_stored_in_format_1_resume_on_the_rules_page(visit):
    samples = {KEY: "table-mahjong-1.json", "kaizhuo:settings:mahjong": "settings-mahjong-1.json"}
    texts = {key: (SAMPLES / name).read_text("utf-8") for key, name in samples.items()}
    page = visit("zh-hant/mahjong/", script=HURRY + storing(texts))
    tap(page, "接著上次的打")
    expect(page.get_by_role("timer")).to_have_text("40")
    tap(page.locator("kz-mahjong-table"), "吃")
    expect(page.locator(".mj-shout")).to_contain_text("食")
    expect(page.locator(".mj-notice")).to_contain_text("過水：剛吃了「象」")
    assert_fits(page)
