"""The way into a room, its lobby, and hosts that have none. The games' own tests play in one."""

import json
import re

import pytest
from playwright.sync_api import expect

from kaizhuo.registry import GAMES
from steps.paths import SITE
from steps.serving import serving
from tests.server.guests import Guest, Server, fill, open_room
from tests.site import rooms
from tests.site.support import ROOM, assert_accessible, assert_fits, copy_of_site, tap
from tests.site.test_offline import publish_next_build, stored_for_offline

GUEST_BUDGET = 350_000
FETCHED = (
    """() => performance.getEntries().reduce((sum, each) => sum + (each.encodedBodySize ?? 0), 0)"""
)
BUZZES = "window.buzzes = 0; navigator.vibrate = () => ++buzzes;"


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with Server(SITE, tmp_path_factory.mktemp("data")) as server:
        yield server.address


def seat(page, name):
    return page.get_by_role("listitem", name=name, exact=True)


@pytest.mark.parametrize("game", GAMES)
def test_a_guest_sits_at_the_board_with_no_python_and_few_bytes(visit, address, game):
    """Over plain HTTP a browser takes only gzip."""
    owner = open_room(address, game)
    guest = rooms.join(visit, address.replace("127.0.0.1", ROOM), owner.code, "小美")
    assert_fits(guest)
    for place in range(1, len(owner.frame["seats"])):
        owner.do("bot", seat=place, level=1)
    owner.do("start")
    guest.locator(".kz-table").wait_for()
    if owner.frame["room"]["party"]:  # whose phones show only their owner's next move
        expect(guest.locator(".kz-party")).to_be_visible()
    else:
        tap(guest, "记牌")
        expect(guest.locator(".kz-tracker li").first).to_be_visible()
    guest.wait_for_load_state("networkidle")
    assert 50_000 < guest.evaluate(FETCHED) <= GUEST_BUDGET
    assert not guest.workers
    expect(guest.get_by_role("button", name="提示")).to_have_count(0)


def test_the_owner_arranges_the_room_and_a_guest_reads_it_in_their_own_script(visit, address):
    owner = visit("mahjong/play/", base=address, script=rooms.EAVESDROP)
    tap(owner, "一将（四圈）")
    tap(owner, "开房间，各用各的手机")
    rooms.give_name(owner, "阿明")
    code = rooms.code_of(owner)
    guest = visit("zh-hant/join/", base=address, script=rooms.EAVESDROP + BUZZES)
    guest.get_by_role("textbox", name="房號").fill(f"房号 {code[:3]} {code[3:]}。")
    tap(guest, "進房間")
    expect(guest.get_by_role("heading", name="阿明請你玩象棋麻將")).to_be_visible()
    tap(guest, "進房間")
    expect(guest.get_by_role("alert")).to_contain_text("名字")
    rooms.give_name(guest, "<b>发财</b>")
    expect(seat(owner, "乙座")).to_contain_text("<b>发财</b>")
    expect(guest.get_by_role("button", name="一將（四圈）", pressed=True)).to_be_disabled()

    tap(guest, "準備")
    expect(owner.get_by_text("大家都准备好了")).to_be_visible()
    owner.get_by_text("点数", exact=True).tap()
    owner.get_by_role("textbox", name="起始点数").fill("1")
    expect(owner.get_by_role("button", name="电脑补位，开桌")).to_be_disabled()
    expect(owner.get_by_role("alert")).to_be_visible()
    owner.get_by_role("textbox", name="起始点数").fill("5000")
    expect(guest.get_by_text("起始 5000")).to_be_visible()
    seat(owner, "乙座").get_by_role("button").tap()
    tap(owner.get_by_role("dialog"), "丁座")
    expect(seat(guest, "丁座")).to_contain_text("发财")
    owner.get_by_text("房间设置").tap()
    owner.get_by_role("switch", name="可以用提示").tap()
    for page in (owner, guest):
        assert_fits(page)
        assert_accessible(page)

    tap(guest, "說話")
    tap(guest, "快點吧")
    expect(owner.get_by_role("log")).to_contain_text("快点吧")
    rooms.hurry(owner, address)
    tap(owner, "电脑补位，开桌")
    tap(owner, "托管")
    guest.wait_for_function("buzzes > 0")
    tap(guest, "提示")
    expect(guest.locator("[data-suggested], .mj-hand [aria-pressed=true]").first).to_be_visible()


def test_someone_who_lost_their_token_is_handed_their_seat_back(visit, address):
    owner = rooms.open_room(visit, address, "三打一")
    lost = Guest(address, rooms.code_of(owner)).join("小美", sit=True)
    tap(owner, "电脑补位，发牌")
    hand = lost.until(lambda frame: frame["view"])["view"]["hand"]
    lost.close()
    again = rooms.join(visit, address, lost.code, "小美")
    assert rooms.frame_of(again)["seat"] is None
    tap(owner, "菜单")
    seat(owner, "旁观").get_by_role("button").tap()
    tap(owner, "接小美的位子")
    again.locator(".sdy-held").first.wait_for()
    assert rooms.frame_of(again)["view"]["hand"] == hand

    tap(owner, "菜单")
    seat(owner, "乙座").get_by_role("button").tap()
    tap(owner, "请出房间")
    tap(owner, "请出去")
    expect(owner.get_by_role("log")).to_contain_text(re.compile(r"小美\s*走了"))
    expect(again.get_by_role("alert")).to_contain_text("房主请你离开了房间")
    tap(owner, "菜单")
    tap(owner, "离开房间")
    tap(owner, "离开")
    rooms.screen(owner, "hall")
    assert_accessible(owner)
    owner.goto("join/?room=099999")
    expect(owner.get_by_role("alert")).to_contain_text("没有这个房间")


def test_a_static_host_says_how_to_get_rooms(visit):
    door = visit("join/")
    expect(door.locator("[data-screen=static]")).to_contain_text("kaizhuo serve --lan")
    assert_accessible(door)
    page = visit("sandayi/play/")
    tap(page, "开房间，各用各的手机")
    expect(page.get_by_role("dialog")).to_contain_text("kaizhuo serve --lan")


def test_a_static_copy_uses_a_room_server_elsewhere(visit, address, tmp_path):
    """The tag is what `build --rooms` adds."""
    site = copy_of_site(tmp_path)
    page = site / "join/index.html"
    tag = f'<meta name="kz-rooms" content="{address}"></head>'
    page.write_text(page.read_text("utf-8").replace("</head>", tag, 1), "utf-8")
    with serving(site) as static:
        owner = rooms.open_room(visit, static, "打潜艇")
        Guest(address, rooms.code_of(owner)).join("小美", sit=True)
        expect(seat(owner, "红桃")).to_contain_text("小美")


def test_a_page_kept_from_an_older_build_updates_before_it_draws(visit, tmp_path):
    site = copy_of_site(tmp_path)
    with Server(site, tmp_path / "data") as server:
        page = visit("submarine/score/", base=server.address, service_workers="allow")
        stored_for_offline(page)
        owner = fill(open_room(server.address, "sandayi"), 1)[0]
        publish_next_build(site)
        page.goto(f"join/?room={owner.code}")
        assert "新版" not in page.title()
        rooms.give_name(page, "小美")
        assert "新版" in page.title()
        assert [each["name"] for each in owner.latest()["room"]["members"]] == ["房主", "小美"]
        kept = json.loads(page.evaluate(f"localStorage['kaizhuo:room:{owner.code}']"))
        assert kept["format"] == 1
