"""The roster picker's questions and the lines that it leaves out."""

from playwright.sync_api import expect

from tests.site.support import assert_accessible, assert_fits, double_tap, tap

PASTE = (
    "#接龙\n周六晚上桌游局\n1. 孟星河（晚到）\n2. 。\n3. 小红、老王\n"
    "4. 罗一苇+1 请假\n5. 常乐山 待定\n6. 祁小满"
)


def test_one_tap_answers_a_question_or_puts_a_line_back_even_after_a_reload(visit):
    page = visit("submarine/host/")

    def listed(*names):
        rows = page.locator(".kz-roster-names input")
        expect(rows).to_have_count(len(names))
        assert [row.input_value() for row in rows.all()] == list(names)

    page.get_by_role("textbox", name="名单").fill(PASTE)
    tap(page, "读名单")
    listed("孟星河", "。", "小红", "老王", "祁小满")
    assert_fits(page)
    assert_accessible(page)

    double_tap(page.get_by_role("button", name="删掉孟星河"))
    page.get_by_role("textbox", name="再加几位").fill("阿明")
    page.reload()
    listed("。", "小红", "老王", "祁小满")
    tap(page.get_by_role("group", name="“小红、老王”是谁？"), "1 人：小红")
    tap(page.get_by_role("group", name="“。”是名字吗？"), "不是")
    listed("小红", "祁小满")

    tap(page, "加入")
    listed("小红", "祁小满", "阿明")
    tap(page, "算上")
    tap(page, "加回罗一苇+1 请假")
    tap(page, "加回。")
    listed("小红", "祁小满", "阿明", "常乐山", "罗一苇", "罗一苇的朋友", "。")
    expect(page.locator(".kz-roster-question")).to_have_count(0)
    expect(page.locator(".kz-roster-skipped li")).to_have_count(2)
