"""Lessons and practice, by tapping."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from kaizhuo.registry import GAMES
from steps.paths import ROOT
from tests.engines.support import granted
from tests.engines.table.stored import sample
from tests.samples import exercises
from tests.site.learning import state, step, step_until
from tests.site.support import (
    DESKTOP,
    HURRY,
    assert_accessible,
    assert_fits,
    packed,
    ready,
    storing,
    tap,
    unpacked,
)
from tests.site.tricks import pick

SAMPLES = ROOT / "tests/samples"
EXERCISES = exercises()


def follow(page, words):
    page.get_by_role("link", name=words).tap()


def finish(page):
    while step(page):
        assert_fits(page)
    assert_accessible(page)


def test_a_newcomer_declares_a_hand_of_sandayi_and_is_told_why_a_play_is_wrong(visit):
    page = visit("sandayi/learn/", script=HURRY)
    follow(page, "坐一回庄")
    step_until(page, "先叫分")
    page.locator(".sdy-option[data-action=pass]").tap()
    expect(page.get_by_role("alert")).to_contain_text("也合规矩")
    step_until(page, "对家出梅花 A")
    pick(page, "H6")
    page.locator(".sdy-give").tap()
    expect(page.get_by_role("alert")).to_contain_text("必须先跟梅花")
    assert_accessible(page)
    finish(page)
    expect(page.locator(".sdy-settlement h2")).to_contain_text("你赢了")
    follow(page.locator(".kz-tabs"), "入门")
    expect(page.locator(".kz-lesson").first).to_contain_text("已学完")


def test_the_submarine_lesson_is_won_with_the_learners_own_guesses(visit):
    page = visit("zh-hant/submarine/learn/?lesson=first", script=HURRY, color_scheme="dark")
    step_until(page, "開火就是")
    page.get_by_role("button", name="梅花 5").tap()
    expect(page.get_by_role("alert")).to_contain_text("先打紅心")
    page.get_by_role("button", name="紅心 K").tap()
    expect(page.locator(".kz-coach-words")).to_contain_text("紅心 K 沒有潛艇")
    finish(page)
    expect(page.locator(".kz-places li").first).to_contain_text("葵扇")


def test_stored_progress_of_format_1_resumes_a_mahjong_lesson_by_keyboard(visit):
    stored = {"learn:mahjong": sample("learn-mahjong-1")}
    page = visit("mahjong/learn/", script=HURRY + storing(stored), **DESKTOP)
    expect(page.locator(".kz-kinds")).to_contain_text("5 题对 2 题，要多练")
    page.get_by_role("link", name="接着学").press("Enter")
    expect(page.locator(".kz-coach-words")).to_contain_text("没吃到")
    page.get_by_role("button", name="继续").press("Enter")
    assert state(page) == "ask"
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.closest('.kz-coach') !== null")
    spare = page.locator(".mj-hand").get_by_role("button", name="黑將")
    spare.press("Enter")
    spare.press("Enter")
    expect(page.locator(".kz-coach-words")).to_contain_text("门清")
    assert_accessible(page)


def posed(page, game):
    """The exercise on screen, read back from the address."""
    page.locator(".kz-practice[aria-busy=false] .kz-option[aria-disabled=false]").first.wait_for()
    link = unpacked(parse_qs(urlsplit(page.url).query)["exercise"][0])
    return link["kind"], granted("learn.exercise", game=game, **link)["exercise"]


def answer(page, exercise, rightly):
    chosen = [at for at, option in enumerate(exercise["options"]) if option["right"] == rightly]
    for at in chosen if rightly else chosen[:1]:
        page.locator(".kz-option").nth(at).tap()
    if exercise["several"]:
        tap(page, "选好了")
    expect(page.locator(".kz-marking h3")).to_contain_text("答对了" if rightly else "没答对")


@pytest.mark.parametrize("game", GAMES)
def test_each_kind_of_exercise_is_marked_explained_and_linked(visit, game):
    first = next(each for each in EXERCISES if each["game"] == game)
    page = visit(f"{game}/learn/?exercise={packed(first['link'])}")
    expect(page.locator(".kz-option")).to_have_count(len(first["options"]))
    for number, kind in enumerate(granted("learn.contents", game=game)["kinds"]):
        if number:
            tap(page, kind["title"])
        shown, exercise = posed(page, game)
        assert shown == kind["id"]
        answer(page, exercise, rightly=number != 1)
        expect(page.locator(".kz-practice .kz-rule").first).to_be_visible()
        assert_fits(page)
        assert_accessible(page)


def test_a_missed_kind_comes_back_more_often(visit):
    page, seen = visit("submarine/learn/?practice=all"), []
    for _ in range(20):
        kind, exercise = posed(page, "submarine")
        seen.append(kind)
        answer(page, exercise, rightly=kind != "score")
        page.get_by_role("button", name="下一题").tap()
    assert seen.count("score") >= 15
    assert "next" in seen


def test_a_damaged_exercise_link_says_so_and_offers_another(visit):
    link = {"kind": "waits", "puzzle": {"hand": "將將將將將士象"}, "rules": {}}
    page = visit(f"mahjong/learn/?exercise={packed(link)}")
    ready(page)
    expect(page.get_by_role("alert")).to_contain_text("將")
    tap(page, "换一道题")
    assert posed(page, "mahjong")
