"""A verdict stands only beside the input that it was made for."""

import pytest
from playwright.sync_api import expect

from tests.site.hindered import HINDERED
from tests.site.support import engine_is, packed, ready, tap

# With the clock stopped, any answer is a quick one.
TEXTS_AFTER_A_TAP = """async (form) => {
  const [result, timer, texts] = [form.querySelector(".kz-result"), setTimeout, new Set()];
  window.setTimeout = () => 0;
  [...form.querySelectorAll("button")].find((each) => each.textContent === "120").click();
  do {
    await new Promise((resolve) => timer(resolve));
    texts.add(result.querySelector(".sdy-share")?.textContent);
  } while (result.ariaBusy === "true");
  window.setTimeout = timer;
  return [...texts];
}"""


def test_a_calculator_shows_no_old_verdict_while_the_engine_loads_or_is_slow(visit):
    page = visit("sandayi/score/", script=f"{HINDERED} hold()")
    form = page.locator("kz-sandayi-score")
    result, headline = form.locator(".kz-result"), form.locator(".kz-headline")
    expect(headline).to_contain_text("小光")
    height = result.bounding_box()["height"]
    tap(form, "100")
    form.get_by_role("textbox", name="闲家得分").fill("90")
    assert [each.text_content().strip() for each in (result, headline)] == ["正在算…"] * 2
    assert abs(result.bounding_box()["height"] - height) < 1
    page.evaluate("release()")
    expect(headline).to_contain_text("庄家 −6")

    ready(page)
    page.evaluate("hold()")
    tap(form, "110")
    expect(headline).to_have_text("正在算…")
    expect(result).to_have_text("正在算…")
    page.evaluate("release()")
    expect(headline).to_contain_text("庄家 −8")

    texts = form.evaluate(TEXTS_AFTER_A_TAP)
    assert texts in (["庄家−8", "庄家−10"], ["庄家−10"])


@pytest.mark.pyodide
def test_a_link_never_shows_the_default_example_s_verdict(visit):
    link = packed({"trump": "S", "plays": ["C3", "C4"], "hand": "", "play": "", "rules": {}})
    page = visit("")
    page.context.route("**/*.wasm.xz", lambda route: route.abort())
    page.route("**/*.js", lambda route: route.abort())
    page.goto("sandayi/lab/")
    expect(page.locator(".sdy-verdict")).to_be_visible()
    page.goto(f"sandayi/lab/?hand={link}")
    expect(page.locator(".sdy-verdict")).to_be_hidden()

    page.unroute("**/*.js")
    page.reload()
    engine_is(page, "failed")
    expect(page.locator(".kz-result")).to_have_text("规则引擎没加载好，还没算。")
