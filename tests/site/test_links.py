"""Every form that opens from a link, given old links and ones that someone has tampered with."""

import json
from base64 import urlsafe_b64decode
from random import Random
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from kaizhuo.core.messages import UNFORESEEN
from kaizhuo.registry import GAMES
from steps.paths import ROOT
from tests.junk import damaged, garbled
from tests.site.support import follow, packed, ready

LINKS_A_FORM = 25

# A new element reads the URL just as it would on a new page.
OPEN = """async ([tag, props, links]) => {
  const shown = [];
  for (const link of links) {
    history.replaceState(null, "", `?${props.name ?? "hand"}=${link}`);
    const form = document.createElement(tag);
    form.dataset.props = JSON.stringify(props);
    document.getElementById("kz-page").replaceChildren(form);
    do await new Promise((resolve) => setTimeout(resolve));
    while (form.querySelector("[data-waiting]"));
    shown.push([form.querySelectorAll("*").length, form.textContent]);
  }
  return shown;
}"""

FORM_NAMED = """(name) => [...document.querySelectorAll(".kz")]
  .filter((form) => form.input && (form.props.name ?? "hand") === name)
  .map(({ input, outcome }) => ({ input, ok: outcome.ok }))[0]"""


@pytest.mark.parametrize("game", GAMES)
def test_a_tampered_link_gives_a_form_or_a_named_error(visit, game):
    rng, forms = Random(game), {}
    page = visit(f"{game}/score/")
    for way in ("score/", "", "lab/"):
        follow(page, f"{game}/{way}")
        ready(page)
        found = page.evaluate(
            "[...document.querySelectorAll('.kz')].map((e) => [e.localName, e.props ?? {}])"
        )
        forms = {**{tag: props for tag, props in found if "input" in props}, **forms}
    assert len(forms) >= 2

    for tag, props in forms.items():
        values = [damaged(props["input"], rng) for _ in range(LINKS_A_FORM)]
        links = [*map(packed, values), *(garbled(packed(props["input"]), rng) for _ in range(5))]
        links = [link.encode(errors="replace").decode() for link in links]
        shown = page.evaluate(OPEN, [tag, props, links])
        for value, (elements, text) in zip([*values, *links[len(values) :]], shown, strict=True):
            assert 5 < elements < 5000, (tag, json.dumps(value))
            assert UNFORESEEN.template.partition("：")[0] not in text, (tag, json.dumps(value))


def test_links_of_the_first_format_still_open_whole(visit):
    page = visit("")
    for link in json.loads((ROOT / "tests/samples/hand-links-1.json").read_text("utf-8")):
        follow(page, link)
        ready(page)
        expect(page.locator("[data-waiting]")).to_have_count(0)
        for name, value in parse_qsl(link.partition("?")[2]):
            sent = json.loads(urlsafe_b64decode(value.removeprefix("1.") + "=="))
            form = page.evaluate(FORM_NAMED, name)
            assert form["ok"], link
            assert {field: form["input"][field] for field in sent} == sent


CHEATED = packed({"out": {"S": None, "H": 2}, "cheated": ["H"]})


def test_a_mangled_link_opens_its_target_or_says_why_not(visit, site):
    page = visit(f"submarine/score/?from=x&amp;hand%3D{CHEATED}。")
    expect(page.locator(".kz-steps")).to_contain_text("中弹不认")

    for link in ["sandayi/#follow-pair。", "zh-hant/sandayi/。#follow-pair?from=groupmessage"]:
        page.goto(link)
        expect(page.locator("#follow-pair")).to_be_in_viewport()
    page.goto("sandayi//%23follow-pair看这条")
    expect(page.locator("#follow-pair")).to_be_in_viewport()

    # Pasted over the same page, only the anchor changes.
    page.goto("sandayi/#follow-pai%")
    expect(page.locator("[data-banner=anchor]")).to_contain_text("没有“follow-pai”这一节")
    page.goto("sandayi/#follow-pair）")
    expect(page.locator("[data-banner=anchor]")).to_have_count(0)

    page.goto("sandayi/nowhere。", wait_until="commit")
    page.wait_for_url(f"{site}sandayi/nowhere/")
    expect(page.get_by_role("heading", name="没有这一页")).to_be_visible()
