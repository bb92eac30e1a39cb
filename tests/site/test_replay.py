"""The replay of a finished game: stepping, all cards, the review, links and playing on."""

import json
from functools import cache

import pytest
from playwright.sync_api import expect

from steps.paths import ROOT
from tests.engines.support import granted
from tests.games.mahjong.stacked import Table
from tests.site.learning import replay_link, state
from tests.site.support import assert_accessible, assert_fits, storing, tap

SAMPLES = ROOT / "tests/samples"
LINKS = json.loads((SAMPLES / "replay-links-1.json").read_text("utf-8"))
EXTRAS = {
    "submarine": {"game": 1, "totals": {}},
    "sandayi": {"hands": []},
    "mahjong": {"start": 20000},
}
CLIPBOARD = "if (location.host) navigator.clipboard.writeText = async (text) => (copied = text);"


def sample_record(game):
    whole = json.loads((SAMPLES / f"record-{game}-1.json").read_text("utf-8"))
    return whole.get("record", whole)


def table_with(game, record):
    seats = len(granted("game.view", record=record, seat=0)["scores"])
    players = [0] + [1] * (seats - 1)
    saved = {"format": 1, "record": record, "players": players, "extra": EXTRAS[game]}
    return {f"table:{game}": saved}


@cache
def thrown_away_win():
    """Seat 0 draws its winning tile and discards it, then idles to the end."""
    table = Table(
        "將士象象象兵兵", "帥帥仕俥炮炮卒", "車車馬士士相卒", "俥俥傌仕將包卒", draws="兵"
    )
    while table.turn:
        action = table.lapse(table.turn[0])
        table.play(f"{table.turn[0]} {action['type']} {action.get('tile', '')}")
    return table.record


def open_link(page, href):
    """As a link on the page would, so that Python need not start again."""
    link = "Object.assign(document.createElement('a'), { href })"
    page.evaluate(f"(href) => document.body.appendChild({link}).click()", href)


def go_to(page, at):
    page.get_by_role("slider").fill(str(at))
    expect(page.locator(".kz-stage[aria-busy=false] .kz-last-move small")).to_contain_text(
        f"{at} /"
    )


@pytest.mark.parametrize(
    ("game", "hidden"),
    [
        ("submarine", ".kz-sea-card[data-state=open] .kz-sea-boats"),
        ("sandayi", ".kz-open-hands .kz-card"),
        ("mahjong", ".mj-rack .mj-tile b"),
    ],
)
def test_a_table_ends_with_a_replay_that_steps_and_shows_every_hand(visit, game, hidden):
    record = sample_record(game)
    page = visit(f"{game}/play/", script=CLIPBOARD + storing(table_with(game, record)))
    page.get_by_role("link", name="复盘").tap()
    expect(page.locator(".kz-last-move")).to_contain_text("开局")
    tap(page, "下一步")
    expect(page.locator(".kz-last-move")).to_contain_text(f"1 / {len(record['actions'])}")
    go_to(page, len(record["actions"]) - 2)
    before = page.locator(hidden).count()
    tap(page, "全部亮开")
    expect(page.locator(hidden).nth(before)).to_be_attached()
    assert_fits(page)
    assert_accessible(page)

    tap(page, "复制链接")
    caption = page.locator(".kz-last-move small").text_content()
    page.evaluate("localStorage.clear()")
    open_link(page, page.evaluate("copied") + "&from=chat")
    expect(page.get_by_role("button", name="全部亮开")).to_have_attribute("aria-pressed", "false")
    expect(page.locator(".kz-last-move small")).to_have_text(caption)


def test_the_review_stops_at_a_blunder_lets_it_be_retried_and_then_tells(visit):
    link = replay_link({"record": thrown_away_win(), "players": [0, 1, 1, 1]})
    page = visit(f"mahjong/learn/?replay={link}", color_scheme="dark")
    tap(page, "找关键几步")
    words = page.locator(".kz-coach-words")
    expect(words).to_contain_text("你当时选的是：打红兵")
    expect(page.locator(".kz-task")).to_contain_text("关键 1 / ")
    expect(page.locator("[data-suggested]")).to_have_count(0)
    for _ in range(2):
        page.locator(".mj-hand > button").last.tap()
    expect(words).to_contain_text("这次选的是")
    assert_accessible(page)
    page.locator(".mj-call[data-call=win]").tap()
    expect(words).to_contain_text("对了")
    expect(page.locator(".kz-worth")).to_contain_text("少得约")
    assert_fits(page)
    for _ in range(2):
        if page.get_by_role("button", name="下一处").count():
            page.get_by_role("button", name="下一处").tap()
            page.get_by_role("button", name="看答案").tap()
    page.get_by_role("button", name="回到复盘").tap()
    assert state(page) == "replay"


def test_a_review_keeps_its_place_and_names_through_a_reload_and_its_answer_can_be_played(visit):
    names = ["阿明", "<b>小红", "老王", "阿花"]
    link = replay_link({"record": thrown_away_win(), "players": [0] * 4, "names": names})
    page = visit(f"mahjong/learn/?replay={link}")
    board, words = page.locator(".kz-stage-board"), page.locator(".kz-coach-words")
    expect(board).to_contain_text("<b>小红")
    tap(page, "找关键几步")
    expect(words).to_contain_text("阿明当时选的是")
    page.reload()
    expect(words).to_contain_text("阿明当时选的是：打红兵")
    expect(board).to_contain_text("老王")
    tap(page, "看答案")
    expect(words).to_contain_text("更好的是")
    page.locator(".mj-call[data-call=win]").tap()
    expect(page.locator(".kz-coach-foot")).not_to_contain_text("关键 1 / ")


def test_only_one_seat_is_ever_called_you(visit):
    record = sample_record("sandayi")
    link = replay_link({"record": record, "players": [1, 1, 0, 1]})
    page = visit(f"sandayi/learn/?replay={link}&seat=1&at={len(record['actions'])}")
    result = page.locator(".kz-settled")
    expect(result.get_by_role("heading")).to_contain_text("上家")
    expect(result.get_by_text("你", exact=True)).to_have_count(1)
    expect(page.get_by_role("button", name="上家", pressed=True)).to_be_visible()


def test_playing_on_survives_a_reload_and_leaves_the_tables_game_alone(visit):
    at_table = table_with("mahjong", sample_record("mahjong"))
    link = replay_link({"record": thrown_away_win(), "players": [0, 1, 1, 1]})
    page = visit(f"mahjong/learn/?replay={link}")
    branch = json.loads((SAMPLES / "branch-mahjong-1.json").read_text("utf-8"))
    page.evaluate(storing(at_table | {"branch:mahjong": branch}))
    tap(page, "从这里接着打")
    tap(page.get_by_role("dialog"), "换掉")
    expect(page.locator(".kz-coach-words")).to_contain_text("从第 1 步接着打")
    page.reload()
    page.locator(".mj-call[data-call=win]").tap()
    expect(page.get_by_role("region", name="结算")).to_contain_text("天胡")
    kept = page.evaluate("localStorage['kaizhuo:table:mahjong']")
    assert json.loads(kept) == at_table["table:mahjong"]
    page.get_by_role("link", name="复盘这一局").tap()
    expect(page.locator(".kz-last-move")).to_contain_text("0 / 1")


def test_links_of_format_1_open_and_bad_ones_say_what_is_wrong(visit):
    record = sample_record("submarine")
    seats = len(granted("game.view", record=record, seat=0)["scores"])
    good = {"record": record, "players": [0] * seats}
    actions = record["actions"]
    bad = [
        (LINKS["submarine"][:-20], "不完整"),
        ("2" + LINKS["submarine"][1:], "来自新版"),
        (replay_link(b" " * 20_000_000), "太大"),
        (replay_link({"record": record}), "对不上这一页"),
        (LINKS["mahjong"], "另一个游戏"),
        (replay_link({**good, "players": [0]}), "人数"),
        (replay_link({**good, "record": {**record, "actions": actions[:-1]}}), "还没打完"),
        (replay_link({**good, "record": {**record, "actions": actions[::-1]}}), "第 1 步不合规则"),
        ("table", "没有打完的一局"),
    ]
    page = visit("submarine/learn/")
    for link, words in bad:
        open_link(page, f"?replay={link}")
        expect(page.get_by_role("alert")).to_contain_text(words)
    for game, link in LINKS.items():
        open_link(page, f"../../{game}/learn/?replay={link}")
        total = len(sample_record(game)["actions"])
        expect(page.locator(".kz-last-move")).to_contain_text(f"0 / {total}")
