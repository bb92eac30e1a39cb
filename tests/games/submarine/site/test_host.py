"""An evening at the console."""

import json
from collections import Counter
from random import Random

from playwright.sync_api import expect

from steps.paths import ROOT
from tests.games.submarine.site.hosting import (
    CHAIN,
    NAMES,
    RANKS,
    TEAMS,
    Room,
    aim,
    draw_joker,
    fire,
    gather,
    idle,
    keeping,
    lineup,
    press,
    reload,
    seal,
    shooter_is,
    shown_points,
    tap,
)
from tests.site.support import DESKTOP, HURRY, assert_accessible, assert_sound

FLEETS = {"S": "A 3 3 7 7", "H": "2 2 8 8 K", "C": "4 4 4 J Q", "D": "6 10 10 J J"}

# Without Lit's markers and the link to the scorebook, whose ids are random.
MARKUP = r"""document.querySelector("kz-submarine-host").innerHTML
  .replace(/<!--.*?-->|book=[^"]*/g, "")"""
VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{ lang: "zh-CN" }], cancel() {}, speak: ({ text }) => spoken.push(text),
} });
"""
WAKE_LOCK = """
window.locks = 0;
Object.defineProperty(navigator, "wakeLock", { value: {
  request: async () => (locks++, { release: async () => locks--, addEventListener() {} }),
} });
"""
PLAIN_HTTP = """
delete Navigator.prototype.wakeLock;
delete Navigator.prototype.locks;
delete Crypto.prototype.randomUUID;
"""


def correct(page, words, rank):
    page.locator("summary", has_text="战报").click()
    page.locator(".kz-host-log button", has_text=words).click()
    page.locator(f'.kz-host-page button[aria-label$=" {rank}"]').click()


def read_slips(page, room):
    for team in TEAMS:
        for number in sorted(room.afloat(team)):
            aim(page, team, room.fleets[team][number - 1])
            idle(page)


def test_three_games_of_twenty_with_a_correction_a_cheat_and_a_reload(visit):
    page = visit("submarine/host/", script=PLAIN_HTTP)
    gather(page, CHAIN)
    teams = lineup(page)
    assert [name.removesuffix("②") for team in teams.values() for name in team] == NAMES
    press(page, "开始")

    totals, rng, contenders, mistake = Counter(), Random(1), [*TEAMS], None
    for game, liar in enumerate([None, ("H", 5), None]):
        first, clockwise = contenders[-1], game != 1
        if len(contenders) > 1:
            expect(page.locator(".kz-host-winners button")).to_have_count(len(contenders))
            press(page, TEAMS[first])
        draw_joker(page, clockwise)
        press(page, "都写好了，开火")

        room = Room(FLEETS, first, clockwise, liar)
        for count, (shooter, team, rank, hits) in enumerate(room.shots(rng)):
            shooter_is(page, shooter)
            name = teams[shooter[0]][int(shooter[1]) - 1]
            expect(page.locator("[data-shooter] bdi")).to_have_text(name)
            if hits and not mistake:
                # The host takes it for a miss on the 5, where nobody hides, and finds out later.
                mistake = (count, team, rank, hits)
                assert (team, "5") not in room.fired
                fire(page, team, "5")
                continue
            fire(page, team, rank, hits)
            if game == 0 and mistake and count == mistake[0] + 2:
                _, team, rank, hits = mistake
                correct(page, f"打{TEAMS[team]} 5，", rank)
                for number in hits:
                    page.locator(".kz-host-hits button").nth(number - 1).click()
                press(page, "改好了")
            if game == 2 and count == 21:
                reload(page)

        if any(map(room.afloat, TEAMS)):
            read_slips(page, room)
            press(page, "公布名次")
        expect(page.locator(".kz-host-denial")).to_have_count(int(bool(liar)))
        assert shown_points(page) == room.points()
        totals.update(room.points())
        for team in TEAMS:
            expect(page.locator(f'.kz-places [data-team="{team}"]')).to_contain_text(
                f"累计 {totals[team]}"
            )
        contenders = room.groups()[-1]
        if game < 2:
            press(page, "下一局")

    by_person = {name: totals[team] for team in TEAMS for name in teams[team]}
    page.locator("summary", has_text="个人总分").click()
    rows = [x.locator("bdi, b").all_inner_texts() for x in page.locator(".kz-host-totals li").all()]
    assert {name: int(total) for name, total in rows} == by_person
    assert_sound(page)
    page.get_by_role("link", name="记分簿").click()
    expect(page.locator("kz-submarine-book")).to_contain_text("中弹不认")


def sealed_game(page, screen, survivor):
    """What the console and the big screen held at each step outside a team's own turn."""
    gather(page, "阿明 小红 老王 美玲")
    page.get_by_role("button", name="2 组 × 2 人").click()
    idle(page)
    press(page, "密封在手机里", "开始", "葵扇")
    draw_joker(page)
    seen = []

    def look(words, shown=None):
        for each, text in ((page, words), (screen, shown or words)):
            expect(each.locator(".kz-host")).to_contain_text(text)
            idle(each)
            seen.append(each.evaluate(MARKUP))

    tap(page, "拿到了，继续")
    aim(page, "S", survivor)
    expect(screen.locator(".kz-sea-card")).to_have_count(0)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    look("葵扇组藏潜艇")
    seal(page, "S", ["A", survivor])
    look("红桃组藏潜艇")
    seal(page, "H", ["2", "2"])
    look("还有 4 发")
    for team, rank, verdict, shown in [
        ("H", "2", "击沉 1、2 号", "还有 3 发"),
        ("S", "A", "击沉 1 号", "还有 2 发"),
        ("H", "3", "红桃 3，没中", "还有 1 发"),
        ("S", "4", "葵扇幸存", "赢了！"),
    ]:
        aim(page, team, rank)
        press(page, "开火")
        look(verdict, shown)
    assert shown_points(page) == {"S": 1, "H": 0}
    expect(screen.locator("[data-points]")).to_have_text(["+1分", "0分"])
    tap(page, "更多")
    tap(page, "导出备份")
    assert f'"{survivor}"' not in page.get_by_role("textbox", name="要复制的文字").input_value()
    tap(page, "关闭")
    press(page, "揭晓幸存的潜艇藏在哪")
    assert_accessible(screen)
    expect(page.get_by_role("img", name=f"葵扇 {survivor}，藏着 1 艘")).to_be_visible()
    tap(page, "散场")
    tap(page.get_by_role("dialog"), "散场")
    tap(page, "知道了")
    for each in (page, screen):
        expect(each.locator(".kz-show-podium [data-place='1']")).to_contain_text("葵扇")
        expect(each.locator(".kz-show-awards li").first).to_contain_text("阿明")
    return seen


def test_a_sealed_game_looks_the_same_wherever_the_survivor_lies(visit):
    page = visit("submarine/host/", **DESKTOP)
    screen = page.context.new_page()
    screen.add_init_script(HURRY)
    screen.goto(f"{page.url}?screen")
    assert sealed_game(page, screen, "9") == sealed_game(page, screen, "K")


def test_a_mirrored_phone_is_warned_before_sealed_entry(visit):
    page = visit("submarine/host/", viewport={"width": 760, "height": 360}, color_scheme="dark")
    gather(page, "6")
    press(page, "密封在手机里", "开始", "红桃", "手机代抽", "拿到了，继续")
    aim(page, "S", "9")
    press(page, "大屏")
    expect(page.locator(".kz-sea-card")).to_have_count(0)
    with page.expect_popup() as window:
        tap(page, "另开一个大屏窗口")
    expect(window.value.locator(".kz-show")).to_be_visible()
    window.value.close()
    press(page, "大屏", "换成投屏画面", "拿到了，继续")
    expect(page.get_by_role("dialog", name="先断开投屏")).to_be_visible()
    press(page, "取消")
    expect(page.locator(".kz-sea-card")).to_have_count(0)
    press(page, "拿到了，继续", "已经断开", "藏好了")
    expect(page.get_by_role("alert")).to_contain_text("3 艘潜艇要写 3 个点数")
    assert_sound(page)
    press(page, "随便藏", "藏好了", "拿到了，继续", "已经断开", "随便藏", "藏好了")
    assert page.locator("[data-big]").bounding_box() == {
        "x": 0,
        "y": 0,
        "width": 760,
        "height": 360,
    }
    expect(page.locator("[data-shooter][data-say]")).to_contain_text("红桃")
    aim(page, "S", "9")
    answer, seas = (page.locator(x).bounding_box() for x in (".kz-host-answer", ".kz-show-seas"))
    assert answer["y"] + answer["height"] <= seas["y"] + 1
    assert_sound(page)


def test_a_host_among_thirteen_plays_a_sealed_game(visit):
    page = visit("submarine/host/")
    gather(page, " ".join(f"友{n}" for n in "一二三四五六七八九十甲乙丙"))
    press(page, "改名单")
    page.get_by_role("combobox", name="主持人").select_option("友丙")
    press(page, "分组", "密封在手机里")
    expect(page.locator(".kz-host-teams [data-team]", has_text="友丙")).to_have_count(1)
    expect(page.locator("section[data-waiting] li")).to_have_count(1)


def test_a_denial_in_mid_game_voids_a_round_and_each_game_keeps_its_own_total(visit):
    page = visit("submarine/host/")
    gather(page, "阿明 小红")
    press(page, "改名单")
    page.get_by_role("combobox", name="主持人").select_option("小红")
    press(page, "分组", "开始", "葵扇")
    draw_joker(page)
    press(page, "都写好了，开火")
    for card in (("H", "7"), ("S", "7"), ("H", "8")):
        fire(page, *card)
    correct(page, "打红桃 7，", "7")
    page.locator(".kz-host-hits button").click()
    press(page, "是瞒报，扣 1 分", "不验了，公布名次")
    assert shown_points(page) == {"S": 1, "H": -1}
    expect(page.locator(".kz-host-news")).to_contain_text("打葵扇 7")

    press(page, "下一局")
    draw_joker(page)
    press(page, "都写好了，开火")
    fire(page, "S", "2")
    fire(page, "H", "2", [1])
    press(page, "不验了，公布名次")
    expect(page.locator('.kz-places [data-team="S"]')).to_contain_text("累计 2")
    press(page, "更多", "第 1 局")
    expect(page.locator('.kz-places [data-team="S"]')).to_contain_text("累计 1")


def test_an_odd_crowd_is_told_who_waits_and_they_take_turns(visit):
    rosters = (ROOT / "tests/samples/rosters-1.json").read_text("utf-8")
    page = visit("submarine/host/", script=keeping(rosters, "kaizhuo:rosters"))
    page.get_by_role("button", name="阿明、小红、老王").click()
    press(page, "分组")
    expect(page.locator(".kz-host")).to_contain_text("差一人，主持人补上")
    assert lineup(page) == {"S": ["阿明", "小红"], "H": ["老王", "主持人"]}
    page.get_by_role("button", name="2 组 × 1 人").click()
    expect(page.locator("section[data-waiting] li")).to_have_text(["老王"])
    page.get_by_role("button", name="阿明").click()
    page.get_by_role("button", name="老王").click()
    assert lineup(page) == {"S": ["老王"], "H": ["小红"]}
    assert_sound(page)

    press(page, "印纸条", "存成图片")
    expect(page.get_by_role("img", name="打潜艇纸条")).to_be_visible()
    page.emulate_media(media="print")
    expect(page.locator(".kz-slips header:visible")).to_have_text(["葵扇1 号老王", "红桃1 号小红"])
    expect(page.get_by_role("button")).to_have_count(0)
    page.emulate_media(media="screen")
    tap(page, "关闭")

    press(page, "开始", "葵扇")
    draw_joker(page)
    press(page, "都写好了，开火")
    fire(page, "H", "7", [1])
    fire(page, "S", "7")
    assert_sound(page)
    press(page, "不验了，公布名次", "下一局")
    assert lineup(page) == {"S": ["阿明"], "H": ["小红"]}

    press(page, "改名单")
    page.get_by_role("textbox", name="再加几位").fill("美玲 志强 家豪 淑芬")
    tap(page, "加入")
    page.get_by_role("combobox", name="主持人").select_option("淑芬")
    expect(page.get_by_role("textbox", name="第 7 位")).to_be_visible()
    press(page, "分组")
    expect(page.locator(".kz-host")).to_contain_text("主持人不上场，人数就正好")
    assert lineup(page) == {"S": ["阿明", "小红", "老王"], "H": ["美玲", "志强", "家豪"]}


def test_it_opens_with_the_house_rules(visit):
    rules = {"name": "老同学", "rules": {"teams": 2, "size": 5}}
    shelf = json.dumps({"format": 1, "saved": [rules], "active": "老同学"})
    page = visit("submarine/host/", script=keeping(shelf, "kaizhuo:house-rules:submarine"))
    gather(page, "12")
    expect(page.locator(".kz-host-plans [aria-pressed=true]")).to_have_text(
        "2 组 × 5 人家规，2 人轮休"
    )
    page.locator(".kz-tabs a", has_text="布阵").click()
    expect(page.get_by_role("button", name="2 组", exact=True)).to_have_attribute(
        "aria-pressed", "true"
    )


def test_an_empty_sea_asks_for_the_slips(visit):
    page = visit("submarine/host/")
    gather(page, "3")
    page.get_by_role("button", name="3 组 × 1 人").click()
    idle(page)
    press(page, "开始", "葵扇")
    draw_joker(page)
    press(page, "都写好了，开火")
    for one, other in zip(RANKS[:12:2], RANKS[1::2], strict=True):
        for card in (("C", one), ("C", other), ("S", one)):
            fire(page, *card)
    fire(page, "C", "K")
    expect(page.locator(".kz-host-line")).to_contain_text("梅花的 13 张牌全打完了，1 号却还没沉")
    aim(page, "C", "4")
    shooter_is(page, "H1")
    expect(page.locator(".kz-host-denial")).to_contain_text("第 2 轮就被打中")
    assert_sound(page)
    press(page, "是我记漏了，不罚")
    expect(page.locator(".kz-host-denial")).to_have_count(0)


def test_a_host_with_a_keyboard_hears_the_calls_and_the_phone_stays_awake(visit):
    page = visit("submarine/host/", script=VOICE + WAKE_LOCK)
    gather(page, "阿明 小红 老王 美玲 志强 家豪")
    press(page, "开始", "红桃", "更多")
    page.get_by_role("switch", name="手机念口令").click()
    draw_joker(page, clockwise=False)
    press(page, "都写好了，开火")
    expect(page.locator("[data-shooter]")).to_be_focused()
    for key in ["Tab", "Tab", "Enter", "Tab", "Space", *["Tab"] * 4, "Enter"]:
        page.keyboard.press(key)
    shooter_is(page, "S3")
    expect(page.locator("[data-shooter]")).to_be_focused()
    assert [line.replace(" ", "") for line in page.evaluate("spoken")[-3:]] == [
        "红桃3号家豪打哪一张？",
        "葵扇2，有没有人中？",
        "红桃3号打葵扇2，击沉1号！阿明葵扇3号老王打哪一张？",
    ]
    assert page.evaluate("locks") == 1
    page.locator(".kz-tabs a", has_text="家规").click()
    page.wait_for_function("locks === 0")
