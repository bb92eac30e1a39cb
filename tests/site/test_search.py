"""The search. Each game's queries and their rules are in `tests/games/<game>/`."""

import pytest
from playwright.sync_api import expect

from kaizhuo.registry import GAMES
from steps.paths import ROOT
from tests.site.support import DESKTOP, assert_accessible, assert_lands, keeping_house_rules, tap

FIRST_HITS = """(queries) => queries.map((query) => {
  const field = document.querySelector(".kz-search input");
  field.value = query;
  field.dispatchEvent(new Event("input"));
  return document.querySelector(".kz-search a")?.href.split("/").slice(-2).join("/");
})"""


def search(page, query):
    page.get_by_role("button", name="查規則" if "zh-hant" in page.url else "查规则").click()
    page.get_by_role("searchbox").fill(query)
    page.locator(".kz-search [role=status]").wait_for(state="attached")
    return page.locator(".kz-search a")


def missed(page, game, name):
    path = ROOT / "tests/games" / game / name
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    wanted = dict(line.split("\t") for line in lines)
    hits = zip(wanted, page.evaluate(FIRST_HITS, list(wanted)), strict=True)
    return {query: hit for query, hit in hits if hit != f"{game}/#{wanted[query]}"}


@pytest.mark.parametrize("folder", ["", "zh-hant/"])
@pytest.mark.parametrize("game", GAMES)
def test_a_question_finds_its_rule_first(visit, game, folder):
    page = visit(f"{folder}{game}/sheet/")
    search(page, "分")
    assert not missed(page, game, "queries.tsv")
    # Never tune on these: they say how well new questions do.
    held_out = missed(page, game, "queries-held-out.tsv")
    print("held out, missed:", held_out)
    assert len(held_out) <= 2


def test_nothing_of_the_search_is_fetched_until_it_is_opened(visit):
    page = visit("sandayi/")
    fetched = "performance.getEntriesByType('resource').map((each) => each.name).join()"
    assert "search" not in page.evaluate(fetched)
    search(page, "抠底")
    assert "search.json" in page.evaluate(fetched)


@pytest.mark.parametrize("options", [{}, DESKTOP])
def test_a_result_is_the_rule_s_sentence_and_lands_under_the_header(visit, options):
    page = visit("", **options)
    first = search(page, "对子怎么跟").first
    expect(first).to_contain_text("有对子就必须出对子")
    assert_accessible(page)
    first.click()
    assert_lands(page, "follow-pair")
    search(page, "剃光头").first.click()
    assert_lands(page, "sweep")
    search(page, "被打中还能打吗").first.click()
    assert_lands(page, "everyone-fires")


def test_a_game_that_is_named_comes_alone_and_the_page_s_game_leads(visit):
    page = visit("mahjong/score/")
    hits = search(page, "打潜艇")
    expect(hits.first).to_contain_text("一分钟讲完")
    assert set(hits.locator("small").all_inner_texts()) == {"打潜艇"}
    page.get_by_role("searchbox").fill("谁坐庄")
    expect(hits.first.locator("small")).to_have_text("象棋麻将")
    for nonsense in ("<img src=x>", "(*[\\", "鸡蛋灌饼"):
        page.get_by_role("searchbox").fill(nonsense)
        expect(page.locator(".kz-search")).to_contain_text("没找到")


def test_results_follow_the_house_rules(visit):
    page = visit("", script=keeping_house_rules("sandayi", {"bombs": False, "must_trump": False}))
    expect(search(page, "缺门必须毙吗").first).not_to_contain_text("必须出主牌")
    page.get_by_role("searchbox").fill("连环炸弹")
    first = page.locator(".kz-search a").first
    expect(first).to_contain_text("用不到这一条")
    first.tap()
    assert_lands(page, "bomb")


def test_with_no_network_it_says_so_and_tries_again(visit):
    page = visit("sandayi/")
    page.route("**/search.json", lambda route: route.abort(), times=1)
    tap(page, "查规则")
    page.get_by_role("searchbox").fill("抠底")
    expect(page.get_by_role("alert")).to_contain_text("网络不通")
    tap(page, "重试")
    expect(page.locator(".kz-search a").first).to_contain_text("最后一轮是闲家赢")
