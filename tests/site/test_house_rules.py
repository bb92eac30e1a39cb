import json

from playwright.sync_api import expect

from steps.paths import ROOT
from tests.site.support import assert_accessible, assert_fits, engine_is, follow, packed, ready, tap

NAME = "<b>周五</b>=1+1🀄"


def shelf(page, game):
    return json.loads(page.evaluate(f"localStorage['kaizhuo:house-rules:{game}'] ?? 'null'"))


def test_rules_set_once_reach_a_friend_the_calculator_and_the_printed_rules(visit):
    host = visit("sandayi/house/")
    host.get_by_role("textbox", name="家规的名字").fill(NAME)
    switch = host.get_by_role("switch", checked=False).first
    label = switch.get_attribute("aria-label")
    switch.tap()
    tap(host, "保存并使用")
    expect(host.get_by_role("heading", name=NAME)).to_be_visible()
    tap(host, "分享")
    assert host.get_by_role("img", name="家规的二维码").evaluate("(img) => img.naturalWidth")
    assert_accessible(host)
    link = host.get_by_role("textbox", name="链接").input_value()

    friend = visit("sandayi/house/?" + link.partition("?")[2])
    expect(friend.locator(".kz-house")).to_contain_text(f"{label}：开")
    assert shelf(friend, "sandayi") is None
    tap(friend, "保存并使用")
    assert shelf(friend, "sandayi") == shelf(host, "sandayi")

    for way in ("score", "play", "lab"):
        friend.locator(f".kz-tabs a[href$='/{way}/']").tap()
        expect(friend.locator("#kz-page")).to_have_attribute("data-way", way)
        expect(friend.locator(".kz-chip[aria-pressed=true]", has_text=NAME)).to_have_count(1)

    friend.goto("sandayi/")
    friend.emulate_media(media="print")
    expect(friend.get_by_role("heading", name=f"本桌家规：{NAME}")).to_be_visible()
    expect(friend.locator("h3 + .kz-house-note")).to_contain_text(f"{label}：开")
    assert_fits(friend)
    friend.emulate_media(media="screen")
    calculator = friend.locator("kz-sandayi-score:has(.kz-calculator)")
    expect(calculator.locator(".kz-steps")).to_contain_text("分数线")


def test_the_first_format_of_shelf_and_link_still_opens(visit):
    sample = json.loads((ROOT / "tests/samples/house-rules-1.json").read_text("utf-8"))
    stored = json.dumps(json.dumps(sample["shelf"]))
    script = f"if (location.host) localStorage['kaizhuo:house-rules:submarine'] ??= {stored}"
    page = visit(sample["link"], script=script)
    tap(page, "两份都留")
    assert shelf(page, "submarine") == {
        "format": 1,
        "saved": [
            {"name": "团建 (2)", "rules": {"teams": 3, "size": 5}},
            *sample["shelf"]["saved"],
        ],
        "active": "团建 (2)",
    }
    page.locator(".kz-tabs").get_by_role("link", name="计分").tap()
    expect(page.locator("kz-submarine-score .kz-places li")).to_have_count(3)

    follow(page, sample["link"])
    tap(page, "替换并使用")
    assert shelf(page, "submarine")["saved"] == [{"name": "团建", "rules": {"teams": 3, "size": 5}}]


def test_rules_that_cannot_be_played_are_refused_and_nothing_is_stored(visit):
    page = visit("submarine/house/?house=" + packed({"name": "x", "rules": {"teams": 9}}))
    ready(page)
    expect(page.get_by_role("alert")).to_contain_text("要在 2 到 4 之间，现在是 9")
    size = page.locator(".kz-number").last
    size.fill("五")
    tap(page, "保存并使用")
    expect(page.get_by_role("alert")).to_contain_text("整数")
    expect(size).to_have_value("五")
    assert shelf(page, "submarine") is None


def test_a_refusal_is_in_sight_and_a_pattern_typed_but_not_added_is_saved(visit):
    page = visit("mahjong/house/")
    cap = page.get_by_role("textbox", name="满台")
    for typed, words in (("0", "“满台”要在 1 到"), ("", "“满台”还空着")):
        cap.fill(typed)
        tap(page, "保存并使用")
        expect(page.get_by_role("alert")).to_contain_text(words)
        expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    cap.fill("8")
    name = page.get_by_role("textbox", name="自定义牌型的名字")
    name.press_sequentially("五兵")
    tap(page, "添加")
    tap(page, "五兵加 1")
    name.press_sequentially("五兵合纵 ")
    tap(page, "保存并使用")
    expect(page.locator(".kz-house")).to_be_visible()
    assert shelf(page, "mahjong")["saved"][0]["rules"]["own_patterns"] == {"五兵": 2, "五兵合纵": 1}

    follow(page, "mahjong/play/")
    page.get_by_text("细则").tap()
    cap.fill("")
    expect(page.get_by_role("alert")).to_contain_text("“满台”还空着")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)


def test_every_page_follows_one_choice_of_rules(visit):
    def marked(tab=None):
        return (tab or page).locator("[aria-label=玩法] [aria-pressed=true]:visible")

    page = visit("sandayi/")
    summary = page.locator(".admonition.abstract")
    example = page.locator("kz-sandayi-score .kz-example .kz-result").first
    expect(marked()).to_have_text(["经典"] * 3)
    expect(summary).to_contain_text("分数线是叫分减 40", use_inner_text=True)
    expect(example).to_contain_text("闲家赢")
    tap(page.get_by_role("region", name="选玩法"), "均衡")
    expect(marked()).to_have_text(["均衡"] * 3)
    expect(summary).to_contain_text("分数线是 200 减叫分，", use_inner_text=True)
    expect(example).to_contain_text("庄家赢")
    engine_is(page, "idle")

    hand = {"bid": 80, "points": 95, "won_trick": True, "kitty": 0, "last": "declarer"}
    follow(page, "sandayi/score/?hand=" + packed({**hand, "rules": {}}))
    expect(page.locator(".kz-headline")).to_contain_text("庄家 −2")
    expect(page.locator("kz-sandayi-score")).to_contain_text("别处仍按“均衡”")
    page.locator(".kz-book-tabs").get_by_role("button").last.tap()
    expect(marked()).to_have_text("均衡")
    other = page.context.new_page()
    other.goto("sandayi/score/")
    expect(marked(other)).to_have_text("均衡")
    tap(page, "简明")
    expect(marked(other)).to_have_text("简明")
    other.close()
    follow(page, "sandayi/learn/?practice=all")
    expect(marked()).to_have_text("简明")
    tap(page, "均衡")

    follow(page, "sandayi/play/")
    expect(marked()).to_have_text("均衡")
    tap(page, "发牌")
    expect(page.locator(".sdy-board")).to_be_visible()
    notice = page.locator("[data-banner=rules]")
    expect(notice).to_have_count(0)
    follow(page, "sandayi/house/?house=" + packed({"name": "老张家", "rules": {"jokers": 0}}))
    tap(page, "保存并使用")
    follow(page, "sandayi/play/")
    expect(notice).to_contain_text("分数线：200 减叫分 等")
    tap(notice, "知道了")
    tap(page, "菜单")
    tap(page, "重新开桌")
    expect(page.get_by_role("dialog", name="重新开桌")).to_be_visible()
    tap(page.get_by_role("dialog", name="重新开桌"), "重新开桌")
    tap(page, "发牌")
    expect(page.locator(".sdy-board")).to_be_visible()
    dealt = json.loads(page.evaluate("localStorage['kaizhuo:table:sandayi']"))["record"]["rules"]
    assert dealt == shelf(page, "sandayi")["saved"][0]["rules"]
    expect(notice).to_have_count(0)
