"""What only the 象棋麻將 table has. The rest is in tests/site/test_tables.py."""

from playwright.sync_api import expect

from tests.engines.table.stored import sample
from tests.games.mahjong.site.mahjong_table import (
    START,
    discard,
    elephant_on_offer,
    faces,
    hand,
    position,
)
from tests.games.mahjong.stacked import stacked_record
from tests.site.support import DESKTOP, assert_fits, assert_sound, storing, tap
from tests.site.tables import (
    LISTENING,
    actions_of,
    begin_button,
    corner_of_picture,
    frame,
    lay,
    moved,
    my_turn,
    open_hands,
    pass_time,
    press,
    signed,
    sit_down,
    stored,
)

QUIET = ("帥帥仕俥炮炮卒", "車車馬士士相卒", "俥俥傌仕將包卒")
TIMED = {"seconds": 20}
# In CSS pixels, from the first row of a picture that has a piece's wood in it to the last.
HEIGHT_OF_WOOD = """async (picture) => {
  await picture.decode();
  const { naturalWidth: width, naturalHeight: height } = picture;
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const { data } = canvas.getImageData(0, 0, width, height);
  const near = (at, wanted) => Math.abs(data[at] - wanted) < 5;
  const rows = [];
  for (let at = 0; at < data.length; at += 4)
    if (near(at, 241) && near(at + 1, 215) && near(at + 2, 160)) rows.push(at / 4 / width);
  return (rows.at(-1) - rows[0]) / 2;
}"""


def call(page, name):
    moved(page, lambda: tap(page.locator(".mj-board"), name))


def test_each_claim_by_tapping_to_the_end_of_a_round_and_the_next_table(visit):
    last_hand = elephant_on_offer(dealer=3, passes=3, rounds=1).record
    page = sit_down(visit, last_hand)
    for claim, shown, left in [
        ("吃", "將士象", "象象象兵兵"),
        ("碰", "象象象", "將士象兵兵"),
        ("杠", "象象象象", "將士兵兵"),
    ]:
        expect(page.locator(".mj-call")).to_have_count(5)
        assert faces(page.locator(".mj-offer")) == "象"
        call(page, claim)
        assert faces(page.locator(".mj-hand .mj-meld")) == shown
        assert hand(page).startswith(left)
        assert "象" not in faces(page.locator(".mj-river"))
        lay(page, last_hand)
    call(page, "胡")
    expect(page.get_by_role("heading", name="你胡牌")).to_contain_text("东风北局")
    shares = signed(page.locator(".mj-share"))
    assert shares == [140, 0, 0, -140]

    press(page, "看总成绩")
    page.reload()
    expect(page.locator(".kz-standings")).to_contain_text("一圈打完了")
    expect(page.locator(".kz-standings li small")).to_have_text(
        [f"{START + share} 点" for share in sorted(shares, reverse=True)]
    )
    tap(page, "再开一桌")
    page.locator("summary", has_text="点数").tap()
    assert_sound(page)
    page.get_by_role("textbox", name="起始点数").fill("399")
    begin_button(page).tap()
    expect(page.get_by_role("alert")).to_contain_text("不到最低点数 400")
    page.get_by_role("textbox", name="起始点数").fill("5000")
    moved(page, begin_button(page).tap)
    expect(page.locator(".mj-points")).to_have_text(["5000点"] * 4)


def test_a_hand_by_keyboard_alone_from_a_concealed_kong_to_the_next_deal(visit):
    def key(name):
        moved(page, lambda: page.keyboard.press(name))

    table = position("將象象象象兵兵", *QUIET, draws="帥", last="兵", streak=2)
    page = sit_down(visit, table.record, **DESKTOP)
    expect(page.locator(".mj-plate[data-side=bottom]")).to_contain_text("庄 连2")
    key("g")
    expect(page.get_by_role("button", name="红兵，刚摸的")).to_be_visible()
    assert hand(page) == "將帥兵兵兵"
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".mj-waits")).to_contain_text("將")
    key("Enter")
    while frame(page)["phase"] == "playing":
        if page.locator(".mj-hand[data-turn]").count():
            page.keyboard.press("ArrowLeft")
            key("Enter")
        else:
            key("x")
    assert actions_of(page)[:2] == [
        {"type": "concealed_kong", "tile": "象"},
        {"type": "discard", "tile": "帥"},
    ]

    expect(page.locator(".kz-settled")).to_be_focused()
    while not page.locator(".kz-primary:focus").count():
        page.keyboard.press("Tab")
    # At this pace the deal stays on show, since time stands still.
    page.get_by_role("button", name="菜单").press("Enter")
    moved(page, lambda: page.get_by_role("button", name="慢").press("Enter"))
    page.keyboard.press("Escape")
    page.get_by_role("button", name="下一局").press("Enter")
    expect(page.locator(".mj-deal")).to_contain_text("本局最低点数")
    expect(page.get_by_role("group", name="牌桌", exact=True)).to_be_focused()


def test_the_screen_through_a_claim_its_settings_and_a_settlement(visit):
    page = sit_down(visit, elephant_on_offer(dealer=1).record, script=LISTENING, settings=TIMED)
    assert faces(page.locator(".mj-river")) == "包馬"
    assert faces(page.locator(".mj-rack")) == ""
    heights = page.locator(".mj-wall i").evaluate_all("s => s.map(i => i.dataset.height)")
    expect(page.locator(".mj-count")).to_have_text(f"剩 {sum(map(int, heights))} 张")
    tap(page, "提示")
    expect(page.locator(".mj-call[data-suggested]")).to_contain_text("胡")
    assert_sound(page)

    tap(page, "菜单")
    pass_time(page, 60)
    assert page.evaluate("notes") == 0
    tap(page, "3")
    page.wait_for_function("notes > 0")
    tap(page, "台语")
    expect(page.get_by_role("dialog")).to_contain_text("没有台语语音")
    assert_sound(page)
    tap(page, "国语")
    tap(page, "关闭")
    expect(page.get_by_role("timer")).to_have_text("20")

    call(page, "胡")
    expect(page.locator(".mj-patterns")).to_contain_text("门清")
    assert page.evaluate("said") == ["胡"]
    assert signed(page.locator(".mj-share")) == [120, 0, 0, -120]
    expect(page.locator(".kz-settled-foot")).to_contain_text("最低点数 400")
    assert_sound(page)
    red, green, _, _ = corner_of_picture(page)
    assert red < green < 128, "the picture keeps its felt, or its pale words cannot be read"
    tap(page, "看牌桌")
    pass_time(page, 60)
    assert len(faces(page.locator(".mj-rack"))) == 21
    tap(page, "看结算")
    expect(page.get_by_role("timer")).to_have_text("20")
    moved(page, lambda: pass_time(page, 20))
    expect(page.locator(".mj-round")).to_contain_text("东风南局")


def test_the_picture_keeps_the_winning_hand_on_one_line_at_any_phones_width(visit):
    page = sit_down(visit, elephant_on_offer(dealer=1).record)
    call(page, "胡")
    for width in (390, 393, 412, 430):
        page.set_viewport_size({"width": width, "height": 844})
        piece = page.locator(".mj-winning .mj-tile").first.bounding_box()["height"]
        tap(page, "存图")
        assert piece / 2 < page.locator(".kz-picture").evaluate(HEIGHT_OF_WOOD) <= piece, width
        tap(page, "关闭")


def test_a_time_out_claims_nothing_owns_up_to_a_missed_win_and_calls_an_idle_player_back(visit):
    page = sit_down(visit, elephant_on_offer(dealer=3).record, settings=TIMED)
    moved(page, lambda: pass_time(page, 20))
    assert actions_of(page) == [{"type": "pass"}]
    expect(page.get_by_role("alert")).to_contain_text("替你选了“过”。这一手本来能胡")

    lay(page, position(draws="兵").record, **TIMED)
    moved(page, lambda: pass_time(page, 20))
    assert actions_of(page) == [{"type": "discard", "tile": "兵"}]
    expect(page.get_by_role("alert")).to_contain_text("替你选了“打红兵”。这一手本来能胡")
    for _ in range(4):
        expect(page.get_by_role("dialog")).to_have_count(0)
        if frame(page)["phase"] == "settled":
            moved(page, lambda: pass_time(page, 20))
        moved(page, lambda: pass_time(page, 20))
    tap(page, "我回来了")

    lay(page, position(draws="包").record, **TIMED)
    tap(page, "菜单")
    moved(page, lambda: tap(page, "不限"))
    tap(page, "关闭")
    pass_time(page, 60)
    expect(page.get_by_role("timer")).to_have_count(0)
    assert actions_of(page) == []


def test_a_ban_is_explained_and_leaving_takes_the_penalty(visit):
    table = position(draws="包象兵", dealer=1, streak=1)
    table.play("1 discard 包", "2 pass", "2 discard 象", "0 pass", "3 discard 兵")
    page = sit_down(visit, table.record, viewport={"width": 720, "height": 340})
    expect(page.locator(".mj-notice")).to_contain_text("你刚才能胡没胡")
    expect(page.locator(".mj-call[data-call=win]")).to_have_count(0)
    expect(page.locator(".mj-hand")).to_be_in_viewport(ratio=1)

    tap(page, "菜单")
    tap(page, "结束")
    expect(page.get_by_role("dialog")).to_contain_text("罚 150 点")
    press(page, "确定结束")
    expect(page.locator(".kz-standings li").last).to_contain_text(f"你 {START - 150} 点−150")
    expect(page.locator(".kz-hands")).to_contain_text("中途退出")


def test_a_shared_phones_cover_is_the_same_whoever_can_claim_and_a_claim_takes_the_phone(visit):
    def discarded_to(third):
        hands = ["將士車馬帥卒兵", "將象車包仕俥炮", third, "士象馬包相傌卒"]
        lay(page, stacked_record(hands, draws="傌相"), players)
        assert faces(page.locator(".mj-board")) == ""
        press(page, "拿到了，继续")
        assert faces(page.locator(".mj-board")) == "將士車馬卒帥兵傌"
        moved(page, lambda: discard(page, "兵"))
        assert faces(page.locator(".mj-board")) == "兵"
        return page.locator(".kz-table").aria_snapshot()

    players = ("阿甲", "阿乙", "阿丙", "阿丁")
    page = sit_down(visit, position().record, players)
    assert discarded_to("卒卒將車帥仕俥") == discarded_to("兵兵將車帥仕俥")
    expect(page.locator(".kz-handover button")).to_have_text(["阿丙", "阿丁", "没人要，交给阿乙"])
    assert_sound(page)
    press(page, "阿丁要看牌")
    assert hand(page) == "士象馬包卒相傌"
    press(page, "收起手牌")
    press(page, "阿丙要看牌")
    call(page, "碰")
    expect(page.locator(".kz-handover button")).to_have_text(["阿乙", "没人要，交给阿丙"])
    press(page, "没人要")
    assert faces(page.locator(".mj-hand .mj-meld")) == "兵兵兵"


def test_six_draws_at_a_shared_phone_take_six_hand_overs_and_twenty_taps(visit):
    counting = "window.taps = 0; addEventListener('click', () => taps++);"
    table = position("將士象象象兵兵", *QUIET, draws="帥相馬包傌仕")
    page = sit_down(visit, table.record, (0, 0, 0, 0), script=counting)
    hand_overs = 0
    while len(frame(page)["view"]["discards"]) < 6:
        if frame(page)["handover"]:
            hand_overs += 1
            moved(page, page.locator(".kz-handover .kz-primary").tap)
        elif frame(page)["view"]["offered"]:
            call(page, "过")
        else:
            moved(page, lambda: discard(page))
    # A turn is a hand-over and two taps on a tile. Twice, the next player could have claimed.
    assert (hand_overs, page.evaluate("taps")) == (6, 6 * 3 + 2)


def test_a_match_and_settings_stored_in_format_1_resume_on_the_rules_page(visit):
    table = sample("table-mahjong-1")
    table["record"]["deal"]["match"]["balances"] = [20300, 19700, 20100, 19900]
    kept = {"table:mahjong": table, "settings:mahjong": sample("settings-mahjong-1")}
    page = visit("zh-hant/mahjong/", script=storing(kept))
    tap(page, "接著上次的打")
    my_turn(page)
    assert stored(page)["options"] == {"seconds": 40, "pace": "normal"}
    expect(page.get_by_role("timer")).to_be_visible()
    tap(page.locator("kz-mahjong-play"), "吃")
    expect(page.locator(".mj-shout")).to_contain_text("食")
    expect(page.locator(".mj-notice")).to_contain_text("過水：剛吃了「象」")
    assert_fits(page)
    assert signed(open_hands(page).locator("thead")) == [300, -300, 100, -100]
