"""An evening in a room: a phone each, and the show on a big screen."""

from collections import Counter
from itertools import chain
from random import Random

from playwright.sync_api import expect

from steps.paths import SITE
from tests.games.submarine.partying import SUITS, arrive, crews, leave, party, play, points
from tests.server.guests import Guest, Server, open_room
from tests.site import rooms
from tests.site.support import DESKTOP, assert_sound, tap
from tests.site.tables import LISTENING

TELEVISION = {**DESKTOP, "viewport": {"width": 1920, "height": 1080}, "reduced_motion": "reduce"}
NAMES = [
    f"{family}{given}"
    for family in ("王", "李", "陈", "欧阳")
    for given in ("明", "美玲", "强", "娜娜", "杰")
]

# The text in the largest type on the screen.
LARGEST = """[...document.querySelectorAll(".kz-show bdi, .kz-show p, .kz-show b")]
  .map((each) => [parseFloat(getComputedStyle(each).fontSize), each.textContent])
  .sort(([one], [other]) => other - one)[0][1]"""
# A blast's scene stays until the next move.
LINGER = """{
  const wait = setTimeout;
  window.setTimeout = (act, ms, ...rest) => wait(act, ms === 3000 * 0.45 ? 1e6 : ms, ...rest);
}"""


def test_twenty_people_play_three_games_with_a_drop_out_and_a_late_arrival(visit, tmp_path):
    with Server(SITE, tmp_path) as server:
        host, rng = open_room(server.address, "submarine"), Random(1)
        address = f"join/?room={host.code}&screen"
        screen = visit(address, base=server.address, script=LINGER, **TELEVISION)
        expect(screen.get_by_role("img", name="房间的二维码")).to_be_visible()
        guests = arrive(host, *NAMES)
        host.do("deal")
        guests[0].do("name_team", seat=guests[0].latest()["seat"], name="深海一号")
        assert [*map(len, crews(host))] == [5] * 4
        expect(screen.locator(".kz-show-roll bdi")).to_have_text([*chain(*crews(host))])
        expect(screen.locator(".kz-show-team", has_text="深海一号")).to_be_visible()

        host.do("teach")
        expect(screen.locator("[data-scene=lesson]")).to_be_visible()
        host.do("hurry")
        play(host, guests, lambda frame: frame["view"]["round"], rng)
        expect(screen.locator(".kz-show-sea")).to_have_count(4)
        expect(screen.locator(".kz-sea-boats")).to_have_count(0)
        frame = play(host, guests, lambda now: any(x["hits"] for x in now["view"]["shots"]), rng)
        shot = frame["view"]["shots"][-1]
        expect(screen.locator("[data-scene=blast]")).to_be_visible()
        assert (
            screen.evaluate(LARGEST) == crews(host)[SUITS.index(shot["team"])][shot["hits"][0] - 1]
        )

        totals, sunk = [0] * 4, Counter()
        for game in range(3):
            if game == 1:
                play(host, guests, lambda frame: frame["view"]["shots"], rng)
                gone = guests.pop()
                gone.close()
                host.until(lambda now: not all(x["signal"] for x in now["room"]["members"]))
                host.do("cover", member=gone.member)
                guests += arrive(host, "迟到的")
                assert guests[-1].frame["seat"] is None
            frame = play(host, guests, rng=rng)
            assert frame["scores"] == points(frame["record"])
            totals = [sum(pair) for pair in zip(totals, points(frame["record"]), strict=True)]
            assert frame["totals"] == totals
            names = crews(host)
            assert ("迟到的" in chain(*names)) == (game == 2)
            for shot in frame["view"]["shots"]:
                team, number = shot["shooter"].values()
                sunk[names[SUITS.index(team)][number - 1]] += len(shot["hits"])
            host.do("start" if game < 2 else "end")

        assert all(guest.latest()["totals"] == totals for guest in guests)
        for team, total in zip(SUITS, totals, strict=True):
            step = screen.locator(f".kz-show-podium > [data-team={team}] > div > span")
            expect(step).to_have_text(f"{total} 分")
        best = screen.locator(".kz-show-awards li").first
        expect(best).to_contain_text(f"一共击沉 {max(sunk.values())} 艘")
        assert sunk[party(host)["show"]["awards"][0]["names"][0]] == max(sunk.values())
        assert_sound(screen)


def test_a_host_plays_from_a_phone_and_for_someone_who_has_none(visit, tmp_path):
    with Server(SITE, tmp_path) as server:
        owner = open_room(
            server.address, "submarine", rules={"teams": 2, "size": 1}, setup={"first": ["S"]}
        )
        page = rooms.join(visit, server.address, owner.code, "阿明")
        leave(owner)
        tap(page, "有人没带手机")
        page.get_by_role("textbox", name="名字").fill("外婆")
        tap(page, "好了")
        expect(page.locator(".kz-seating")).to_contain_text("外婆")
        assert_sound(page)
        tap(page, "开战")
        tap(page, "抽左边这张")
        for card, rank in (("葵扇 7", "7"), ("红桃 2", "2")):
            tap(page, card)
            tap(page, f"藏在 {rank}")
        tap(page, "暂停")
        expect(page.locator(".kz-party-idle")).to_contain_text("暂停一下")
        tap(page, "继续")
        for card in ("红桃 2", "葵扇 3"):
            tap(page, card)
            assert_sound(page)
            tap(page, f"开火！{card}")
        expect(page.locator("[data-scene=result] h2")).to_have_text("葵扇赢了！")
        assert Guest(server.address, owner.code).join().frame["totals"] == [1, 0]
        tap(page, "散场")
        tap(page.get_by_role("dialog"), "散场")
        tap(page, "存成图片，发到群里")
        expect(page.get_by_role("img", name="打潜艇总成绩")).to_be_visible()


def test_a_team_goes_by_its_own_name_and_a_locked_room_takes_its_owners_screen(visit, tmp_path):
    with Server(SITE, tmp_path) as server:
        founder = open_room(server.address, "submarine", rules={"teams": 2, "size": 1})
        page = rooms.join(visit, server.address, founder.code, "阿明", script=LISTENING)
        [rival] = arrive(founder, "小美")
        founder.do("name_team", seat=0, name="红桃克星")
        founder.do("name_team", seat=1, name="$&深海")
        founder.do("adjust", policy={"locked": True})
        leave(founder)
        tap(page, "开战")
        rival.act("throw", hand="scissors")
        tap(page, "石头")
        expect(page.get_by_role("heading", name="抽一张鬼牌")).to_contain_text("红桃克星")
        expect(page.locator(".kz-party")).not_to_contain_text("葵扇")
        tap(page, "抽左边这张")
        rival.act("deploy", ranks=["2"])
        for name in ("红桃克星 7", "藏在 7", "$&深海 2", "开火！$&深海 2"):
            tap(page, name)
        page.wait_for_function("said.includes('$&深海 2，打中了')")
        rival.act("fire", team="S", rank="3")
        expect(page.locator("[data-scene=result] h2")).to_have_text("红桃克星赢了！")
        expect(page.locator(".kz-party")).not_to_contain_text("葵扇")
        tap(page, "菜单")
        expect(page.locator(".kz-hands thead th")).to_have_text(["红桃克星", "$&深海"])
        expect(page.get_by_role("dialog")).not_to_contain_text("葵扇")

        page.goto(page.get_by_role("link", name="打开大屏").get_attribute("href"))
        rooms.screen(page, "show")
